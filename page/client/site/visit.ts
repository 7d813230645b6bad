// A guest's side of a room. The host's browser does all the work, so no Python is loaded here.

import type { MessageAction } from "trystero";
import { messageOf, noteRecovery, toast } from "#controls";
import { Connection, failed, reconnecting } from "./connection.ts";
import { isTable } from "./identity.ts";
import { actionsOf, enterRoom, Outbox, requireWebRtc } from "./rooms.ts";
import { isSeeking, type Reach } from "./status.ts";

const PING_MS = 4000;
const GONE = "Your host is out of reach. You will go on when their tab is back.";
const NO_RELAY = "No relay can be reached. Check your connection, or try another network, without a VPN.";
const NO_HOST = "Your host is not there. Ask them to open this duel or scene, and to keep that tab in front.";
const NO_ROUTE =
  "Your host was found, but your networks allow no connection. One of you should try Wi-Fi in place of " +
  "mobile data, and no VPN. Whoever publishes this site can cure it with a working TURN server.";
const OTHER_VERSION =
  "Your host has another version of Passado. If anything looks wrong, both close its tabs and open them again.";

export class Visit {
  /** The peer who has proved to be the table. */
  #table = "";
  #connection?: Connection;
  #entering?: Promise<void>;
  #queries?: MessageAction;
  #leaving = new AbortController();
  /** Called when the table is there, or when it is known why not. */
  #settled = () => {};
  #hasMet = false;
  /** Why the table cannot be reached, once that is known. */
  #trouble = "";

  constructor(readonly secret: string) {}

  connect = reconnecting(async () => {
    try {
      requireWebRtc();
      isSeeking.value = !this.#table && !this.#trouble;
      this.#entering ??= this.#enter();
      await this.#entering;
      if (!this.#table && !this.#trouble)
        await new Promise<void>((resolve) => {
          this.#settled = resolve;
        });
      return this.#trouble ? failed(this.#trouble) : this.#open();
    } catch (error) {
      this.#entering = undefined;
      return failed(messageOf(error));
    } finally {
      if (!this.#leaving.signal.aborted) isSeeking.value = false;
    }
  });

  leave() {
    this.#leaving.abort();
    this.#connection?.close(GONE);
    this.#trouble = GONE;
    this.#settled();
    isSeeking.value = false;
  }

  async #enter() {
    const room = await enterRoom(this.secret, "guest", this.#leaving.signal, (reach) =>
      this.#diagnose(reach),
    );
    const { hello, queries, answers } = actionsOf(room);
    this.#queries = queries;
    queries.onReceive = () => false;
    hello.onMessage = async (proof: Json, { peerId }) => {
      if (!(await isTable(proof, this.secret, room.getPeers()[peerId]))) return;
      // While the table answers, a newcomer is a copy of it. Otherwise it is the table, in a new tab.
      if (await this.#connection?.isAnswered()) return;
      if (proof.version !== BUILD.version) toast(OTHER_VERSION);
      this.#connection?.close(GONE);
      [this.#table, this.#hasMet] = [peerId, true];
      this.#settle("");
    };
    answers.onReceive = ({ peerId }) => peerId === this.#table;
    answers.onMessage = (text, { metadata }) => {
      if (this.#trouble) this.#settle(""); // The table has woken, and is answering old pings.
      this.#connection?.receive(Number(metadata), `${text}`);
    };
    room.onPeerLeave = (peer) => {
      if (peer !== this.#table) return;
      [this.#table, this.#trouble] = ["", GONE];
      this.#connection?.close(GONE);
    };
  }

  #diagnose({ hasRelay, isBlocked }: Reach) {
    if (this.#table) return;
    const absent = this.#hasMet ? GONE : NO_HOST;
    const trouble = !hasRelay ? NO_RELAY : isBlocked ? NO_ROUTE : absent;
    if (trouble !== this.#trouble) this.#settle(trouble);
  }

  /** Every screen that has failed asks again, and so shows the news. */
  #settle(trouble: string) {
    this.#trouble = trouble;
    this.#settled();
    noteRecovery();
  }

  #open() {
    const outbox = new Outbox(this.#queries as MessageAction, this.#table);
    const connection = new Connection(({ kind, id, text }) => outbox.send(text, { kind, id }));
    connection.closeWhenSilent(GONE, PING_MS);
    connection.closed.addEventListener("abort", () => {
      this.#trouble = GONE;
    });
    this.#connection = connection;
    return connection;
  }
}
