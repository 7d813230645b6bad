// Where a table and its guests meet. Public relays introduce the browsers, which then talk by WebRTC.

import type { JsonValue, MessageAction, Room } from "trystero";
import { loadTrystero, readServers } from "./servers.ts";
import type { Reach } from "./status.ts";

const LARGEST_HELLO = 2000;
const PATIENCE_MS = 15_000;
/** From a peer's first word until the connection stands. Trystero takes 23 seconds to give up. */
const ROUTE_MS = 10_000;
/** A peer who is still there is tried again sooner than this. */
const BLOCKED_MS = 120_000;
/** The name that a guest gives its sessions. Guests connect to each other too, and nothing depends on that. */
const OF_A_GUEST = "s=guest";

/** A kind of connection that says whether it came about, once a peer has been heard through the relays. */
function watchedConnection(isGuest: boolean, tried: (isReached: boolean) => void) {
  return class extends RTCPeerConnection {
    get localDescription() {
      const own = super.localDescription;
      if (!(own && isGuest)) return own;
      return new RTCSessionDescription({ type: own.type, sdp: own.sdp.replace(/^s=.*/m, OF_A_GUEST) });
    }

    setRemoteDescription(peer: RTCSessionDescriptionInit) {
      if (!this.remoteDescription && !(isGuest && peer.sdp?.includes(OF_A_GUEST))) this.#watch();
      return super.setRemoteDescription(peer);
    }

    #watch() {
      const late = setTimeout(tried, ROUTE_MS, false);
      this.addEventListener("connectionstatechange", () => {
        if (this.connectionState !== "connected") return;
        clearTimeout(late);
        tried(true);
      });
    }
  };
}

/** `hear` is told how things stand when a peer turns out to be blocked, and otherwise every 15 seconds. */
export async function enterRoom(
  secret: string,
  role: "table" | "guest",
  leaving: AbortSignal,
  hear: (reach: Reach) => void,
) {
  const [{ relays, iceServers }, { joinRoom, getRelaySockets }] = await Promise.all([
    readServers(),
    loadTrystero(),
  ]);
  leaving.throwIfAborted();
  let blockedUntil = 0;
  const isOpen = ({ readyState }: WebSocket) => readyState === WebSocket.OPEN;
  const tell = () =>
    leaving.aborted ||
    hear({
      hasRelay: Object.values<WebSocket>(getRelaySockets()).some(isOpen),
      isBlocked: Date.now() < blockedUntil,
    });
  const rtcPolyfill = watchedConnection(role === "guest", (isReached) => {
    blockedUntil = isReached ? 0 : Date.now() + BLOCKED_MS;
    if (!isReached) tell();
  });
  const servers = { relayConfig: { urls: relays }, rtcConfig: { iceServers } };
  const room = joinRoom({ appId: "passado", password: secret, rtcPolyfill, ...servers }, secret);
  const telling = setInterval(tell, PATIENCE_MS);
  leaving.addEventListener("abort", () => {
    clearInterval(telling);
    room.leave();
  });
  return room;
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
