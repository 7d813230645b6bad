// Where a table and its guests meet. Public relays introduce the browsers, which then talk by WebRTC.

import type { JsonValue, MessageAction, Room } from "trystero";

const SETTINGS = "connections.json";
const LARGEST_HELLO = 2000;
export const PATIENCE_MS = 15_000;

/** The publisher's choice of relays. If it cannot be read, nobody else's are tried in their place. */
async function readSettings() {
  const response = await fetch(SETTINGS, { cache: "no-cache" }).catch(() => {
    throw new Error("This device is offline, and playing with friends needs a connection.");
  });
  try {
    const { relays, stun, turn } = await response.json();
    const stunServers = stun?.map((urls: string) => ({ urls }));
    const isSound = (relays ?? []).every((url: string) => /^wss?:$/.test(new URL(url).protocol));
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

/**
 * This is the only place where anything outside the site is contacted.
 * `blocked` is called when a peer was found, and not reached.
 */
export async function enterRoom(secret: string, leaving: AbortSignal, blocked?: () => unknown) {
  const [settings, { joinRoom, getRelaySockets }] = await Promise.all([readSettings(), import("trystero")]);
  leaving.throwIfAborted();
  const room = joinRoom({ appId: "passado", password: secret, ...settings }, secret, {
    onJoinError: blocked,
  });
  leaving.addEventListener("abort", () => room.leave());
  const hasRelay = () =>
    Object.values<WebSocket>(getRelaySockets()).some(({ readyState }) => readyState === WebSocket.OPEN);
  return { room, hasRelay };
}

/** The kinds of message. The table says hello to each newcomer, with its proof. */
export function actionsOf(room: Room) {
  const [hello, queries, answers] = ["hello", "query", "answer"].map((name) => room.makeAction(name));
  hello.onReceive = ({ byteLength }) => byteLength < LARGEST_HELLO;
  return { hello, queries, answers };
}

export function requireWebRtc() {
  if (!isSecureContext)
    throw new Error("Playing with friends needs this site's address to begin with https.");
  if (!self.RTCPeerConnection) throw new Error("WebRTC is switched off in this browser. Try another one.");
}

/** Sends to one peer in order. Left to itself, a short message overtakes a long one. */
export class Outbox {
  #sent: Promise<unknown> = Promise.resolve();
  length = 0;

  constructor(
    private action: MessageAction,
    readonly target: string,
  ) {}

  send(text: string, metadata: JsonValue) {
    this.length++;
    const sending = this.#sent.then(() => this.action.send(text, { target: this.target, metadata }));
    this.#sent = sending.catch(() => {}).then(() => this.length--); // A peer who has gone is noticed elsewhere.
  }
}
