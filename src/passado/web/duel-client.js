// This device at one duel. It may hold no seat, one, or several with a curtain between them.

import { isOn, Keyring } from "./storage.js";
import { subscribe } from "./subscribe.js";
import { call } from "./transport.js";

export class DuelClient {
  /** @type {Snapshot | undefined} */
  snapshot;
  /** The seat whose cards are on show. @type {number | null} */
  #seat = null;
  #subscription = new AbortController();

  /** @param {string} id @param {AbortSignal} leaving @param {import("./subscribe.js").Listener<Snapshot>} on */
  constructor(id, leaving, on) {
    this.keys = new Keyring("duel", id);
    this.leaving = leaving;
    this.on = on;
    leaving.addEventListener("abort", () => this.#subscription.abort());
  }

  /** Show a seat's cards, or with null only what everyone may see. @param {number | null} seat */
  sit(seat = this.keys.seats.length === 1 ? this.keys.seats[0] : null) {
    if (this.leaving.aborted) return;
    this.#subscription.abort();
    this.#subscription = new AbortController();
    this.#seat = seat;
    const view = (/** @type {Snapshot} */ snapshot) => this.#receive(snapshot);
    subscribe(this.keys, seat, this.#subscription.signal, { ...this.on, view }, () => this.sit());
  }

  /** @param {string} move */
  play(move) {
    return call("move", { ...this.#asking(this.#seat), move }).catch(this.#explain);
  }

  /** @param {string} ruling */
  rule(ruling) {
    return call("move", { ...this.#asking(null), move: `gm ${ruling}` }).catch(this.#explain);
  }

  hint() {
    return call("hint", this.#asking(this.#seat)).catch(this.#explain);
  }

  undo() {
    return call("undo", this.#asking(null)).catch(this.#explain);
  }

  /** @param {string} words */
  say(words) {
    return this.#seat ? this.play(`p${this.#seat} says ${words}`) : this.rule(`says ${words}`);
  }

  /** As a seat, or else as the game master. The version makes a double tap, or a tap in a second tab, count once.
   * @param {number | null} seat */
  #asking(seat) {
    const key = seat ? this.keys.stored.seats[seat] : this.keys.best;
    return { ...this.keys.access(key), version: this.snapshot?.version ?? 0 };
  }

  #explain = (/** @type {import("./transport.js").RefusedError} */ error) => {
    const stale = error.kind === "stale" && !this.snapshot?.over;
    throw stale ? new Error("The table changed just then. Look again.") : error;
  };

  /** A snapshot brings only the part of the story that is new. @param {Snapshot} snapshot */
  #receive(snapshot) {
    const due = this.#due(snapshot);
    if (due !== this.#seat) return this.sit(due);
    const known = this.snapshot?.story.slice(0, snapshot.story_from) ?? [];
    this.snapshot = { ...snapshot, story: [...known, ...snapshot.story] };
    this.on.view(this.snapshot);
  }

  /** Whose cards should be on show. @param {Snapshot} snapshot */
  #due({ next }) {
    const { seats } = this.keys;
    if (seats.length < 2) return seats[0] ?? null;
    if (next === null || !seats.includes(next)) return isOn("no-curtain") ? this.#seat : null;
    return next === this.#seat || isOn("no-curtain") ? next : null;
  }
}
