// The lab has a worker of its own, so that it never holds up a move. It gives its memory back when idle.

import { Connection, reconnecting } from "./connection.ts";
import { startWorker } from "./starting.ts";

const IDLE_MS = 60_000;

export const lab = reconnecting(async () => {
  let [idle, unanswered] = [0, 0];
  const connection = new Connection(({ kind, id, text }) => {
    clearTimeout(idle);
    unanswered++;
    send({ kind, name: `${id}`, text, sender: "" });
  });
  const send = startWorker("lab", connection.closed, (message) => {
    if (message.event === "stopped") connection.close(`The lab could not run. ${message.why}`);
    if (message.event !== "answer") return;
    if (--unanswered === 0) idle = setTimeout(() => connection.close("The lab is closed."), IDLE_MS);
    connection.receive(Number(message.name), message.text);
  });
  return connection;
});
