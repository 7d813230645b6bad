// This device at one duel. It may hold no seat, one, or several with a curtain between them.

import { ask, follow, Refusal } from "../server.js";
import { anyKey, dropKey, isOn, keysTo } from "../wallet.js";

export class Presence {
  /** @type {Snapshot | undefined} */
  snapshot;
  /** The seat whose cards are on show. @type {number | null} */
  #seat = null;
  #stop = () => {};

  /**
   * @param {string} id
   * @param {{snapshot: (snapshot: Snapshot) => void, lost: (why: string) => void, shutOut: (why: string) => void}} on
   */
  constructor(id, on) {
    this.id = id;
    this.on = on;
  }

  get seats() {
    return Object.keys(keysTo(this.id).seats).map(Number);
  }

  /** Show a seat's cards, or with null only what everyone may see. @param {number | null} seat */
  sit(seat = this.seats.length === 1 ? this.seats[0] : null) {
    this.leave();
    this.#seat = seat;
    const key = seat ? keysTo(this.id).seats[seat] : anyKey(this.id);
    if (!key) return this.on.shutOut("This browser has no key to that duel. Ask its game master for a link.");
    this.#stop = follow(`ui/duels/${this.id}/live${seat ? "" : "?curtain=true"}`, key, {
      snapshot: (snapshot) => this.#receive(snapshot),
      lost: this.on.lost,
      refused: (refusal) => this.#refused(refusal, key),
    });
  }

  leave() {
    this.#stop();
  }

  /** @param {string} move */
  play(move) {
    return this.#send("api", "moves", this.#seat ? keysTo(this.id).seats[this.#seat] : undefined, { move });
  }

  /** @param {string} ruling */
  rule(ruling) {
    return this.#send("api", "moves", keysTo(this.id).gm, { move: `gm ${ruling}` });
  }

  /** @returns {Promise<{move: string, text: string}>} */
  hint() {
    return this.#send("ui", "hint", this.#seat ? keysTo(this.id).seats[this.#seat] : undefined, {});
  }

  /** @param {boolean} allowed */
  allowHints(allowed) {
    return ask(`ui/duels/${this.id}/hints`, { key: keysTo(this.id).gm, body: { allowed } });
  }

  undo() {
    return this.#send("ui", "undo", keysTo(this.id).gm, {});
  }

  /** @param {string} words */
  say(words) {
    return this.#seat ? this.play(`p${this.#seat} says ${words}`) : this.rule(`says ${words}`);
  }

  /** The version makes a double tap, or a tap in a second tab, count once.
   * @param {string} area @param {string} call @param {string | undefined} key @param {object} body */
  async #send(area, call, key, body) {
    try {
      return await ask(`${area}/duels/${this.id}/${call}`, {
        key,
        body: { ...body, version: this.snapshot?.version },
      });
    } catch (error) {
      const stale = error instanceof Refusal && error.status === 409 && !this.snapshot?.over;
      throw stale ? new Error("The table changed just then. Look again.") : error;
    }
  }

  /** @param {Snapshot} snapshot */
  #receive(snapshot) {
    const due = this.#due(snapshot);
    if (due !== this.#seat) return this.sit(due);
    this.snapshot = snapshot;
    this.on.snapshot(snapshot);
  }

  /** Whose cards should be on show. @param {Snapshot} snapshot */
  #due({ next }) {
    if (this.seats.length < 2) return this.seats[0] ?? null;
    if (next === null || !this.seats.includes(next)) return isOn("no-curtain") ? this.#seat : null;
    return next === this.#seat || isOn("no-curtain") ? next : null;
  }

  /** @param {Refusal} refusal @param {string} key */
  #refused(refusal, key) {
    if (refusal.status === 403) dropKey(this.id, key);
    if (refusal.status === 403 && anyKey(this.id)) this.sit();
    else this.on.shutOut(refusal.message);
  }
}
