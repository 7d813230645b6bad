// The static site: the same page, with the table in a worker in place of a server.

import "#controls"; // First, so that every other style can override theirs.
import { h } from "preact";
import { openSite } from "#client/site/arrive.ts";
import { inBrowser } from "#client/site/transport.ts";
import { CutLinkScreen, SiteStatus } from "#features/site-status";
import { start } from "./app.tsx";
import { SCREENS } from "./routes.ts";

SCREENS.at = CutLinkScreen;
// site-check.ts may have turned this browser away.
if (!document.getElementById("cannot-start")) {
  openSite();
  start(inBrowser, h(SiteStatus, {}));
}
