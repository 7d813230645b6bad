// The Web Worker. Under the name "lab" it plays out odds, and otherwise it is the table.

import { Disk, FOLDER, ReplacedError } from "./disk.js";
import { startPython } from "./python.js";

const FAULT = JSON.stringify({
  error: "Something went wrong inside Passado. The browser's console says what.",
  kind: "invalid",
  field: [],
});

/** @typedef {[name: string, text: string][]} Answers */
/** @typedef {(message: ToWorker) => Promise<void>} Handler */

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** Python does one thing at a time, and nothing while that is being stored. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** After a step has failed no other runs, and the page starts a new worker. @param {() => unknown} step */
function inTurn(step) {
  queue = queue.then(step);
  queue.catch((error) => tell({ event: "stopped", why: error instanceof ReplacedError ? "" : `${error}` }));
}

/** A fault in Python spoils one call, where a fault in Pyodide spoils the worker.
 * @template T @param {() => T} action @param {T} otherwise */
function surviving(action, otherwise) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && error.name === "PythonError")) throw error;
    console.error(error.message);
    return otherwise;
  }
}

/** @param {import("pyodide/ffi").PyProxy} proxy */
function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

/** @param {import("./python.js").Python} python @returns {Promise<Handler>} */
async function openLab(python) {
  const { answer } = python.pyimport("passado.lab.questions");
  return async ({ name, text }) =>
    tell({ event: "answer", name, text: surviving(() => answer(text), FAULT) });
}

/** @param {import("./python.js").Python} python @returns {Promise<Handler>} */
async function openTable(python) {
  const disk = new Disk();
  await disk.attach(python.FS);
  const table = python.pyimport("passado.site.table").Table(FOLDER);
  /** The duels whose bots are pausing. @type {Set<string>} */
  const pausing = new Set();

  /** Nobody hears of a change before it is stored. @param {Answers} answers */
  async function publish(answers) {
    if (disk.changed) tell({ event: "stored", kept: await disk.save().then(() => true, unlessReplaced) });
    for (const [name, text] of [...surviving(() => taken(table.news()), []), ...answers])
      tell({ event: "answer", name, text });
    for (const [id, seconds] of taken(table.bots_due())) {
      if (!pausing.has(id)) setTimeout(() => inTurn(() => playBot(id)), seconds * 1000);
      pausing.add(id);
    }
  }

  /** @param {string} id */
  function playBot(id) {
    pausing.delete(id);
    surviving(() => table.play_bot(id), undefined);
    return publish([]);
  }

  /** @param {ToWorker} message @returns {string | undefined} */
  function perform({ kind, name, text, sender }) {
    if (kind === "ask") return table.ask(text, sender);
    return kind === "follow" ? table.follow(name, text, sender) : table.unfollow(name);
  }

  tell({ event: "ready" });
  return (message) => {
    const answer = surviving(() => perform(message), FAULT);
    return publish(answer ? [[message.name, answer]] : []);
  };
}

/** @param {unknown} error */
function unlessReplaced(error) {
  if (error instanceof ReplacedError) throw error;
  return false;
}

/** @type {Handler} */
let handle;

inTurn(async () => {
  if (self.name === "lab") handle = await openLab(await startPython());
  else handle = await openTable(await startPython((share) => tell({ event: "progress", share })));
});
addEventListener("message", ({ data }) => inTurn(() => handle(data)));
