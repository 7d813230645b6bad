// What this browser remembers: its keys to duels and scenes, and a few preferences. There are no accounts.

/** @typedef {{title: string, opened: number, gm?: string, watch?: string, seats: Record<string, string>}} Stored */

/** The keys to one duel or scene. They are read afresh each time, since another tab may change them.
 * @template {Follow["of"]} [Of=Follow["of"]] */
export class Keyring {
  /** @param {Of} of @param {string} id */
  constructor(of, id) {
    this.of = of;
    this.id = id;
    this.item = `passado.${of}.${id}`;
  }

  /** The latest first. @template {Follow["of"]} Of @param {Of} of */
  static all(of) {
    const prefix = new Keyring(of, "").item;
    return Object.keys(localStorage)
      .filter((item) => item.startsWith(prefix))
      .map((item) => new Keyring(of, item.slice(prefix.length)))
      .sort((one, other) => other.stored.opened - one.stored.opened);
  }

  /** In a scene, `seats` is by a fighter's number. @returns {Stored} */
  get stored() {
    return JSON.parse(localStorage.getItem(this.item) ?? "null") ?? { title: "", opened: 0, seats: {} };
  }

  get seats() {
    return Object.keys(this.stored.seats).map(Number);
  }

  /** The key that may do most, or "" with none. */
  get best() {
    const { gm, watch, seats } = this.stored;
    return gm ?? Object.values(seats)[0] ?? watch ?? "";
  }

  /** The part of a request that says what it is about, and who asks. */
  access(key = this.best) {
    return { of: this.of, id: this.id, key };
  }

  /** @param {Partial<Stored>} more */
  remember(more) {
    localStorage.setItem(this.item, JSON.stringify({ ...this.stored, opened: Date.now(), ...more }));
  }

  /** With no key, the old one is dropped.
   * @param {Standing["role"]} role @param {string | undefined} key */
  keep(role, key) {
    const seats = /** @type {Stored["seats"]} */ ({ ...this.stored.seats, [role]: key });
    this.remember(typeof role === "number" ? { seats } : { [role]: key });
  }

  /** @param {string} dead a key that was refused */
  drop(dead) {
    for (const role of /** @type {const} */ (["gm", "watch"]))
      if (this.stored[role] === dead) this.keep(role, undefined);
    for (const seat of this.seats) if (this.stored.seats[seat] === dead) this.keep(seat, undefined);
  }

  forget() {
    localStorage.removeItem(this.item);
  }
}

/** @param {string} name */
export function isOn(name) {
  return localStorage.getItem(`passado.${name}`) === "on";
}

/** @param {string} name */
export function toggle(name) {
  localStorage.setItem(`passado.${name}`, isOn(name) ? "off" : "on");
}
