// Runs before the site's own script, and in far older browsers, to say why that cannot start.

import { isRecent } from "./recent.ts";

const [tooOld, notLoaded] = document.querySelectorAll<HTMLDialogElement>(".cannot-start");

function offerReload({ target }: Event) {
  if (target instanceof HTMLScriptElement && target.type === "module") notLoaded.show();
}

notLoaded.querySelector("button")?.addEventListener("click", () => location.reload());
if (isRecent) addEventListener("error", offerReload, true);
else tooOld.show?.(); // A browser that knows no dialogs shows it anyway.
