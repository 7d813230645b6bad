// What this browser remembers: the keys to its duels, and a few preferences. There are no accounts.

/** The keys that are stored under one prefix, by the id of what they open. @param {string} prefix */
export function keyring(prefix) {
  /** @param {string} id @returns {Keys} */
  function keysTo(id) {
    return JSON.parse(localStorage.getItem(prefix + id) ?? "null") ?? { title: "", opened: 0, seats: {} };
  }

  /** @param {string} id @param {Partial<Keys>} more */
  function remember(id, more) {
    localStorage.setItem(prefix + id, JSON.stringify({ ...keysTo(id), opened: Date.now(), ...more }));
  }

  /** With no key, the old one is dropped.
   * @param {string} id @param {number | "gm" | "watch"} role @param {string | undefined} key */
  function keep(id, role, key) {
    const seats = /** @type {Keys["seats"]} */ ({ ...keysTo(id).seats, [role]: key });
    remember(id, typeof role === "number" ? { seats } : { [role]: key });
  }

  /** @param {string} id @returns {string | undefined} */
  function anyKey(id) {
    const { gm, watch, seats } = keysTo(id);
    return gm ?? Object.values(seats)[0] ?? watch;
  }

  /** @param {string} id */
  function forget(id) {
    localStorage.removeItem(prefix + id);
  }

  /** The latest first. */
  function ids() {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length))
      .sort((one, other) => keysTo(other).opened - keysTo(one).opened);
  }

  return { keysTo, remember, keep, anyKey, forget, ids };
}

export const { keysTo, remember, keep, anyKey, forget, ids: duels } = keyring("passado.duel.");

/** @param {string} id @param {string} dead */
export function dropKey(id, dead) {
  const { gm, watch, seats } = keysTo(id);
  remember(id, {
    gm: gm === dead ? undefined : gm,
    watch: watch === dead ? undefined : watch,
    seats: Object.fromEntries(Object.entries(seats).filter(([, key]) => key !== dead)),
  });
}

/** @param {string} name */
export function isOn(name) {
  return localStorage.getItem(`passado.${name}`) === "on";
}

/** @param {string} name */
export function toggle(name) {
  localStorage.setItem(`passado.${name}`, isOn(name) ? "off" : "on");
}
