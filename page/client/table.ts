// The table as a whole: what this browser may do there, and where others can reach it.

import { effect, type Signal, signal, untracked } from "@preact/signals";
import { recoveries } from "#controls";
import { hostKey } from "./keys.ts";
import { call, follow, transport } from "./transport.ts";

/** It is loaded before any screen is drawn. */
export const table = signal() as Signal<TableView>;

export async function loadTable() {
  table.value = await call("table", {});
}

/** The host is told of every change. Anyone else asks again after a lost connection, and on coming back to the tab. */
export function followTable() {
  const askAgain = () => document.hidden || loadTable().catch(() => {});
  const view = (seen: TableView) => {
    table.value = seen;
  };
  effect(() => {
    const [key, following] = [hostKey(), new AbortController()];
    if (key)
      untracked(() => follow({ of: "table", id: "", key }, following.signal, { view, refused: askAgain }));
    return () => following.abort();
  });
  recoveries.subscribe((count) => count && askAgain());
  addEventListener("visibilitychange", askAgain);
}

export const thisPage = () => location.origin + location.pathname;

/** The addresses at which another device can reach the table, the likeliest first. */
export function guestUrls() {
  const { network } = table.value;
  const onThisMachine = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  // An address that brought this browser here from afar is known to work.
  return network?.public || onThisMachine || transport.isSite ? (network?.urls ?? []) : [thisPage()];
}

/** The link that brings another device to a screen of this table, or null while none could follow it. */
export function guestLink(route: string) {
  const [url] = guestUrls();
  return url ? `${url}#/${transport.inviting(route)}` : null;
}
