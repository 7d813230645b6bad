// The lab has a worker of its own, so that it never holds up a move. It gives its memory back when idle.

import { Connection, reconnecting } from "./connection.ts";

const IDLE_MS = 60_000;

export const lab = reconnecting(async () => {
  const worker = new Worker(BUILD.worker, { type: "module", name: "lab" });
  let [idle, unanswered] = [0, 0];
  const connection = new Connection(({ kind, id, text }) => {
    clearTimeout(idle);
    unanswered++;
    worker.postMessage({ kind, name: `${id}`, text, sender: "" } satisfies ToWorker);
  });
  const stop = () => connection.close("The lab could not run. Check your connection, and try again.");
  worker.onerror = stop;
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.event === "stopped") stop();
    if (data.event !== "answer") return;
    if (--unanswered === 0) idle = setTimeout(stop, IDLE_MS);
    connection.receive(Number(data.name), data.text);
  };
  connection.closed.addEventListener("abort", () => worker.terminate());
  return connection;
});
