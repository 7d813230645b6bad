// The table, in the one tab that has it: the worker, and the sessions of all who are connected to it.

import { saysRefusal } from "./connection.ts";
import { Sharing } from "./sharing.ts";
import { startWorker } from "./starting.ts";
import { report, tableStatus } from "./status.ts";

export const MOVED = "The table has moved to another tab.";

export class Table {
  /** Where the worker's answers go, by the name of their query. */
  #askers = new Map<string, (text: string) => void>();
  #sessions = 0;
  #saves = 0;
  #closing = new AbortController();
  #send = startWorker("table", this.closed, (message) => this.#hear(message));
  #sharing = new Sharing(this.accept.bind(this), this.closed);

  constructor() {
    report({ progress: 0, startFailure: undefined });
    addEventListener("pagehide", () => this.close(MOVED), { signal: this.closed });
  }

  /** It fires with the reason in words. */
  get closed() {
    return this.#closing.signal;
  }

  close(why: string) {
    if (this.closed.aborted) return;
    this.#askers.clear();
    this.#closing.abort(why);
    tableStatus.value = { startFailure: tableStatus.peek().startFailure };
  }

  /** `sender` is "" for a tab of this browser. */
  accept(answer: Answer, sender = ""): Session {
    const prefix = `${++this.#sessions}/`;
    const open: Session["open"] = new Map();
    const end = (id: number) => open.delete(id) && this.#askers.delete(prefix + id);

    const receive = ({ kind, id, text }: Query) => {
      if (kind === "ping") return answer(id, "null");
      const own = !sender && kind !== "unfollow" && this.#consider(JSON.parse(text));
      if (own) return own.then((reply) => answer(id, JSON.stringify(reply)));
      if (kind === "unfollow" && !(open.get(id) === "follow" && end(id))) return;
      if (kind !== "unfollow") {
        open.set(id, kind);
        this.#askers.set(prefix + id, (reply) => {
          if (kind === "ask" || saysRefusal(reply)) end(id);
          answer(id, reply);
        });
      }
      this.#send({ kind, name: prefix + id, text, sender });
    };

    function close() {
      for (const [id, kind] of open) kind === "ask" ? end(id) : receive({ kind: "unfollow", id, text: "" });
    }

    return { receive, close, open };
  }

  /** Answers those calls of this browser's tabs that are not Python's. */
  #consider(request: Json) {
    if (request.call !== "retry-bots") return this.#sharing.consider(request);
    report({ botFailure: undefined });
    this.#send({ kind: "retry-bots", name: "", text: "", sender: "" });
    return Promise.resolve(null);
  }

  #hear(message: FromWorker) {
    switch (message.event) {
      case "answer":
        return this.#askers.get(message.name)?.(message.text);
      case "progress":
        return report({ progress: message.share });
      case "ready":
        return report({ progress: undefined, isReady: true });
      case "stored":
        // The first save is of the empty table. Firefox puts this to the user, so it waits for something worth keeping.
        if (++this.#saves === 2 && self === top) navigator.storage?.persist?.().catch(() => {});
        return report({ isUnkept: !message.kept });
      case "bot-failed":
        return report({ botFailure: message.why });
      case "stopped":
        return message.why ? this.#fail(message.why) : this.close(MOVED);
    }
  }

  #fail(cause: string) {
    const why = `The referee could not run. ${cause}`;
    if (!tableStatus.peek().isReady) report({ startFailure: why });
    this.close(why);
  }
}
