// What this browser remembers: the keys to its duels, and a few preferences. There are no accounts.

const DUEL = "passado.duel.";

/** @param {string} id @returns {Keys} */
export function keysTo(id) {
  return JSON.parse(localStorage.getItem(DUEL + id) ?? "null") ?? { title: "", opened: 0, seats: {} };
}

/** @param {string} id @param {Partial<Keys>} more */
export function remember(id, more) {
  localStorage.setItem(DUEL + id, JSON.stringify({ ...keysTo(id), opened: Date.now(), ...more }));
}

/** @param {string} id @param {number | "gm" | "watch"} role @param {string} key */
export function keep(id, role, key) {
  remember(id, typeof role === "number" ? { seats: { ...keysTo(id).seats, [role]: key } } : { [role]: key });
}

/** @param {string} id @param {string} dead */
export function dropKey(id, dead) {
  const { gm, watch, seats } = keysTo(id);
  remember(id, {
    gm: gm === dead ? undefined : gm,
    watch: watch === dead ? undefined : watch,
    seats: Object.fromEntries(Object.entries(seats).filter(([, key]) => key !== dead)),
  });
}

/** @param {string} id @returns {string | undefined} */
export function anyKey(id) {
  const { gm, watch, seats } = keysTo(id);
  return gm ?? Object.values(seats)[0] ?? watch;
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(DUEL + id);
}

/** The ids of this browser's duels, the latest first. */
export function duels() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(DUEL))
    .map((name) => name.slice(DUEL.length))
    .sort((one, other) => keysTo(other).opened - keysTo(one).opened);
}

/** @param {string} name */
export function isOn(name) {
  return localStorage.getItem(`passado.${name}`) === "on";
}

/** @param {string} name */
export function toggle(name) {
  localStorage.setItem(`passado.${name}`, isOn(name) ? "off" : "on");
}
