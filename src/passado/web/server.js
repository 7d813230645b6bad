// Talking to the server. Addresses are relative, so the page works under any path prefix.

export class Refusal extends Error {
  /** @param {number} status @param {string} reason */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/** @typedef {{key?: string, body?: unknown, method?: string}} Call */

/** @param {string} path @param {Call} call */
export async function request(path, { key, body, method = body === undefined ? "GET" : "POST" } = {}) {
  const response = await fetch(path, {
    method,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal(0, "The table cannot be reached. Is Passado still running?");
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(response.status, answer.error ?? `The table answered with error ${response.status}.`);
}

/** @param {string} path @param {Call} call @returns {Promise<Json>} */
export async function ask(path, call = {}) {
  return (await request(path, call)).json();
}

/** @type {Catalogue | undefined} */
let known;

/** @returns {Promise<Catalogue>} */
export async function catalogue() {
  known ??= await ask("ui/catalogue");
  return /** @type {Catalogue} */ (known);
}

const SILENCE_MS = 45_000; // the server speaks at least every 20 seconds

/**
 * Follow a duel, and reconnect whenever the line drops. Returns a function that stops.
 * @param {string} path
 * @param {string} key
 * @param {{snapshot: (snapshot: Snapshot) => void, lost: (why: string) => void, refused: (refusal: Refusal) => void}} on
 */
export function follow(path, key, on) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;
  let failures = 0;

  function connect() {
    /** @type {Passage[]} */
    let story = [];
    socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ key }));
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      expectWord();
      if (message.error) {
        socket.onclose = ({ code }) => closedWith(new Refusal(code - 4000, message.error));
      } else if (message.story) {
        failures = 0;
        story = [...story.slice(0, message.story_from), ...message.story];
        on.snapshot({ ...message, story });
      }
    };
    expectWord();
  }

  // A phone that has slept, or changed networks, keeps a socket that looks open and is dead.
  function expectWord() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  /** @param {Refusal} refusal */
  function closedWith(refusal) {
    if (![403, 404].includes(refusal.status)) return retry(refusal);
    stop();
    on.refused(refusal);
  }

  /** @param {unknown} [cause] */
  function retry(cause) {
    stop();
    on.lost(cause instanceof Refusal ? cause.message : "The connection is lost.");
    timer = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000));
  }

  function stop() {
    clearTimeout(timer);
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  connect();
  return stop;
}
