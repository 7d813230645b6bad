// Reaching an installed table: one route for calls, and a socket for each thing followed.
// Addresses are relative, so the page works under any path prefix.

import { hostKey } from "./keys.ts";
import { type Transport, unavailable } from "./transport.ts";

const SILENCE_MS = 25_000; // the server speaks at least every 20 seconds
// After any of these, a phone may be left with a socket that looks open and is dead.
const DOUBTS = ["online", "visibilitychange", "call-failed"];

export const overHttp: Transport = {
  isSite: false,
  inviting: (route) => route,

  async ask(request) {
    try {
      const headers = hostKey() ? { Authorization: `Bearer ${hostKey()}` } : undefined;
      const response = await fetch("ui/call", { method: "POST", headers, body: JSON.stringify(request) });
      if (response.ok) return await response.json();
      const answer = await response.json().catch(() => ({}));
      return answer.kind
        ? answer
        : unavailable(answer.error ?? `The table answered with error ${response.status}.`);
    } catch {
      dispatchEvent(new Event("call-failed"));
      return unavailable("The table cannot be reached. Is Passado still running?");
    }
  },

  listen(subscription, signal, hear) {
    const lose = () => hear(unavailable("The connection is lost."));
    let socket: WebSocket | undefined;
    let silence = 0;

    function connect() {
      hangUp();
      const fresh = new WebSocket(new URL("ui/live", location.href).href.replace(/^http/, "ws"));
      fresh.onopen = () => fresh.send(JSON.stringify(subscription));
      fresh.onclose = lose;
      fresh.onmessage = ({ data }) => {
        watchForSilence();
        hear(JSON.parse(data));
      };
      socket = fresh;
      watchForSilence();
    }

    function watchForSilence() {
      clearTimeout(silence);
      silence = setTimeout(lose, SILENCE_MS);
    }

    function hangUp() {
      clearTimeout(silence);
      if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
      socket?.close();
    }

    for (const doubt of DOUBTS) addEventListener(doubt, () => document.hidden || connect(), { signal });
    addEventListener("offline", lose, { signal });
    signal.addEventListener("abort", hangUp);
    connect();
  },
};
