// Sends each of the page's calls to where it belongs: this browser's table, the lab, or a friend's table.

import { computed, effect, signal } from "@preact/signals";
import { hostKey } from "#client/keys.ts";
import { AT_A_FRIENDS, type Request, type Transport } from "#client/transport.ts";
import { noteRecovery } from "#controls";
import { failed } from "./connection.ts";
import { learnFrom, roomOf, roomOfRoute, withRoom } from "./directory.ts";
import { lab } from "./lab.ts";
import { revisions, tableStatus } from "./status.ts";
import { ownTable } from "./tabs.ts";
import { Visit } from "./visit.ts";

/** These need no table in particular. On a friend's screens the friend answers them, which spares the guest Python. */
const FOR_ANY_TABLE: (keyof Calls)[] = ["qr", "looks", "rules-card", "write-duel-file", "write-character"];

/** To the friend whose screen is open. A list of duels on the home page is no reason to contact anyone. */
const visit = signal<Visit | null>(null);

/** Leaves any other room than this friend's. */
export function stayOnlyIn(secret: string | null) {
  if ((visit.value?.secret ?? null) === secret) return;
  visit.value?.leave();
  visit.value = secret ? new Visit(secret) : null;
  noteRecovery(); // So the page asks about the table again.
}

/** The page answers for the table as a whole, so that no screen waits for Python. */
const tableView = computed((): TableView => {
  const shared = Boolean(visit.value || tableStatus.value.sharing);
  const urls = shared ? [location.origin + location.pathname] : [];
  // `public` says that these are the only addresses, even on localhost.
  const network = { urls, public: true, shared, can_share: !shared, can_go_online: false, reopened: false };
  return { is_host: Boolean(hostKey()), may_open: true, anyone: false, network, ...revisions.value };
});

/** The secret of the room that a request is for, or null for this browser's own table. */
function destination({ id, call }: Request) {
  if (FOR_ANY_TABLE.includes(call)) return roomOfRoute();
  return call === "take-over" ? null : roomOf(id);
}

async function connect(secret: string | null) {
  if (!secret) return ownTable();
  return secret === visit.value?.secret ? visit.value.connect() : failed(AT_A_FRIENDS);
}

/** A subscription tries again when it is refused, which would download and start Python over and over. */
function onRestart(then: () => void) {
  const stop = effect(() => {
    if (tableStatus.value.startFailure) return;
    stop();
    queueMicrotask(then);
  });
}

export const inBrowser: Transport = {
  isSite: true,
  inviting: withRoom,
  firstDuelBytes: BUILD.firstDuelBytes,
  testConnection: async () => (await import("./checkup.ts")).testConnection(),

  async ask(request) {
    const { call } = request;
    if (call === "table") return tableView.value;
    if (Object.hasOwn(BUILD.constants, call)) return structuredClone(BUILD.constants[call]);
    if (call === "odds") return (await lab()).ask(request);
    const secret = destination(request);
    const answer = await (await connect(secret)).ask(request);
    if (secret) learnFrom(secret, answer, call);
    return answer;
  },

  async listen(subscription, signal, hear) {
    if (subscription.of === "table") return signal.addEventListener("abort", tableView.subscribe(hear));
    const secret = roomOf(subscription.id);
    (await connect(secret)).listen(subscription, signal, (message) => {
      if (secret) learnFrom(secret, message);
      if (secret || !tableStatus.peek().startFailure) hear(message);
      else onRestart(() => signal.aborted || hear(message));
    });
  },
};
