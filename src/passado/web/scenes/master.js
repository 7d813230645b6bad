// The rest of the game master's page: links, latecomers, and the end of the scene.

import { button, h, toast } from "../dom.js";
import { characterAdder } from "../roster/picker.js";
import { freeName, onRoster, shelve } from "../roster/shelf.js";
import { cardButton } from "../screens/card.js";
import { linkBox } from "../table/links.js";
import { forget } from "../wallet.js";
import { askScene, forgetScene, sceneKeys } from "./keys.js";
import { boardOf } from "./watch.js";

/** @typedef {import("./fighters.js").Desk} Desk */

export const THUGS_BOT = "bold";

/** @param {Desk} desk @param {Board} board */
export function latecomers({ id, look }, { fighters }) {
  const bringOn = async (/** @type {Character} */ character) => {
    const fighter = { bot: THUGS_BOT, ...character, name: freeName(character.name, fighters) };
    await askScene(id, "/fighters", { body: { fighters: [fighter] } });
    await look();
  };
  return characterAdder("Bring on another fighter", bringOn);
}

/** @param {Part} part */
function withHurts({ name, character }) {
  const { bot: _, ...sheet } = onRoster(name) ?? character ?? { name };
  return { ...sheet, injuries: character?.injuries, wounds_taken: character?.wounds_taken };
}

/** @param {Board} board */
export function nextWeek({ fighters }) {
  const boxes = fighters.map(({ name, bot }) =>
    h("input", { type: "checkbox", checked: !bot || Boolean(onRoster(name)) }),
  );
  const keep = async () => {
    const kept = fighters.filter((_, n) => boxes[n].checked);
    await shelve(kept.map(withHurts));
    toast(`Kept on the roster: ${kept.map(({ name }) => name).join(", ") || "nobody"}.`);
  };
  const line = (/** @type {Part} */ { name, condition }, /** @type {number} */ n) =>
    h("label", { class: "check" }, boxes[n], h("span", {}, h("bdi", {}, name), `: ${condition}`));
  return h(
    "section",
    { class: "box stack", "aria-label": "For next week" },
    h("h2", {}, "For next week"),
    h("div", {}, fighters.map(line)),
    h("div", { class: "buttons" }, button("Keep on the roster", keep, { class: "primary" })),
  );
}

/** @param {Desk} desk @param {Board} board */
export function masterTools({ id, reach, look }, { watch, ended, title, rules, options }) {
  const end = async () => {
    if (!confirm("End the scene? Any duel that is still being fought ends with no winner.")) return;
    await askScene(id, "/end", { body: {} });
    await look();
    scrollTo(0, 0);
  };
  const remove = async () => {
    if (!confirm("Delete this scene and its duels for everyone, for good?")) return;
    const { duels } = await boardOf(id);
    await askScene(id, "", { method: "DELETE" });
    for (const duel of duels) forget(duel.id);
    forgetScene(id);
    location.hash = "#/";
  };
  const spectators = linkBox(reach, `scene-key/${id}/${watch}`, "Link for spectators");
  const own = linkBox(reach, `scene-key/${id}/${sceneKeys(id).gm}`, "The game master's key");
  const warning = h("p", { class: "muted" }, "Whoever has this link rules the scene.");
  return [
    spectators && [h("h2", {}, "Spectators"), spectators],
    own && h("details", {}, h("summary", {}, "Be game master on another device"), warning, own),
    h(
      "div",
      { class: "buttons" },
      !ended && button("End the scene", end),
      cardButton(() => ({ title, rules, options })),
      button("Delete this scene", remove, { class: "quiet danger" }),
    ),
  ];
}
