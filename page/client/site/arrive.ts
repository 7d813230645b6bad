// What the site does with each address, before its screen is drawn.

import { effect } from "@preact/signals";
import { hostKey, keepHostKey } from "#client/keys.ts";
import { followPost } from "#client/post.ts";
import { movesUnkept } from "#client/storage.ts";
import { noteRecovery } from "#controls";
import { hasBeenGuest, roomOfRoute, takeLink } from "./directory.ts";
import { isHome, workOffline } from "./offline.ts";
import { tableStatus } from "./status.ts";
import { ownTable } from "./tabs.ts";
import { stayOnlyIn } from "./transport.ts";

/** Python starts while the visitor reads, unless they are a guest, or have not yet tapped a blog post's frame. */
function arrive() {
  takeLink();
  followPost();
  stayOnlyIn(roomOfRoute());
  if (roomOfRoute() || /^#\/(embed|at)\//.test(location.hash)) return;
  if (isHome() && !hostKey() && hasBeenGuest()) return;
  if (!hostKey()) keepHostKey("this browser"); // Its own table asks for no particular key.
  ownTable();
}

export function openSite() {
  workOffline();
  effect(() => {
    movesUnkept.value = Boolean(tableStatus.value.isUnkept);
  });
  addEventListener("hashchange", arrive, { capture: true });
  addEventListener("online", noteRecovery);
  addEventListener("pagehide", () => stayOnlyIn(null));
  addEventListener("pageshow", ({ persisted }) => persisted && arrive());
  arrive();
}
