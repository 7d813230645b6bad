// What this browser remembers: its keys to duels and scenes, preferences and half-filled forms. There are no accounts.

import { button, h } from "./dom.js";

const NOT_KEPT =
  "This browser's storage is blocked or full. You can play on, but once this tab is closed " +
  "it will forget your seats, your roster and your settings.";

/** @typedef {"localStorage" | "sessionStorage"} Area named, since even looking at a blocked one throws */

/** What the browser would not store, and null for what it would not remove. The tab's history carries it over a reload.
 * @type {Map<string, string | null>} */
const unkept = new Map(history.state?.unkept);
let warned = false;

/** @template T @param {() => T} action @returns {T | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function carryUnkept() {
  if (unkept.size) attempt(() => history.replaceState({ ...history.state, unkept: [...unkept] }, ""));
}

addEventListener("hashchange", carryUnkept);

function warn() {
  if (warned) return;
  warned = true;
  const close = button("OK", () => note.remove());
  /** @type {HTMLElement} */
  const note = h("aside", { class: "note not-kept", "aria-label": "Storage" }, h("p", {}, NOT_KEPT), close);
  document.body.append(note);
}

/** @param {string} name @param {Area} area */
export function getItem(name, area = "localStorage") {
  return unkept.has(name) ? unkept.get(name) : attempt(() => window[area].getItem(`passado.${name}`));
}

/** @param {string} name @param {string | null} text @param {Area} area */
export function setItem(name, text, area = "localStorage") {
  const wasUnkept = unkept.delete(name);
  try {
    if (text === null) window[area].removeItem(`passado.${name}`);
    else window[area].setItem(`passado.${name}`, text);
    if (wasUnkept) history.replaceState({ ...history.state, unkept: [...unkept] }, "");
  } catch {
    unkept.set(name, text);
    carryUnkept();
    if (area === "localStorage") warn();
  }
}

/** @param {string} prefix */
export function namesAfter(prefix) {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const items = new Set([...stored, ...[...unkept.keys()].map((name) => `passado.${name}`)]);
  const start = `passado.${prefix}`;
  return [...items]
    .filter((item) => item.startsWith(start))
    .map((item) => item.slice(start.length))
    .filter((rest) => getItem(prefix + rest));
}

/** The value kept under a name, or null. @param {string} name @returns {Json} */
export function read(name) {
  return attempt(() => JSON.parse(getItem(name) ?? "null")) ?? null;
}

/** Null removes it. @param {string} name @param {Json} value */
export function write(name, value) {
  setItem(name, value === null ? null : JSON.stringify(value));
}

/** What was typed or picked on a screen of this tab, or null. @param {string} name @returns {Json} */
export function readDraft(name) {
  return attempt(() => JSON.parse(getItem(`draft.${name}`, "sessionStorage") ?? "null")) ?? null;
}

/** @param {string} name @param {Json} value */
export function writeDraft(name, value) {
  setItem(`draft.${name}`, value == null ? null : JSON.stringify(value), "sessionStorage");
}

/** Write `current()` as the draft after every edit, and when the screen is left, hidden or reloaded.
 * @param {string} name @param {() => Json} current @param {AbortSignal} leaving */
export function keepDraft(name, current, leaving) {
  const save = () => writeDraft(name, current());
  for (const event of ["input", "change", "click", "visibilitychange", "pagehide"])
    addEventListener(event, save, { signal: leaving });
  leaving.addEventListener("abort", save);
}

/** @param {string} name */
export function isOn(name) {
  return getItem(name) === "on";
}

/** @param {string} name */
export function toggle(name) {
  setItem(name, isOn(name) ? "off" : "on");
}

/** The key of whoever started Passado, or "". */
export function hostKey() {
  return /** @type {string} */ (read("host") ?? "");
}

/** @param {string | null} key */
export function keepHostKey(key) {
  write("host", key);
}

/** @typedef {{title: string, opened: number, gm?: string, watch?: string, seats: Record<string, string>, curtain?: boolean, scene?: string}} Stored */

/** The keys to one duel or scene. They are read afresh each time, since another tab may change them.
 * @template {Follow["of"]} [Of=Follow["of"]] */
export class Keyring {
  /** One that is `watching` shows only the spectators' key, whatever else this browser holds.
   * @param {Of} of @param {string} id */
  constructor(of, id, watching = false) {
    this.of = of;
    this.id = id;
    this.watching = watching;
    this.item = `${of}.${id}`;
  }

  /** The latest first. @template {Follow["of"]} Of @param {Of} of */
  static all(of) {
    return namesAfter(`${of}.`)
      .map((id) => new Keyring(of, id))
      .sort((one, other) => other.stored.opened - one.stored.opened);
  }

  /** @returns {Stored} */
  get #whole() {
    return { title: "", opened: 0, seats: {}, ...read(this.item) };
  }

  /** In a scene, `seats` is by a fighter's number. @returns {Stored} */
  get stored() {
    return this.watching ? { ...this.#whole, gm: undefined, seats: {} } : this.#whole;
  }

  get seats() {
    return Object.keys(this.stored.seats).map(Number);
  }

  /** The key that may do most, or "" with none. */
  get best() {
    const { gm, watch, seats } = this.stored;
    return gm ?? Object.values(seats)[0] ?? watch ?? "";
  }

  /** Whether a curtain falls between the seats of this device. Set it with `remember`. */
  get curtain() {
    // The first release had one switch for all duels. It holds for those that have none of their own.
    return this.stored.curtain ?? !isOn("no-curtain");
  }

  /** The part of a request that says what it is about, and who asks. */
  access(key = this.best) {
    return { of: this.of, id: this.id, key };
  }

  /** @param {Partial<Stored>} more */
  remember(more) {
    const fresh = read(this.item) ? {} : { curtain: true };
    write(this.item, { ...this.#whole, ...fresh, opened: Date.now(), ...more });
  }

  /** With no key, the old one is dropped.
   * @param {Standing["role"]} role @param {string | undefined} key */
  keep(role, key) {
    const seats = /** @type {Stored["seats"]} */ ({ ...this.#whole.seats, [role]: key });
    this.remember(typeof role === "number" ? { seats } : { [role]: key });
  }

  /** @param {string} dead a key that was refused */
  drop(dead) {
    for (const role of /** @type {const} */ (["gm", "watch"]))
      if (this.stored[role] === dead) this.keep(role, undefined);
    for (const seat of this.seats) if (this.stored.seats[seat] === dead) this.keep(seat, undefined);
  }

  /** A scene's duels go with it. */
  forget() {
    const duels = this.of === "scene" ? Keyring.all("duel") : [];
    for (const duel of duels) if (duel.stored.scene === this.id) duel.forget();
    write(this.item, null);
  }
}
