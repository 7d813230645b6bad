// This browser's keys: the host's, and those to duels and scenes.

import { namesAfter, read, write } from "./storage.ts";

/** The key of whoever started Passado, or "". */
export function hostKey(): string {
  return read("host") ?? "";
}

export function keepHostKey(key: string | null) {
  write("host", key);
}

export type Of = "duel" | "scene";

interface Stored {
  title: string;
  opened: number;
  gm?: string;
  watch?: string;
  /** In a scene, by a fighter's number. */
  seats: Record<string, string>;
  /** Whether a curtain falls between the seats of this device. */
  curtain: boolean;
  /** The key of the seat whose hand this device showed last, or "" for the curtain. */
  shown?: string;
  scene?: string;
  /** It can add nothing more to a ladder: it has been counted there, or is no part of one. */
  counted?: boolean;
  /** The seat that the rival is to study once the duel is over, or 0 when it has. */
  toStudy?: number;
  /** Of a challenge, or of a duel that was shared as one. */
  seed?: string;
  /** GAME.DAY, for a duel of the day that was begun on that day. */
  daily?: string;
  /** The verdict on a second try has been read. */
  judged?: boolean;
}

/** The keys to one duel or scene. It holds nothing itself, so any number of them agree. */
export class Keyring<Kind extends Of = Of> {
  /** One that is `watching` shows only the spectators' key, whatever else this browser holds. */
  constructor(
    readonly of: Kind,
    readonly id: string,
    readonly watching = false,
  ) {}

  /** The latest first. */
  static all<Kind extends Of>(of: Kind) {
    return namesAfter(`${of}.`)
      .map((id) => new Keyring(of, id))
      .sort((one, other) => other.stored.opened - one.stored.opened);
  }

  get item() {
    return `${this.of}.${this.id}`;
  }

  get #whole(): Stored {
    return { title: "", opened: 0, seats: {}, curtain: true, ...read(this.item) };
  }

  get stored(): Stored {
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

  /** The part of a request that says what it is about, and who asks. */
  access(key = this.best) {
    return { of: this.of, id: this.id, key };
  }

  /** The address of one of its screens. A spectator's stays a spectator's. */
  address(screen: string = this.of) {
    return `#/${screen}/${this.id}${this.watching ? "/watch" : ""}`;
  }

  remember(more: Partial<Stored>) {
    write(this.item, { ...this.#whole, opened: Date.now(), ...more });
  }

  /** With no key, the old one is dropped. */
  keep(role: Standing["role"], key: string | undefined) {
    const seats = { ...this.#whole.seats, [role]: key } as Stored["seats"];
    this.remember(typeof role === "number" ? { seats } : { [role]: key });
  }

  /** For a key that was refused. */
  drop(dead: string) {
    for (const role of ["gm", "watch"] as const) if (this.stored[role] === dead) this.keep(role, undefined);
    for (const seat of this.seats) if (this.stored.seats[seat] === dead) this.keep(seat, undefined);
  }

  /** A scene's duels go with it. */
  forget() {
    const duels = this.of === "scene" ? Keyring.all("duel") : [];
    for (const duel of duels) if (duel.stored.scene === this.id) duel.forget();
    write(this.item, null);
  }
}
