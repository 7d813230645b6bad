// The Web Worker. Under the name "lab" it plays out odds, and otherwise it is the table.

import { Deferred } from "./deferred.ts";
import { Disk, FOLDER, ReplacedError } from "./disk.ts";
import { causeOf, type Python, startPython, taken } from "./python.ts";

const refusal = (kind: Refusal["kind"], error: string) => JSON.stringify({ error, kind, field: [] });

const FAULT = refusal("invalid", "Something went wrong inside Passado. The browser's console says what.");

type Answers = [name: string, text: string][];
type Handler = (message: ToWorker) => unknown;

const tell = (message: FromWorker) => postMessage(message);
const notLoaded = (error: unknown) => `What the computer has learnt could not be loaded. ${causeOf(error)}`;

/** Python does one thing at a time, and nothing while that is being stored. */
let queue: Promise<unknown> = Promise.resolve();

/** After a step has failed no other runs, and the page starts a new worker. */
function inTurn(step: () => unknown) {
  queue = queue.then(step);
  queue.catch((error) => {
    if (!(error instanceof ReplacedError)) console.error(error);
    tell({ event: "stopped", why: error instanceof ReplacedError ? "" : causeOf(error) });
  });
}

/** A fault in Python spoils one call, where a fault in Pyodide spoils the worker. */
function surviving<T>(action: () => T, otherwise: (error: Error) => T) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && error.name === "PythonError")) throw error;
    console.error(error.message);
    return otherwise(error);
  }
}

/** Calls Python, and again whenever that has turned out to need a file. Other calls go on during the download. */
function answer(data: Deferred, call: unknown[], reply: (text: string) => unknown): unknown {
  const [text, missing] = surviving(
    () => data.attempt(call),
    () => [FAULT, ""],
  );
  if (!missing) return reply(text);
  data.fetch(missing).then(
    () => inTurn(() => answer(data, call, reply)),
    (error) => inTurn(() => reply(refusal("unavailable", `${notLoaded(error)} Then try again.`))),
  );
}

function openLab(python: Python, data: Deferred): Handler {
  const questions = python.pyimport("passado.lab.questions");
  return ({ name, text }) =>
    answer(data, [questions.answer, text], (text) => tell({ event: "answer", name, text }));
}

async function openTable(python: Python, data: Deferred): Promise<Handler> {
  const disk = new Disk();
  await disk.attach(python.FS);
  const table = python.pyimport("passado.site.table").Table(FOLDER);
  /** The duels whose bots are pausing or waiting for a file, and those whose bots have failed. */
  const [waiting, failed] = [new Set<string>(), new Set<string>()];

  /** Nobody hears of a change before it is stored. */
  async function publish(answers: Answers = []) {
    if (disk.changed) tell({ event: "stored", kept: await disk.save().then(() => true, unlessReplaced) });
    const news = surviving<Answers>(
      () => taken(table.news()),
      () => [],
    );
    for (const [name, text] of [...news, ...answers]) tell({ event: "answer", name, text });
    for (const [id, seconds] of taken(table.bots_due())) {
      if (waiting.has(id) || failed.has(id)) continue;
      waiting.add(id);
      setTimeout(() => inTurn(() => playBot(id)), seconds * 1000);
    }
  }

  function playBot(id: string) {
    const giveUp = (why: string) => {
      waiting.delete(id);
      failed.add(id);
      tell({ event: "bot-failed", why });
      return "";
    };
    const missing = surviving(
      () => data.attempt([table.play_bot, id])[1],
      (error) => giveUp(`The computer could not move. ${causeOf(error)}`),
    );
    if (!missing) waiting.delete(id);
    else
      data.fetch(missing).then(
        () => inTurn(() => playBot(id)),
        (error) => giveUp(notLoaded(error)),
      );
    return publish();
  }

  return ({ kind, name, text, sender }) => {
    const reply = (text?: string) => publish(text ? [[name, text]] : []);
    if (kind === "ask") return answer(data, [table.ask, text, sender], reply);
    if (kind === "follow") return answer(data, [table.follow, name, text, sender], reply);
    if (kind === "unfollow") return answer(data, [table.unfollow, name], reply);
    if (kind === "retry-bots") failed.clear();
    return publish();
  };
}

function unlessReplaced(error: unknown) {
  if (error instanceof ReplacedError) throw error;
  return false;
}

let handle: Handler;

async function start(touchPoints: number) {
  const python = await startPython(touchPoints, (share) => tell({ event: "progress", share }));
  handle = await (self.name === "lab" ? openLab : openTable)(python, new Deferred(python));
  tell({ event: "ready" });
}

// The first message is the device's number of touch points.
addEventListener("message", ({ data }) => inTurn(() => (handle ? handle(data) : start(data))));
