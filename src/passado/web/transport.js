// The page's only way to the referee: no screen knows whether that is a server, a worker or a friend's tab.

import { overHttp } from "./http.js";

/** Why the static site does not ask after a duel whose screen is not open. */
export const AT_A_FRIENDS = "At a friend's table";

let carrier = overHttp;

/** The static site brings its own, before any screen is made. @param {Carrier} other */
export function useCarrier(other) {
  carrier = other;
}

export function isStaticSite() {
  return carrier !== overHttp;
}

/** The link that brings another device to a screen of this table. @param {Addresses} network @param {string} route */
export function guestLink({ urls }, route) {
  return `${urls[0]}#/${carrier.inviting(route)}`;
}

/** Where an iframe plays a set-up. An installed table lets nobody frame it. @param {string} parts */
export function embedUrl(parts) {
  return isStaticSite() ? `${location.origin}${location.pathname}#/embed/${parts}` : null;
}

export class RefusedError extends Error {
  /** @param {Pick<Refusal, "error" | "kind"> & Partial<Refusal>} refusal */
  constructor({ error, kind, field = [] }) {
    super(error);
    this.kind = kind;
    this.field = field;
  }
}

/** @param {Json} message @returns {message is Refusal} */
function isRefusal(message) {
  return typeof message?.error === "string" && "kind" in message;
}

/** A token for each call that has had no answer yet. The same call, tapped or tried again, is then done once.
 * @type {Map<string, string>} */
const unanswered = new Map();

/**
 * @template {keyof Calls} Name
 * @param {Name} name @param {Calls[Name]["fields"]} fields @returns {Promise<Calls[Name]["reply"]>}
 */
export async function call(name, fields) {
  const intention = JSON.stringify([name, fields]);
  const once = unanswered.get(intention) ?? crypto.getRandomValues(new Uint32Array(3)).join("-");
  unanswered.set(intention, once);
  const answer = await carrier.ask({ call: name, once, ...fields });
  if (!(isRefusal(answer) && answer.kind === "unavailable")) unanswered.delete(intention);
  if (isRefusal(answer)) throw new RefusedError(answer);
  return answer;
}

/**
 * Be sent a view after every change, until `signal` fires or the refusal is final. A lost connection is made anew.
 * @template {Snapshot | SceneView} View
 * @param {Follow} subscription @param {AbortSignal} signal
 * @param {{view: (view: View) => void, lost: (why: string) => void, refused: (refusal: Refusal) => void}} on
 */
export function follow(subscription, signal, on) {
  let attempt = new AbortController();
  let [timer, failures] = [0, 0];

  function connect() {
    attempt = new AbortController();
    carrier.listen(subscription, attempt.signal, receive);
  }

  /** @param {View | Refusal} message */
  function receive(message) {
    if (!isRefusal(message)) {
      failures = 0;
      return on.view(message);
    }
    stop();
    if (message.kind === "wrong-key" || message.kind === "not-found") return on.refused(message);
    timer = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000));
    on.lost(message.error);
  }

  function stop() {
    clearTimeout(timer);
    attempt.abort();
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", stop);
  connect();
}
