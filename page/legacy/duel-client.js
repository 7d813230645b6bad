// This device at one duel. It may hold no seat, one, or several with a curtain between them.

import { subscribe } from "./subscribe.js";
import { call } from "./transport.js";

/** What is left of a snapshot once the curtain falls. @param {Snapshot} snapshot @returns {Snapshot} */
function curtained(snapshot) {
  const table = snapshot.table.map((laid) => ({ ...laid, face_down: [] }));
  const story = snapshot.story.map((passage) => (passage.hides ? { ...passage, text: "" } : passage));
  return { ...snapshot, seat: null, hand: [], offers: [], table, story };
}

export class DuelClient {
  /** @type {Snapshot | undefined} */
  snapshot;
  /** The seat whose cards are on show. @type {number | null} */
  #seat = null;
  /** The latest last. An earlier one stays open until that answers, or the others would see this device go away.
   * @type {AbortController[]} */
  #subscriptions = [];

  /** @param {Keyring<"duel">} keys @param {AbortSignal} leaving @param {import("./subscribe.js").Listener<Snapshot>} on */
  constructor(keys, leaving, on) {
    this.keys = keys;
    this.leaving = leaving;
    this.on = on;
    leaving.addEventListener("abort", () => this.#hangUp(this.#subscriptions.length));
    addEventListener("storage", (event) => this.#stored(event), { signal: leaving });
  }

  /** Show a seat's cards, or with null only what everyone may see. @param {number | null} seat */
  sit(seat = this.keys.seats.length === 1 ? this.keys.seats[0] : null) {
    if (this.leaving.aborted) return;
    this.#seat = seat;
    // The curtain falls at once, however slow the line.
    if (!seat && this.snapshot?.seat) this.#show(curtained(this.snapshot));
    this.#hangUp(this.#subscriptions.length - 1);
    const subscription = new AbortController();
    this.#subscriptions.push(subscription);
    const isLatest = () => subscription === this.#subscriptions.at(-1);
    /** @type {Passage[]} */
    let story = [];
    /** @type {import("./subscribe.js").Listener<Snapshot>} */
    const on = {
      view: (snapshot) => {
        story = [...story.slice(0, snapshot.story_from), ...snapshot.story]; // only its new part is sent
        if (isLatest()) this.#receive({ ...snapshot, story });
      },
      lost: (why) => isLatest() && this.on.lost(why),
      shutOut: (why) => isLatest() && this.on.shutOut(why),
    };
    subscribe(this.keys, seat, subscription.signal, on, () => isLatest() && this.sit());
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

  /** As a seat, or else as the game master. @param {number | null} seat @param {string} words */
  say(seat, words) {
    const move = `${seat ? `p${seat}` : "gm"} says ${words}`;
    return call("move", { ...this.#asking(seat), move }).catch(this.#explain);
  }

  /** The version makes a double tap, or a tap in a second tab, count once.
   * @param {number | null} seat */
  #asking(seat) {
    const key = seat ? this.keys.stored.seats[seat] : this.keys.best;
    return { ...this.keys.access(key), version: this.snapshot?.version ?? 0 };
  }

  #explain = (/** @type {import("./transport.js").RefusedError} */ error) => {
    const stale = error.kind === "stale" && !this.snapshot?.over;
    throw stale ? new Error("The table changed just then. Look again.") : error;
  };

  /** @param {number} count of the oldest subscriptions */
  #hangUp(count) {
    for (const subscription of this.#subscriptions.splice(0, count)) subscription.abort();
  }

  /** Another tab may take a seat or lift the curtain. @param {StorageEvent} event */
  #stored({ key, oldValue, newValue }) {
    if (key !== `passado.${this.keys.item}`) return;
    const [before, now] = [oldValue, newValue].map((text) => {
      const { seats, curtain } = JSON.parse(text ?? "{}");
      return JSON.stringify([seats, curtain]);
    });
    if (newValue && before !== now) this.sit();
  }

  /** @param {Snapshot} snapshot */
  #receive(snapshot) {
    this.#hangUp(this.#subscriptions.length - 1);
    const due = this.#due(snapshot);
    if (due === this.#seat) return this.#show(snapshot);
    if (!due) this.snapshot = snapshot;
    this.sit(due);
  }

  /** @param {Snapshot} snapshot */
  #show(snapshot) {
    this.snapshot = snapshot;
    this.on.view(snapshot);
  }

  /** Whose cards should be on show. @param {Snapshot} snapshot */
  #due({ next }) {
    const [{ seats }, { curtain }] = [this.keys, this.keys.stored];
    if (seats.length < 2) return seats[0] ?? null;
    if (next === null || !seats.includes(next)) return curtain ? null : this.#seat;
    return next === this.#seat || !curtain ? next : null;
  }
}
