// The page's only way to the referee: nothing else knows of HTTP or sockets.
// Addresses are relative, so the page works under any path prefix.

const SILENCE_MS = 45_000; // the server speaks at least every 20 seconds

export class RefusedError extends Error {
  /** @param {Refusal} refusal */
  constructor({ error, kind }) {
    super(error);
    this.kind = kind;
  }
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name @param {Calls[Name]["fields"]} fields @returns {Promise<Calls[Name]["reply"]>}
 */
export async function call(name, fields) {
  const unavailable = (/** @type {string} */ error) => new RefusedError({ error, kind: "unavailable" });
  const body = JSON.stringify({ call: name, ...fields });
  const response = await fetch("ui/call", { method: "POST", body }).catch(() => {
    throw unavailable("The table cannot be reached. Is Passado still running?");
  });
  if (response.ok) return response.json();
  const answer = await response.json().catch(() => ({}));
  throw answer.error
    ? new RefusedError(answer)
    : unavailable(`The table answered with error ${response.status}.`);
}

/**
 * Be sent a view after every change, until `signal` fires or the refusal is final. A lost connection is made anew.
 * @template {Snapshot | SceneView} View
 * @param {Follow} subscription @param {AbortSignal} signal
 * @param {{view: (view: View) => void, lost: (why: string) => void, refused: (refusal: Refusal) => void}} on
 */
export function follow(subscription, signal, on) {
  /** @type {WebSocket} */
  let socket;
  let [timer, failures] = [0, 0];

  function connect() {
    socket = new WebSocket(new URL("ui/live", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify(subscription));
    socket.onclose = () => retry();
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    watchForSilence();
  }

  /** @param {View | Refusal} message */
  function receive(message) {
    if (!("error" in message)) {
      failures = 0;
      watchForSilence();
      on.view(message);
    } else if (message.kind === "wrong-key" || message.kind === "not-found") {
      stop();
      on.refused(message);
    } else retry(message.error);
  }

  // A phone that has slept, or changed networks, keeps a socket that looks open and is dead.
  function watchForSilence() {
    clearTimeout(timer);
    timer = setTimeout(() => retry(), SILENCE_MS);
  }

  function retry(why = "The connection is lost.") {
    stop();
    timer = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000));
    on.lost(why);
  }

  function stop() {
    clearTimeout(timer);
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", stop);
  connect();
}
