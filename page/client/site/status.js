// What the site says of itself, whatever the screen: loading, guests, and storage that keeps nothing.

import { button, fill, h } from "#legacy/dom.js";

const NOT_KEPT =
  "This browser's storage is blocked or full. You can play on, but new moves, characters and progress " +
  "are lost when this tab is closed or reloaded, unless you save a backup.";

const label = h("span");
const bar = h("progress", { "aria-label": "Loading" });
const loading = h("div", { class: "loading", hidden: true }, label, bar);
const peers = h("div", { class: "peers", role: "status" });
const storage = h("div", { class: "note not-kept unkept", role: "status", hidden: true });
let [saves, wasKept] = [0, true];

document
  .querySelector("main")
  ?.before(h("aside", { class: "site-status", "aria-label": "Status" }, loading, peers, storage));

/** @param {number | null} share of the download, or null once there is nothing to wait for */
export function showProgress(share) {
  loading.hidden = share === null;
  label.textContent = share === 1 ? "The referee is getting ready…" : "Fetching the referee…";
  bar.value = 0.9 * (share ?? 1); // Starting takes a moment too.
}

/** @param {Child[]} children */
export function showPeers(...children) {
  fill(peers, children);
}

/** @param {boolean} kept whether the latest change was stored */
export function noteStorage(kept) {
  // The first save is of the empty table. Firefox puts this to the user, so it waits for something worth keeping.
  if (++saves === 2 && self === top) navigator.storage?.persist?.().catch(() => {});
  if (kept === wasKept) return;
  wasKept = kept;
  storage.hidden = kept;
  const dismiss = () => storage.toggleAttribute("hidden", true);
  fill(storage, h("p", {}, NOT_KEPT), button("OK", dismiss));
  if (!kept) dispatchEvent(new Event("not-kept"));
}
