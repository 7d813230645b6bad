// A page's end of its way to a table: in this tab's worker, in another tab, or in a friend's browser.

import { unavailable } from "#client/transport.ts";

const PING = 0;
const PINGS_MISSED = 3;
/** The time that a table which is awake has to answer a ping. */
export const ANSWER_MS = 2500;

/** Counted across connections, since a table that wakes may still answer what an earlier one asked. */
let lastId = PING;

export class Connection {
  /** What is waiting for answers, by id. */
  #waiting: Map<number, (message: Json) => void> = new Map();
  #silent = 0;
  #pinging = 0;
  #closing = new AbortController();

  constructor(private send: (query: Query) => void) {}

  /** It fires with the reason in words. */
  get closed() {
    return this.#closing.signal;
  }

  ask(request: Json): Promise<Json> {
    const answered = new AbortController();
    return new Promise((resolve) =>
      this.#open("ask", request, answered.signal, (answer) => {
        answered.abort();
        resolve(answer);
      }),
    );
  }

  listen(subscription: Follow, signal: AbortSignal, hear: (message: Json) => void) {
    if (signal.aborted) return;
    const id = this.#open("follow", subscription, signal, hear);
    signal.addEventListener("abort", () => this.send({ kind: "unfollow", id, text: "" }));
  }

  receive: Answer = (id, text) => {
    this.#silent = 0;
    this.#waiting.get(id)?.(JSON.parse(text));
  };

  /**
   * A phone freezes a tab without closing anything, so the other end has to show that it is awake.
   * Pings are counted and not timed, since this tab may have been the frozen one.
   */
  closeWhenSilent(why: string, pingMs: number) {
    this.#pinging = setInterval(() => {
      if (document.hidden) return;
      if (this.#silent++ >= PINGS_MISSED) this.close(why);
      else this.send({ kind: "ping", id: PING, text: "" });
    }, pingMs);
  }

  isAnswered() {
    const late = AbortSignal.timeout(ANSWER_MS);
    return new Promise<boolean>((resolve) => {
      late.addEventListener("abort", () => resolve(false));
      this.#open("ping", null, late, (answer) => resolve(answer === null));
    });
  }

  close(why: string) {
    clearInterval(this.#pinging);
    this.#closing.abort(why);
    for (const hear of [...this.#waiting.values()]) hear(unavailable(why));
    this.#waiting.clear();
  }

  #open(kind: Query["kind"], fields: Json, done: AbortSignal, hear: (message: Json) => void) {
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

/** A function that gives the same connection until that closes, and then makes another. */
export function reconnecting(connect: () => Promise<Connection>) {
  let current: Promise<Connection> | undefined;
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

/** A connection that only ever says why it cannot be used. */
export function failed(why: string) {
  const connection = new Connection(() => {});
  connection.close(why);
  return connection;
}

/** Without reading all of it. */
export function saysRefusal(answer: string) {
  return answer.startsWith('{"error":');
}
