// Where a host and their guests meet. Public relays introduce the browsers, which then talk by WebRTC.

const SETTINGS = "connections.json";
export const PATIENCE_MS = 15_000;

/** @typedef {import("trystero").Room} Room */

/** The publisher's choice of relays. If it cannot be read, nobody else's are tried in their place. */
async function readSettings() {
  const response = await fetch(SETTINGS, { cache: "no-cache" }).catch(() => {
    throw new Error("This device is offline, and playing with friends needs a connection.");
  });
  try {
    const { relays, stun, turn } = await response.json();
    const stunServers = stun?.map((/** @type {string} */ urls) => ({ urls }));
    const isSound = (relays ?? []).every((/** @type {string} */ url) =>
      /^wss?:$/.test(new URL(url).protocol),
    );
    if (!isSound) throw new RangeError();
    const iceServers = [...(stunServers ?? []), ...(turn ?? [])];
    new RTCPeerConnection({ iceServers }).close(); // It throws at a malformed server, and contacts none.
    return {
      ...(relays?.length && { relayConfig: { urls: relays } }),
      ...(stun ? { rtcConfig: { iceServers } } : { turnConfig: iceServers }),
    };
  } catch {
    throw new Error(
      `This site's ${SETTINGS} is missing or has a mistake in it. Tell whoever publishes the site.`,
    );
  }
}

/** This is the only place where anything outside the site is contacted.
 * @param {string} secret @param {AbortSignal} leaving @param {() => unknown} [blocked] a peer was found, and not reached */
export async function enterRoom(secret, leaving, blocked) {
  const [settings, { joinRoom, getRelaySockets }] = await Promise.all([readSettings(), import("trystero")]);
  leaving.throwIfAborted();
  const room = joinRoom({ appId: "passado", password: secret, ...settings }, secret, {
    onJoinError: blocked,
  });
  leaving.addEventListener("abort", () => room.leave());
  const hasRelay = () =>
    Object.values(getRelaySockets()).some(({ readyState }) => readyState === WebSocket.OPEN);
  return { room, hasRelay };
}

export function requireWebRtc() {
  if (!isSecureContext)
    throw new Error("Playing with friends needs this site's address to begin with https.");
  if (!self.RTCPeerConnection) throw new Error("WebRTC is switched off in this browser. Try another one.");
}

/** Sends to one peer in order. Left to itself, a short message overtakes a long one. */
export class Outbox {
  /** @type {Promise<unknown>} */
  #sent = Promise.resolve();
  length = 0;

  /** @param {import("trystero").MessageAction} action @param {string} target */
  constructor(action, target) {
    this.action = action;
    this.target = target;
  }

  /** @param {string} text @param {import("trystero").JsonValue} metadata */
  send(text, metadata) {
    this.length++;
    const sending = this.#sent.then(() => this.action.send(text, { target: this.target, metadata }));
    this.#sent = sending.catch(() => {}).then(() => this.length--); // A peer who has gone is noticed elsewhere.
  }
}
