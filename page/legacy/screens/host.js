// For whoever started Passado: sharing, the backup, and every duel and scene that the table keeps.

import { backupButtons } from "../backup.js";
import { fill, h } from "../dom.js";
import { loadRoster } from "../roster/storage.js";
import { findNetwork, sharing } from "../seating/links.js";
import { listing } from "../seating/listing.js";
import { hostKey, keepHostKey } from "../storage.js";
import { call } from "../transport.js";

const NO_KEY =
  "Whoever started Passado sees all its duels and scenes here, and can open it to other devices. " +
  "If that is you, follow the host's link, which Passado prints when it starts.";

/** The host's link. The key leaves the address bar, and the roster comes back from the database. @param {string} key */
async function takeKey(key) {
  keepHostKey(key);
  await loadRoster();
  location.replace("#/");
  return h("div");
}

/** @param {string} title @param {Child[]} children */
function box(title, ...children) {
  return h("section", { class: "box stack", "aria-label": title }, h("h2", {}, title), children);
}

async function sharingBox() {
  const body = h("div", { class: "stack" });
  const draw = async () => {
    const network = await findNetwork();
    const addresses = network.public ? [] : network.urls;
    fill(body, sharing(network, draw), ...addresses.map((url) => h("p", { class: "muted" }, url)));
  };
  await draw();
  return box("Who can reach it", body);
}

/** A key from another database, which was once at this address, is none. @param {string} host */
function kept(host) {
  return call("host-list", { host }).catch((error) => {
    if (error.kind !== "wrong-key") throw error;
  });
}

/** @type {ScreenMaker} */
export async function hostScreen([key], leaving) {
  if (key) return takeKey(key);
  const all = hostKey() && (await kept(hostKey()));
  const backup = all
    ? "One file with every duel and scene, your roster, your keys and your progress. Restoring only adds."
    : "One file with your roster, your keys and your progress. Restoring only adds.";
  document.title = "Your table · Passado";
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Your table"),
    all ? await sharingBox() : h("p", { class: "note" }, NO_KEY),
    box("Backup", h("p", {}, backup), backupButtons(all ? hostKey() : null)),
    all ? box("Duels and scenes", listing(hostKey(), all, leaving)) : null,
  );
}
