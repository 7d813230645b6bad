// Whether the table is open to guests. It opens when someone invites, and again when they are expected back.

import { read, write } from "#client/storage.ts";
import { unavailable } from "#client/transport.ts";
import { messageOf } from "#controls";
import { type Accept, welcomeGuests } from "./guests.ts";
import { ownIdentity } from "./identity.ts";
import { enterRoom, requireWebRtc } from "./rooms.ts";
import { report, tableStatus } from "./status.ts";

const ITEM = "sharing";
const EVENING_MS = 12 * 3600_000;
const IDS_KEPT = 200;

/** Guests are expected until then, and whenever the host opens a duel or scene that one of them has followed. */
const expected = (): { until: number; ids: string[] } => ({ until: 0, ids: [], ...read(ITEM) });

function expect(...ids: string[]) {
  write(ITEM, {
    until: Date.now() + EVENING_MS,
    ids: [...new Set([...ids, ...expected().ids])].slice(0, IDS_KEPT),
  });
}

function warnBeforeLeaving(event: BeforeUnloadEvent) {
  // Trystero leaves its rooms at this event, even if the host then stays. This listener was added before its own.
  event.stopImmediatePropagation();
  if (tableStatus.value.sharing?.guests) event.preventDefault();
}

export class Sharing {
  #opening?: Promise<Refusal | null>;
  #closing = new AbortController();

  constructor(
    private accept: Accept,
    tableClosed: AbortSignal,
  ) {
    tableClosed.addEventListener("abort", () => this.#close());
    addEventListener("beforeunload", warnBeforeLeaving, { signal: tableClosed });
    if (expected().until > Date.now()) this.#open();
  }

  /** Sees what this browser's tabs ask and follow, and answers the calls that are about sharing. */
  consider({ call, id }: Json): Promise<unknown> | undefined {
    if (call === "share") return this.#open().then((refusal) => refusal ?? expect() ?? null);
    if (call === "stop-sharing") return Promise.resolve(this.#stop() ?? null);
    if (!call && expected().ids.includes(id)) this.#open();
  }

  #open() {
    this.#opening ??= this.#enter().then(
      () => null,
      (error) => {
        this.#close();
        return unavailable(messageOf(error));
      },
    );
    return this.#opening;
  }

  async #enter() {
    requireWebRtc();
    this.#closing = new AbortController();
    const { signal } = this.#closing;
    const identity = await ownIdentity();
    let sharing = { guests: 0, hasRelay: true, isBlocked: false };
    const change = (news: Partial<typeof sharing>) => {
      sharing = { ...sharing, ...news };
      if (!signal.aborted) report({ sharing, gaveWay: false });
    };
    const room = await enterRoom(identity.secret, "table", signal, change);
    const count = (guests: number) =>
      change({ guests, ...(guests > sharing.guests && { isBlocked: false }) });
    const on = { count, followed: expect, copyFound: () => this.#stop(true) };
    welcomeGuests(room, this.accept, identity, on, signal);
    change({});
  }

  #close() {
    this.#closing.abort();
    this.#opening = undefined;
    report({ sharing: undefined });
  }

  #stop(gaveWay = false) {
    write(ITEM, null);
    this.#close();
    report({ gaveWay });
  }
}
