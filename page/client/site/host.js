// The host's side of a room. A guest's messages go to the same Python as the host's own, once they are in shape.

import { isRefused } from "./connection.js";
import { prove } from "./identity.js";
import { Outbox } from "./rooms.js";

const KINDS = ["ask", "follow", "unfollow", "ping"];
const MOST_OPEN = 32; // calls and subscriptions of one guest, so that nobody waits long behind them
const MOST_UNSENT = 500;
const LARGEST_QUERY = 2 ** 23; // Python's own limit is lower. This one only keeps a flood out of memory.

/** @param {Refusal["kind"]} kind @param {string} error */
const refusal = (kind, error) => JSON.stringify({ error, kind, field: [] });

/** @typedef {import("./table.js").Table} Table */

/**
 * @param {import("./rooms.js").Room} room @param {Table} table @param {import("./identity.js").Identity} identity
 * @param {{count: (guests: number) => void, followed: (id: string) => void}} on @param {AbortSignal} closing
 */
export function welcomeGuests(room, table, identity, on, closing) {
  const [hello, queries, answers] = ["hello", "query", "answer"].map((name) => room.makeAction(name));
  /** @type {Map<string, Guest>} */
  const guests = new Map();

  /** @param {string} peer */
  function dismiss(peer) {
    guests.get(peer)?.session.close();
    if (guests.delete(peer) && !closing.aborted) on.count(guests.size);
  }

  room.onPeerLeave = dismiss;
  room.onPeerJoin = async (peer) => {
    const connection = room.getPeers()[peer];
    const hangUp = () => {
      dismiss(peer);
      connection.close();
    };
    dismiss(peer);
    guests.set(peer, new Guest(table, new Outbox(answers, peer), on.followed, hangUp));
    on.count(guests.size);
    const proof = { ...(await prove(identity, connection)), version: BUILD.version };
    hello.send(proof, { target: peer }).catch(hangUp);
  };
  hello.onReceive = answers.onReceive = () => false;
  queries.onReceive = ({ peerId, metadata, byteLength }) =>
    guests.get(peerId)?.admits(metadata, byteLength) ?? false;
  queries.onMessage = (text, { peerId, metadata }) => guests.get(peerId)?.receive(metadata, text);
  closing.addEventListener("abort", () => [...guests.keys()].forEach(dismiss));
}

class Guest {
  /** The duel or scene of each subscription that has had no answer yet. @type {Map<number, string>} */
  #asked = new Map();

  /** @param {Table} table @param {Outbox} outbox @param {(id: string) => void} followed @param {() => void} hangUp */
  constructor(table, outbox, followed, hangUp) {
    this.outbox = outbox;
    this.followed = followed;
    this.hangUp = hangUp;
    this.session = table.accept((id, text) => this.#answer(id, text), `guest ${outbox.target}`);
  }

  /** Decided before the message itself arrives. @param {Json} heading @param {number} bytes */
  admits(heading, bytes) {
    if (!Number.isSafeInteger(heading?.id)) return false;
    const why = this.#objection(heading, bytes);
    if (why) this.#answer(heading.id, why);
    return !why;
  }

  /** @param {Json} heading @param {unknown} text */
  receive({ kind, id }, text) {
    const why = this.#objection({ kind, id }, 0);
    if (why || typeof text !== "string") return this.#answer(id, why ?? refusal("invalid", "Send text."));
    if (kind === "follow") this.#asked.set(id, /"id":"(\w{1,32})"/.exec(text)?.[1] ?? "");
    if (kind === "unfollow") this.#asked.delete(id);
    this.session.receive({ kind, id, text });
  }

  /** @param {Json} heading @param {number} bytes */
  #objection({ kind, id }, bytes) {
    const { open } = this.session;
    const opens = kind === "ask" || kind === "follow";
    if (!KINDS.includes(kind) || (opens && open.has(id))) return refusal("invalid", "That is no new query.");
    if (bytes > LARGEST_QUERY) return refusal("too-large", "That is too large to send to a friend's table.");
    if (opens && open.size >= MOST_OPEN)
      return refusal("too-many", "Too much at once. Try again in a moment.");
  }

  /** @type {Answer} */
  #answer = (id, text) => {
    const followed = this.#asked.get(id);
    if (this.#asked.delete(id) && followed && !isRefused(text)) this.followed(followed);
    if (this.outbox.length < MOST_UNSENT) this.outbox.send(text, id);
    else this.hangUp();
  };
}
