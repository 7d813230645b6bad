// The table, in the one tab that has it: the worker, and the sessions of all who are connected to it.

import { isRefused } from "./connection.js";
import { Sharing } from "./sharing.js";
import { noteStorage, showProgress } from "./status.js";

export const MOVED = "The table has moved to another tab.";

export class Table {
  /** Where the worker's answers go, by the name of their query. @type {Map<string, (text: string) => void>} */
  #askers = new Map();
  #sessions = 0;
  #closing = new AbortController();
  #worker = new Worker(BUILD.worker, { type: "module", name: "table" });
  #sharing = new Sharing(this);

  constructor() {
    showProgress(0);
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#fail("its script did not arrive");
    addEventListener("pagehide", () => this.close(MOVED), { signal: this.closed });
  }

  /** It fires with the reason in words. */
  get closed() {
    return this.#closing.signal;
  }

  /** @param {string} why */
  close(why) {
    this.#worker.terminate();
    this.#askers.clear();
    showProgress(null);
    this.#closing.abort(why);
  }

  /** @param {Answer} answer @param {string} sender "" for a tab of this browser
   * @returns {Session & {open: Map<number, Query["kind"]>}} */
  accept(answer, sender = "") {
    const prefix = `${++this.#sessions}/`;
    /** Its subscriptions, and its calls that have no answer yet. @type {Map<number, Query["kind"]>} */
    const open = new Map();
    const end = (/** @type {number} */ id) => open.delete(id) && this.#askers.delete(prefix + id);

    /** @param {Query} query */
    const receive = ({ kind, id, text }) => {
      if (kind === "ping") return answer(id, "null");
      const own = !sender && kind !== "unfollow" && this.#sharing.consider(JSON.parse(text));
      if (own) return own.then((reply) => answer(id, JSON.stringify(reply)));
      if (kind === "unfollow" && !(open.get(id) === "follow" && end(id))) return;
      if (kind !== "unfollow") {
        open.set(id, kind);
        this.#askers.set(prefix + id, (reply) => {
          if (kind === "ask" || isRefused(reply)) end(id);
          answer(id, reply);
        });
      }
      this.#worker.postMessage(/** @satisfies {ToWorker} */ ({ kind, name: prefix + id, text, sender }));
    };

    function close() {
      for (const [id, kind] of open) kind === "ask" ? end(id) : receive({ kind: "unfollow", id, text: "" });
    }

    return { receive, close, open };
  }

  /** @param {FromWorker} message */
  #hear(message) {
    switch (message.event) {
      case "answer":
        return this.#askers.get(message.name)?.(message.text);
      case "progress":
        return showProgress(message.share);
      case "ready":
        showProgress(null);
        return dispatchEvent(new Event("python-ready"));
      case "stored":
        return noteStorage(message.kept);
      case "stopped":
        return message.why ? this.#fail(message.why) : this.close(MOVED);
    }
  }

  /** @param {string} why perhaps a traceback, which ends with its gist */
  #fail(why) {
    console.error(why);
    const gist = why.trim().split("\n").at(-1);
    this.close(`The referee could not run (${gist}). Check your connection, and reload the page.`);
  }
}
