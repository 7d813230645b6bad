// The static site's own types.

/** Filled in by the build. Paths are from the site's folder, and sizes in bytes. */
declare const BUILD: {
  version: string;
  worker: string;
  pyodide: string;
  lockFile: Json;
  wasm: string;
  standardLibrary: string;
  libraries: string;
  pythonBytes: number;
  /** The most that a first duel downloads. */
  firstDuelBytes: number;
  /** Data that is fetched only when Python needs it, by its name among the libraries. */
  deferred: Record<string, { source: string; isOptional: boolean }>;
  /** The replies that never change, by the name of their call. */
  constants: Record<string, Json>;
};

/** To a table. `text` is a call or a subscription as JSON, and whatever answers it comes with the same `id`. */
interface Query {
  kind: "ask" | "follow" | "unfollow" | "ping";
  id: number;
  text: string;
}

type Answer = (id: number, text: string) => void;

/** A table's end of one connection. */
interface Session {
  /** Its subscriptions, and its calls that have no answer yet. */
  open: Map<number, Query["kind"]>;
  receive(query: Query): void;
  close(): void;
}

/** `name` tells a query from those of all other connections, and `sender` is "" for this browser's tabs. */
type ToWorker = { kind: Query["kind"] | "retry-bots"; name: string; text: string; sender: string };

type FromWorker =
  | { event: "answer"; name: string; text: string }
  | { event: "progress"; share: number }
  | { event: "ready" }
  | { event: "stored"; kept: boolean }
  | { event: "bot-failed"; why: string }
  | { event: "stopped"; why: string };

// Pyodide's types name these two of Node's, which a browser has no use for.
declare module "node:net" {
  type Socket = never;
}
declare module "node:stream/web" {
  type ReadableStream<_> = never;
  type WritableStream<_> = never;
}
