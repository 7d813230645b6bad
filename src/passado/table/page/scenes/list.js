// The home page's corner for game masters, with this browser's scenes.

import { button, h } from "../dom.js";
import { forgetScene, sceneKeys, scenes } from "./keys.js";

const KIT = [
  ["#/new-scene", "Run a scene", "Several duels side by side, with injuries that last."],
  ["#/roster", "Your roster", "Keep characters, or import them from Foundry."],
  ["#/card", "The rules card", "One page to print, for playing with real cards."],
];

/** @param {string} id */
function sceneRow(id) {
  const { title, opened } = sceneKeys(id);
  const when = new Date(opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const drop = () => {
    if (!confirm("Forget this scene? This browser will lose its keys to it.")) return;
    forgetScene(id);
    row.remove();
  };
  const row = h(
    "li",
    {},
    h("a", { href: `#/scene/${id}` }, h("span", {}, h("bdi", {}, title || "A scene"), h("small", {}, when))),
    button("×", drop, { class: "quiet", "aria-label": `Forget ${title}` }),
  );
  return row;
}

export function kit() {
  const rows = scenes().map(sceneRow);
  const tile = (/** @type {string[]} */ [href, name, pitch]) =>
    h("a", { class: "box", href }, h("b", {}, name), h("span", { class: "muted" }, pitch));
  return [
    h("section", {}, h("h2", {}, "For the game master"), h("div", { class: "kit" }, KIT.map(tile))),
    rows.length > 0 && h("section", {}, h("h2", {}, "Your scenes"), h("ul", { class: "duels" }, rows)),
  ];
}
