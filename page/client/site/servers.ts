// The servers outside the site that bring browsers together. Only rooms.ts and checkup.ts contact them.

// Browsers meet only on a relay that both list, and a host may be on an old release: see docs/publishing.md.
import usual from "./servers.json";

const SETTINGS = "connections.json";

function offline(): never {
  throw new Error("This device is offline, and playing with friends needs a connection.");
}

/** The publisher's choice. If it cannot be read, nobody else's are tried in their place. */
export async function readServers(): Promise<{ relays: string[]; iceServers: RTCIceServer[] }> {
  const response = await fetch(SETTINGS, { cache: "no-cache" }).catch(offline);
  try {
    const { relays, stun, turn } = await response.json();
    const isSound = (relays ?? []).every((url: string) => /^wss?:$/.test(new URL(url).protocol));
    if (!isSound) throw new RangeError();
    const iceServers = [...(stun ?? usual.stun).map((urls: string) => ({ urls })), ...(turn ?? [])];
    new RTCPeerConnection({ iceServers }).close(); // It throws at a malformed server, and contacts none.
    return { relays: relays?.length ? relays : usual.relays, iceServers };
  } catch {
    throw new Error(
      `This site's ${SETTINGS} is missing or has a mistake in it. Tell whoever publishes the site.`,
    );
  }
}

/**
 * Trystero asks a relay for messages `since` this device's time, so a clock that is fast hides them all.
 * A `limit` of 0 asks for only new ones with no clock.
 */
function withoutClock(text: string) {
  const [type, name, ...filters] = JSON.parse(text);
  if (type !== "REQ") return text;
  return JSON.stringify([type, name, ...filters.map(({ since, ...rest }: Json) => ({ ...rest, limit: 0 }))]);
}

const PlainSocket = WebSocket;

/** It takes no sockets but the global ones, which the site uses for nothing else. */
export function loadTrystero() {
  self.WebSocket = class extends PlainSocket {
    send(text: string) {
      super.send(withoutClock(text));
    }
  };
  return import("trystero").catch(offline);
}
