// The static site: the same page, with the table in a worker in place of a server.

import "#controls"; // First, so that every other style can override theirs.
import { h } from "preact";
import { openSite } from "#client/site/arrive.ts";
import { inBrowser } from "#client/site/transport.ts";
import { CutLinkScreen, SiteStatus } from "#features/site-status";
import { start } from "./app.tsx";
import { isRecent } from "./recent.ts";
import { SCREENS } from "./routes.ts";

SCREENS.at = CutLinkScreen;
// site-check.ts tells any other browser why not.
if (isRecent) {
  openSite();
  start(inBrowser, h(SiteStatus, {}));
}
