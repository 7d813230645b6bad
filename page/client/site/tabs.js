// One tab has the table, and the others reach it there, so that no two can tell different stories.

import { Connection, reconnecting } from "./connection.js";
import { noteStorage } from "./status.js";
import { MOVED, Table } from "./table.js";

const LOCK = "passado.table";
const PING_MS = 1000;
const ANSWER_MS = 2500;

/** @typedef {{from: string, to?: string, query?: Query, answer?: [number, string], say?: "who" | "here" | "bye" | "not-kept"}} Note */

const channel = new BroadcastChannel(LOCK);
const newName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {Note} note */
const post = (note) => channel.postMessage(note);

/** @param {string} me @param {AbortSignal} signal @param {(note: Note) => unknown} hear */
function listen(me, signal, hear) {
  channel.addEventListener("message", ({ data }) => (data.to ?? me) === me && hear(data), { signal });
}

export const ownTable = reconnecting(async () => {
  const lock = await takeLock({ ifAvailable: true });
  if (lock) return serve(lock);
  // A tab that does not answer is frozen, as a phone's background tabs are.
  return (await visit()) ?? serve(await takeLock({ steal: true }));
});

/** Abort the result to let the lock go. It is aborted if the lock is stolen. There is none where another tab has
 * it, or where the browser gives no locks: asking around must do then.
 * @param {LockOptions} options @returns {Promise<AbortController | null>} */
function takeLock(options) {
  const held = new AbortController();
  const released = new Promise((resolve) => held.signal.addEventListener("abort", resolve));
  return new Promise((resolve) => {
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve(lock && held);
      return lock && released;
    };
    (navigator.locks?.request(LOCK, options, hold) ?? Promise.reject()).catch(() => {
      resolve(null);
      held.abort();
    });
  });
}

/** Open the table in this tab. @param {AbortController | null} lock */
function serve(lock) {
  const [me, table] = [newName(), new Table()];
  /** @type {Map<string, Session>} */
  const visitors = new Map();
  listen(me, table.closed, ({ from, query, say }) => {
    if (query) visitors.get(from)?.receive(query);
    if (say === "bye") visitors.get(from)?.close();
    if (say !== "who") return;
    const session = table.accept((...answer) => post({ from: me, to: from, answer }));
    visitors.set(from, session);
    post({ from: me, to: from, say: "here" });
  });
  addEventListener("not-kept", () => post({ from: me, say: "not-kept" }), { signal: table.closed });
  const session = table.accept((id, text) => connection.receive(id, text));
  /** @type {Connection} */
  const connection = new Connection(session.receive);
  lock?.signal.addEventListener("abort", () => table.close(MOVED));
  table.closed.addEventListener("abort", () => {
    lock?.abort();
    post({ from: me, say: "bye" });
    connection.close(table.closed.reason);
  });
  return connection;
}

/** Connect to the tab that has the table, if one answers. @returns {Promise<Connection | null>} */
function visit() {
  const me = newName();
  let table = "";
  const connection = new Connection((query) => post({ from: me, to: table, query }));
  const signal = connection.closed;
  const leave = () => connection.close(MOVED);
  signal.addEventListener("abort", () => post({ from: me, say: "bye" }));
  addEventListener("pagehide", leave, { signal });
  return new Promise((resolve) => {
    const giveUp = setTimeout(leave, ANSWER_MS);
    signal.addEventListener("abort", () => resolve(null));
    listen(me, signal, ({ from, answer, say }) => {
      if (say === "here" && !table) {
        table = from;
        clearTimeout(giveUp);
        connection.closeWhenSilent(MOVED, PING_MS);
        resolve(connection);
      }
      if (from !== table) return;
      if (answer) connection.receive(...answer);
      if (say === "not-kept") noteStorage(false);
      if (say === "bye") leave();
    });
    post({ from: me, say: "who" });
  });
}
