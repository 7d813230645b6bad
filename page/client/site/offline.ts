// The page's side of the service worker: when to install it, and when a new version may take over.

import { computed } from "@preact/signals";
import { tableStatus } from "./status.ts";

export const isHome = () => ["", "#", "#/"].includes(location.hash);

/** Only at the home page, with no guests, and only if the service worker finds no other tab open. */
async function upgradeIfIdle() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting || !isHome() || tableStatus.value.sharing) return;
  waiting.postMessage("take over");
}

/** One that is installed already is asked to store whatever the browser has thrown out of its cache. */
async function storeSite(workers: ServiceWorkerContainer) {
  (await workers.register("service-worker.js")).active?.postMessage("store");
}

export function workOffline() {
  const workers = available();
  if (!workers) return;
  // It stores Python too, so it waits until that has been downloaded: a guest never needs it.
  computed(() => tableStatus.value.isReady).subscribe(
    (isReady) => isReady && storeSite(workers).catch(() => {}),
  );
  if (!workers.controller) return;
  workers.addEventListener("controllerchange", () => location.reload());
  addEventListener("hashchange", upgradeIfIdle);
  upgradeIfIdle();
}

/** A sandboxed frame throws at the very name. */
function available() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
