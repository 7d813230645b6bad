// The table's side of a room. A guest's messages go to the same Python as the host's own, once they are in shape.

import type { Room } from "trystero";
import { saysRefusal } from "./connection.ts";
import { type Identity, isTable, prove } from "./identity.ts";
import { actionsOf, Outbox } from "./rooms.ts";

const KINDS = ["ask", "follow", "unfollow", "ping"];
const MOST_OPEN = 32; // calls and subscriptions of one guest, so that nobody waits long behind them
const MOST_UNSENT = 500;
const LARGEST_QUERY = 2 ** 23; // Python's own limit is lower. This one only keeps a flood out of memory.

const refusal = (kind: Refusal["kind"], error: string) => JSON.stringify({ error, kind, field: [] });

/** Opens a session at the table. */
export type Accept = (answer: Answer, sender: string) => Session;

interface Listeners {
  count(guests: number): void;
  followed(id: string): void;
  /** Another browser has the same identity, and was in the room first. */
  copyFound(): void;
}

export function welcomeGuests(
  room: Room,
  accept: Accept,
  identity: Identity,
  on: Listeners,
  closing: AbortSignal,
) {
  const { hello, queries, answers } = actionsOf(room);
  const [guests, since] = [new Map<string, Guest>(), Date.now()];

  function dismiss(peer: string) {
    guests.get(peer)?.session.close();
    if (guests.delete(peer)) on.count(guests.size);
  }

  room.onPeerLeave = dismiss;
  room.onPeerJoin = async (peer) => {
    if (closing.aborted) return; // Trystero takes a moment to leave, and lets peers in until then.
    const connection = room.getPeers()[peer];
    const hangUp = () => {
      dismiss(peer);
      connection.close();
    };
    dismiss(peer);
    guests.set(peer, new Guest(accept, new Outbox(answers, peer), on.followed, hangUp));
    on.count(guests.size);
    const proof = { ...(await prove(identity, connection)), version: BUILD.version, since };
    hello.send(proof, { target: peer }).catch(hangUp);
  };
  hello.onMessage = async (proof: Json, { peerId }) => {
    if (!(await isTable(proof, identity.secret, room.getPeers()[peerId]))) return;
    if (!closing.aborted && (proof.since ?? 0) <= since) on.copyFound();
  };
  answers.onReceive = () => false;
  queries.onReceive = ({ peerId, metadata, byteLength }) =>
    guests.get(peerId)?.admits(metadata, byteLength) ?? false;
  queries.onMessage = (text, { peerId, metadata }) => guests.get(peerId)?.receive(metadata, text);
  closing.addEventListener("abort", () => [...guests.keys()].forEach(dismiss));
}

class Guest {
  /** The duel or scene of each subscription that has had no answer yet. */
  #asked = new Map<number, string>();

  session: Session;

  constructor(
    accept: Accept,
    private outbox: Outbox,
    private followed: (id: string) => void,
    private hangUp: () => void,
  ) {
    this.session = accept((id, text) => this.#answer(id, text), `guest ${outbox.target}`);
  }

  /** Decided before the message itself arrives. */
  admits(heading: Json, bytes: number) {
    if (!Number.isSafeInteger(heading?.id)) return false;
    const why = this.#objection(heading, bytes);
    if (why) this.#answer(heading.id, why);
    return !why;
  }

  receive({ kind, id }: Json, text: unknown) {
    const why = this.#objection({ kind, id }, 0);
    if (why || typeof text !== "string") return this.#answer(id, why ?? refusal("invalid", "Send text."));
    if (kind === "follow") this.#asked.set(id, /"id":"(\w{1,32})"/.exec(text)?.[1] ?? "");
    if (kind === "unfollow") this.#asked.delete(id);
    this.session.receive({ kind, id, text });
  }

  #objection({ kind, id }: Json, bytes: number) {
    const { open } = this.session;
    const opens = kind === "ask" || kind === "follow";
    if (!KINDS.includes(kind) || (opens && open.has(id))) return refusal("invalid", "That is no new query.");
    if (bytes > LARGEST_QUERY) return refusal("too-large", "That is too large to send to a friend's table.");
    if (opens && open.size >= MOST_OPEN)
      return refusal("too-many", "Too much at once. Try again in a moment.");
  }

  #answer: Answer = (id, text) => {
    const followed = this.#asked.get(id);
    if (this.#asked.delete(id) && followed && !saysRefusal(text)) this.followed(followed);
    if (this.outbox.length < MOST_UNSENT) this.outbox.send(text, id);
    else this.hangUp();
  };
}
