// The Web Worker. Under the name "lab" it plays out odds, and otherwise it is the table.

import type { PyProxy } from "pyodide/ffi";
import { Disk, FOLDER, ReplacedError } from "./disk.ts";
import { type Python, startPython } from "./python.ts";

const FAULT = JSON.stringify({
  error: "Something went wrong inside Passado. The browser's console says what.",
  kind: "invalid",
  field: [],
});

type Answers = [name: string, text: string][];
type Handler = (message: ToWorker) => Promise<void>;

const tell = (message: FromWorker) => postMessage(message);

/** Python does one thing at a time, and nothing while that is being stored. */
let queue: Promise<unknown> = Promise.resolve();

/** After a step has failed no other runs, and the page starts a new worker. */
function inTurn(step: () => unknown) {
  queue = queue.then(step);
  queue.catch((error) => tell({ event: "stopped", why: error instanceof ReplacedError ? "" : `${error}` }));
}

/** A fault in Python spoils one call, where a fault in Pyodide spoils the worker. */
function surviving<T>(action: () => T, otherwise: T) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && error.name === "PythonError")) throw error;
    console.error(error.message);
    return otherwise;
  }
}

function taken(proxy: PyProxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

async function openLab(python: Python): Promise<Handler> {
  const { answer } = python.pyimport("passado.lab.questions");
  return async ({ name, text }) =>
    tell({ event: "answer", name, text: surviving(() => answer(text), FAULT) });
}

async function openTable(python: Python): Promise<Handler> {
  const disk = new Disk();
  await disk.attach(python.FS);
  const table = python.pyimport("passado.site.table").Table(FOLDER);
  /** The duels whose bots are pausing. */
  const pausing = new Set<string>();

  /** Nobody hears of a change before it is stored. */
  async function publish(answers: Answers) {
    if (disk.changed) tell({ event: "stored", kept: await disk.save().then(() => true, unlessReplaced) });
    for (const [name, text] of [...surviving(() => taken(table.news()), []), ...answers])
      tell({ event: "answer", name, text });
    for (const [id, seconds] of taken(table.bots_due())) {
      if (!pausing.has(id)) setTimeout(() => inTurn(() => playBot(id)), seconds * 1000);
      pausing.add(id);
    }
  }

  function playBot(id: string) {
    pausing.delete(id);
    surviving(() => table.play_bot(id), undefined);
    return publish([]);
  }

  function perform({ kind, name, text, sender }: ToWorker): string | undefined {
    if (kind === "ask") return table.ask(text, sender);
    return kind === "follow" ? table.follow(name, text, sender) : table.unfollow(name);
  }

  tell({ event: "ready" });
  return (message) => {
    const answer = surviving(() => perform(message), FAULT);
    return publish(answer ? [[message.name, answer]] : []);
  };
}

function unlessReplaced(error: unknown) {
  if (error instanceof ReplacedError) throw error;
  return false;
}

let handle: Handler;

inTurn(async () => {
  if (self.name === "lab") handle = await openLab(await startPython());
  else handle = await openTable(await startPython((share) => tell({ event: "progress", share })));
});
addEventListener("message", ({ data }) => inTurn(() => handle(data)));
