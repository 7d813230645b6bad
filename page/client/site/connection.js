// A page's end of its way to a table: in this tab's worker, in another tab, or in a friend's browser.

import { unavailable } from "#client/transport.ts";

const PING = 0;
const PINGS_MISSED = 3;

/** Counted across connections, since a host who wakes may still answer what an earlier one asked. */
let lastId = PING;

export class Connection {
  /** What is waiting for answers, by id. @type {Map<number, (message: Json) => void>} */
  #waiting = new Map();
  #silent = 0;
  #pinging = 0;
  #closing = new AbortController();

  /** @param {(query: Query) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** It fires with the reason in words. */
  get closed() {
    return this.#closing.signal;
  }

  /** @param {Json} request @returns {Promise<Json>} */
  ask(request) {
    const answered = new AbortController();
    return new Promise((resolve) =>
      this.#open("ask", request, answered.signal, (answer) => {
        answered.abort();
        resolve(answer);
      }),
    );
  }

  /** @type {Carrier["listen"]} */
  listen(subscription, signal, hear) {
    if (signal.aborted) return;
    const id = this.#open("follow", subscription, signal, hear);
    signal.addEventListener("abort", () => this.send({ kind: "unfollow", id, text: "" }));
  }

  /** @type {Answer} */
  receive = (id, text) => {
    this.#silent = 0;
    this.#waiting.get(id)?.(JSON.parse(text));
  };

  /** A phone freezes a tab without closing anything, so the other end has to show that it is awake.
   * Pings are counted and not timed, since this tab may have been the frozen one. @param {string} why @param {number} pingMs */
  closeWhenSilent(why, pingMs) {
    this.#pinging = setInterval(() => {
      if (document.hidden) return;
      if (this.#silent++ >= PINGS_MISSED) this.close(why);
      else this.send({ kind: "ping", id: PING, text: "" });
    }, pingMs);
  }

  /** @param {string} why */
  close(why) {
    clearInterval(this.#pinging);
    this.#closing.abort(why);
    for (const hear of [...this.#waiting.values()]) hear(unavailable(why));
    this.#waiting.clear();
  }

  /** @param {Query["kind"]} kind @param {Json} fields @param {AbortSignal} done @param {(message: Json) => void} hear */
  #open(kind, fields, done, hear) {
    const id = ++lastId;
    if (this.closed.aborted) queueMicrotask(() => done.aborted || hear(unavailable(this.closed.reason)));
    else {
      this.#waiting.set(id, hear);
      done.addEventListener("abort", () => this.#waiting.delete(id));
      this.send({ kind, id, text: JSON.stringify(fields) });
    }
    return id;
  }
}

/** A function that gives the same connection until that closes, and then makes another.
 * @param {() => Promise<Connection>} connect */
export function reconnecting(connect) {
  /** @type {Promise<Connection> | undefined} */
  let current;
  const forget = () => {
    current = undefined;
  };

  async function watched() {
    const connection = await connect();
    if (connection.closed.aborted) forget();
    else connection.closed.addEventListener("abort", forget);
    return connection;
  }

  return () => {
    current ??= watched();
    return current;
  };
}

/** A connection that only ever says why it cannot be used. @param {string} why */
export function failed(why) {
  const connection = new Connection(() => {});
  connection.close(why);
  return connection;
}

/** Without reading all of it. @param {string} answer */
export function isRefused(answer) {
  return answer.startsWith('{"error":');
}
