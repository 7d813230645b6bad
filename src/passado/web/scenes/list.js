// The home page's corner for game masters, with this browser's scenes.

import { h } from "../dom.js";
import { keptRow } from "../rows.js";
import { forgetScene, sceneKeys, scenes } from "./keys.js";

const KIT = [
  ["#/new-scene", "Run a scene", "Several duels side by side, with injuries that last."],
  ["#/roster", "Your roster", "Keep characters, or import them from Foundry."],
  ["#/card", "The rules card", "One page to print, for playing with real cards."],
];

export function kit() {
  const rows = scenes().map((id) => keptRow("scene", id, sceneKeys(id), forgetScene));
  const tile = (/** @type {string[]} */ [href, name, pitch]) =>
    h("a", { class: "box", href }, h("b", {}, name), h("span", { class: "muted" }, pitch));
  return [
    h("section", {}, h("h2", {}, "For the game master"), h("div", { class: "kit" }, KIT.map(tile))),
    rows.length > 0 && h("section", {}, h("h2", {}, "Your scenes"), h("ul", { class: "duels" }, rows)),
  ];
}
