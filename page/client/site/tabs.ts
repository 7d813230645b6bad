// One tab has the table, and the others reach it there, so that no two can tell different stories.

import { ANSWER_MS, Connection, reconnecting } from "./connection.ts";
import { revisions, type TableStatus, tableStatus } from "./status.ts";
import { MOVED, Table } from "./table.ts";

const LOCK = "passado.table";
const PING_MS = 1000;

interface Note {
  from: string;
  to?: string;
  say?: "who" | "here" | "bye";
  query?: Query;
  answer?: [number, string];
  status?: TableStatus;
}

const channel = new BroadcastChannel(LOCK);
const newName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

const post = (note: Note) => channel.postMessage(note);

function listen(me: string, signal: AbortSignal, hear: (note: Note) => unknown) {
  channel.addEventListener("message", ({ data }) => (data.to ?? me) === me && hear(data), { signal });
}

export const ownTable = reconnecting(async () => {
  const connection = await connect();
  connection.listen({ of: "table", id: "", key: "" }, connection.closed, ({ stored, kept }) => {
    if (kept) revisions.value = { stored, kept };
  });
  return connection;
});

export async function stopSharing() {
  await (await ownTable()).ask({ call: "stop-sharing" });
}

/** Starts Python if that has failed, and has the bots that have failed move. */
export async function tryAgain() {
  await (await ownTable()).ask({ call: "retry-bots" });
}

async function connect() {
  const lock = await takeLock({ ifAvailable: true });
  if (lock) return serve(lock);
  // A tab that does not answer is frozen, as a phone's background tabs are.
  return (await joinOtherTab()) ?? serve(await takeLock({ steal: true }));
}

/**
 * Abort the result to let the lock go. It is aborted if the lock is stolen. There is none where another tab has
 * it, or where the browser gives no locks: asking around must do then.
 */
function takeLock(options: LockOptions): Promise<AbortController | null> {
  const held = new AbortController();
  const released = new Promise((resolve) => held.signal.addEventListener("abort", resolve));
  return new Promise((resolve) => {
    const hold = (lock: Lock | null) => {
      resolve(lock && held);
      return lock && released;
    };
    (navigator.locks?.request(LOCK, options, hold) ?? Promise.reject()).catch(() => {
      resolve(null);
      held.abort();
    });
  });
}

/** Open the table in this tab. */
function serve(lock: AbortController | null) {
  const [me, table] = [newName(), new Table()];
  const tabs = new Map<string, Session>();
  listen(me, table.closed, ({ from, query, say }) => {
    if (query) tabs.get(from)?.receive(query);
    if (say === "bye") tabs.get(from)?.close();
    if (say !== "who") return;
    const session = table.accept((...answer) => post({ from: me, to: from, answer }));
    tabs.set(from, session);
    post({ from: me, to: from, say: "here", status: tableStatus.value });
  });
  table.closed.addEventListener(
    "abort",
    tableStatus.subscribe((status) => post({ from: me, status })),
  );
  const session = table.accept((id, text) => connection.receive(id, text));
  const connection: Connection = new Connection(session.receive);
  lock?.signal.addEventListener("abort", () => table.close(MOVED));
  table.closed.addEventListener("abort", () => {
    lock?.abort();
    post({ from: me, say: "bye" });
    connection.close(table.closed.reason);
  });
  return connection;
}

/** Connect to the tab that has the table, if one answers. */
function joinOtherTab(): Promise<Connection | null> {
  const me = newName();
  let table = "";
  const connection = new Connection((query) => post({ from: me, to: table, query }));
  const signal = connection.closed;
  const leave = () => connection.close(MOVED);
  signal.addEventListener("abort", () => {
    post({ from: me, say: "bye" });
    tableStatus.value = {};
  });
  addEventListener("pagehide", leave, { signal });
  return new Promise((resolve) => {
    const giveUp = setTimeout(leave, ANSWER_MS);
    signal.addEventListener("abort", () => resolve(null));
    listen(me, signal, ({ from, answer, say, status }) => {
      if (say === "here" && !table) {
        table = from;
        clearTimeout(giveUp);
        connection.closeWhenSilent(MOVED, PING_MS);
        resolve(connection);
      }
      if (from !== table) return;
      if (answer) connection.receive(...answer);
      if (status) tableStatus.value = status;
      if (say !== "bye") return;
      const wasSharing = tableStatus.value.sharing;
      leave();
      if (wasSharing) ownTable(); // Guests keep the table while any tab is open.
    });
    post({ from: me, say: "who" });
  });
}
