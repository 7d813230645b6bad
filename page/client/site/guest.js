// A guest's side of a room. The host's browser does all the work, so no Python is loaded here.

import { h, messageOf, toast } from "#legacy/dom.js";
import { Connection, failed, reconnecting } from "./connection.js";
import { isHost } from "./identity.js";
import { enterRoom, Outbox, PATIENCE_MS, requireWebRtc } from "./rooms.js";
import { showPeers } from "./status.js";

const PING_MS = 4000;
const SEEKING = "Looking for your host, through outside relays…";
const GONE = "Your host is out of reach. You will go on when their tab is back.";
const NO_RELAY = "No relay can be reached. Check your connection, or try another network, without a VPN.";
const NOT_FOUND =
  "No connection to your host. Ask them to open this duel or scene, and to keep that tab in front. " +
  "If it is open, one of you should try Wi-Fi in place of mobile data, and no VPN.";
const BLOCKED =
  "Your host was found, but your networks allow no direct connection. One of you should try Wi-Fi in place of " +
  "mobile data, and no VPN. Whoever publishes this site can cure it with a TURN server.";
const OTHER_VERSION =
  "Your host has another version of Passado. If anything looks wrong, both close its tabs and open them again.";

export class Visit {
  /** The peer who has proved to be the host. */
  #host = "";
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Promise<{hasRelay: () => boolean}> | undefined} */
  #entering;
  /** @type {import("trystero").MessageAction | undefined} */
  #queries;
  #leaving = new AbortController();
  /** Called when the host is there. */
  #found = () => {};
  #blocked = false;
  /** Why the host cannot be reached, once that is known. */
  #trouble = "";

  /** @param {string} secret */
  constructor(secret) {
    this.secret = secret;
  }

  connect = reconnecting(async () => {
    try {
      requireWebRtc();
      this.#entering ??= this.#enter();
      const { hasRelay } = await this.#entering;
      if (!this.#trouble) await this.#awaitHost(hasRelay);
      return this.#trouble ? failed(this.#trouble) : this.#open();
    } catch (error) {
      this.#entering = undefined;
      return failed(messageOf(error));
    }
  });

  leave() {
    this.#leaving.abort();
    this.#connection?.close(GONE);
    showPeers();
  }

  async #enter() {
    showPeers(h("p", {}, SEEKING));
    const blocked = () => {
      this.#blocked = true;
      if (this.#trouble === NOT_FOUND) this.#trouble = BLOCKED;
    };
    const { room, hasRelay } = await enterRoom(this.secret, this.#leaving.signal, blocked).catch((error) => {
      showPeers();
      throw error;
    });
    const [hello, queries, answers] = ["hello", "query", "answer"].map((name) => room.makeAction(name));
    this.#queries = queries;
    queries.onReceive = () => false;
    hello.onReceive = ({ byteLength }) => byteLength < 2000;
    hello.onMessage = async (/** @type {Json} */ proof, { peerId }) => {
      if (!(await isHost(proof, this.secret, room.getPeers()[peerId]))) return;
      if (proof.version !== BUILD.version) toast(OTHER_VERSION);
      this.#connection?.close(GONE);
      this.#host = peerId;
      this.#recover();
    };
    answers.onReceive = ({ peerId }) => peerId === this.#host;
    answers.onMessage = (text, { metadata }) => {
      if (this.#trouble) this.#recover(); // The host has woken, and is answering old pings.
      this.#connection?.receive(Number(metadata), `${text}`);
    };
    room.onPeerLeave = (peer) => {
      if (peer !== this.#host) return;
      [this.#host, this.#trouble] = ["", GONE];
      this.#connection?.close(GONE);
    };
    return { hasRelay };
  }

  #recover() {
    this.#trouble = "";
    showPeers();
    this.#found();
    dispatchEvent(new Event("table-found"));
  }

  /** @param {() => boolean} hasRelay */
  async #awaitHost(hasRelay) {
    if (this.#host) return;
    await new Promise((resolve) => {
      this.#found = () => resolve(null);
      setTimeout(resolve, PATIENCE_MS);
    });
    if (this.#host) return;
    this.#trouble = this.#blocked ? BLOCKED : hasRelay() ? NOT_FOUND : NO_RELAY;
    showPeers();
  }

  #open() {
    const outbox = new Outbox(/** @type {import("trystero").MessageAction} */ (this.#queries), this.#host);
    const connection = new Connection(({ kind, id, text }) => outbox.send(text, { kind, id }));
    connection.closeWhenSilent(GONE, PING_MS);
    connection.closed.addEventListener("abort", () => {
      this.#trouble = GONE;
    });
    this.#connection = connection;
    return connection;
  }
}
