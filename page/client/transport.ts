// The page's only way to the referee: no screen knows whether that is a server, a worker or a friend's tab.

import { noteRecovery } from "#controls";

export type Request = { call: keyof Calls; [field: string]: Json };

export type Finding = { isGood: boolean; text: string };

/** Takes the page's messages to a referee. Whatever goes wrong on the way comes back as a `Refusal`. */
export interface Transport {
  /** Whether this is the static site, where the browser has a table of its own. */
  isSite: boolean;
  /** A route, with whatever else another device needs to find this table. */
  inviting(route: string): string;
  /** On the static site, the most that a first duel downloads. */
  firstDuelBytes?: number;
  /** On the static site, whether friends could reach this browser. */
  testConnection?: () => Promise<Finding[]>;
  ask(request: Request): Promise<Json>;
  listen(subscription: Follow, signal: AbortSignal, hear: (message: Json) => void): void;
}

/** An entry point sets it, before any screen is drawn. */
export let transport: Transport;

export function setTransport(chosen: Transport) {
  transport = chosen;
}

/** Why the static site does not ask after a duel whose screen is not open. */
export const AT_A_FRIENDS = "At a friend's table";

export function unavailable(error: string): Refusal {
  return { error, kind: "unavailable", field: [] };
}

export class RefusedError extends Error {
  kind: Refusal["kind"];
  field: Refusal["field"];

  constructor({ error, kind, field }: Refusal) {
    super(error);
    this.kind = kind;
    this.field = field;
  }
}

export function isRefused(error: unknown, ...kinds: Refusal["kind"][]): error is RefusedError {
  return error instanceof RefusedError && kinds.includes(error.kind);
}

function isRefusal(message: Json): message is Refusal {
  return typeof message?.error === "string" && "kind" in message;
}

/** A token for each call that has had no answer yet. The same call, tapped or tried again, is then done once. */
const unanswered = new Map<string, string>();

export async function call<Name extends keyof Calls>(
  name: Name,
  fields: Calls[Name]["fields"],
): Promise<Calls[Name]["reply"]> {
  const intention = JSON.stringify([name, fields]);
  const once = unanswered.get(intention) ?? crypto.getRandomValues(new Uint32Array(3)).join("-");
  unanswered.set(intention, once);
  const answer = await transport.ask({ call: name, once, ...fields });
  if (!(isRefusal(answer) && answer.kind === "unavailable")) unanswered.delete(intention);
  if (isRefusal(answer)) throw new RefusedError(answer);
  return answer;
}

/**
 * Hears a view after every change, until `signal` fires or the key is refused. After any other refusal it tries
 * again: a lost connection comes back, and so may a duel, from a backup.
 */
export function follow<View>(
  subscription: Follow,
  signal: AbortSignal,
  on: { view: (view: View) => void; refused: (refusal: Refusal) => void },
) {
  let attempt = new AbortController();
  let [timer, failures] = [0, 0];

  function connect() {
    attempt = new AbortController();
    transport.listen(subscription, attempt.signal, receive);
  }

  function receive(message: View | Refusal) {
    if (!isRefusal(message)) {
      if (failures) noteRecovery();
      failures = 0;
      return on.view(message);
    }
    stop();
    if (message.kind !== "wrong-key") timer = setTimeout(connect, Math.min(250 * 2 ** failures++, 3000));
    on.refused(message);
  }

  function stop() {
    clearTimeout(timer);
    attempt.abort();
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", stop);
  connect();
}
