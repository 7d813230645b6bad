// Whether the table is open to guests. It opens when someone invites, and again when they are expected back.

import { button, h, messageOf } from "#legacy/dom.js";
import { read, write } from "#legacy/storage.js";
import { welcomeGuests } from "./host.js";
import { ownIdentity } from "./identity.js";
import { enterRoom, PATIENCE_MS, requireWebRtc } from "./rooms.js";
import { showPeers } from "./status.js";

const ITEM = "sharing";
const EVENING_MS = 12 * 3600_000;
const IDS_KEPT = 200;
const NO_RELAY =
  "No relay can be reached, so friends cannot find this table. Check your connection, or try another network.";

/** Guests are expected until then, and whenever the host opens a duel or scene that one of them has followed.
 * @returns {{until: number, ids: string[]}} */
const expected = () => ({ until: 0, ids: [], ...read(ITEM) });

/** @param {string[]} ids */
function expect(...ids) {
  write(ITEM, {
    until: Date.now() + EVENING_MS,
    ids: [...new Set([...ids, ...expected().ids])].slice(0, IDS_KEPT),
  });
}

/** @param {boolean} open @returns {Addresses} */
export function addresses(open) {
  const urls = open ? [location.origin + location.pathname] : [];
  // `public` says that these are the only addresses, even on localhost.
  return { urls, public: true, shared: open, can_share: !open, can_go_online: false, reopened: false };
}

export class Sharing {
  /** @type {Promise<Refusal | null> | undefined} */
  #opening;
  #closing = new AbortController();
  #guests = 0;
  #hasRelay = true;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    table.closed.addEventListener("abort", () => this.#close());
    addEventListener("beforeunload", this.#warn, { signal: table.closed });
    if (expected().until > Date.now()) this.#open();
  }

  /** Sees what this browser's tabs ask, and answers the calls that are about the network.
   * @param {Json} request @returns {Promise<unknown> | undefined} */
  consider({ call, id }) {
    if (call === "network")
      return Promise.resolve(this.#opening).then((refusal) => addresses(refusal === null));
    if (call === "share") return this.#open().then((refusal) => refusal ?? expect() ?? null);
    if (!call && expected().ids.includes(id)) this.#open();
  }

  #open() {
    this.#opening ??= this.#enter().then(
      () => null,
      (error) => {
        this.#close();
        return { error: messageOf(error), kind: /** @type {const} */ ("unavailable"), field: [] };
      },
    );
    return this.#opening;
  }

  async #enter() {
    requireWebRtc();
    this.#closing = new AbortController();
    const { signal } = this.#closing;
    const identity = await ownIdentity();
    const { room, hasRelay } = await enterRoom(identity.secret, signal);
    const count = (guests = this.#guests) => {
      this.#guests = guests;
      this.#show();
    };
    welcomeGuests(room, this.table, identity, { count, followed: expect }, signal);
    const checking = setInterval(() => {
      if (this.#hasRelay === hasRelay()) return;
      this.#hasRelay = hasRelay();
      this.#show();
    }, PATIENCE_MS);
    signal.addEventListener("abort", () => clearInterval(checking));
    this.#show();
  }

  #close() {
    this.#closing.abort();
    [this.#opening, this.#guests, this.#hasRelay] = [undefined, 0, true];
    showPeers();
  }

  #stop = () => {
    if (this.#guests && !confirm("Your guests will lose the table until you invite them again. Go on?"))
      return;
    write(ITEM, null);
    this.#close();
    dispatchEvent(new HashChangeEvent("hashchange")); // The screen may show links that no longer work.
  };

  #show() {
    const guests = this.#guests === 1 ? "1 guest" : `${this.#guests} guests`;
    const usual = this.#guests
      ? `${guests} connected. Keep this tab open.`
      : "Open to friends, through outside relays.";
    const stop = button("Stop sharing", this.#stop, { class: "quiet", id: "stop-sharing" });
    showPeers(h("p", {}, this.#hasRelay || this.#guests ? usual : NO_RELAY), stop);
  }

  /** @param {BeforeUnloadEvent} event */
  #warn = (event) => {
    // Trystero leaves its rooms at this event, even if the host then stays. This listener was added before its own.
    event.stopImmediatePropagation();
    if (this.#guests) event.preventDefault();
  };
}
