// Makes the page the static site, before its first screen is drawn.

import { hostKey, keepHostKey } from "#legacy/storage.js";
import { hasBeenGuest, roomOfRoute, takeLink } from "./directory.js";
import { isHome, workOffline } from "./offline.js";
import { ownTable } from "./tabs.js";

/** Python starts while the visitor reads, unless they are a guest, or have not yet tapped a blog post's frame. */
function arrive() {
  takeLink();
  if (roomOfRoute() || /^#\/(embed|at)\//.test(location.hash)) return;
  if (isHome() && !hostKey() && hasBeenGuest()) return;
  if (!hostKey()) keepHostKey("this browser"); // Its own table asks for no particular key.
  ownTable();
}

workOffline();
addEventListener("hashchange", arrive, { capture: true });
arrive();
