// The rest of the game master's page: links, latecomers, and the end of the scene.

import { catalogue } from "../catalogue.js";
import { button, h, toast } from "../dom.js";
import { characterAdder } from "../roster/picker.js";
import { freeName, onRoster, saveToRoster } from "../roster/storage.js";
import { rulesCardButton } from "../screens/rules-card.js";
import { deleteButton } from "../seating/holder.js";
import { foldedLink, linkBox } from "../seating/links.js";
import { call } from "../transport.js";

const CARRY = ["Be game master on another device", "Whoever has this link rules the scene."];

/** @param {SceneClient} client @param {SceneView} scene */
export function latecomers({ keys }, { fighters }) {
  return characterAdder("Bring on another fighter", (character) => {
    const fighter = { bot: catalogue.default_bot, ...character, name: freeName(character.name, fighters) };
    return call("add-fighters", { ...keys.access(), fighters: [fighter] });
  });
}

/** @param {ParticipantView} fighter */
function withHurts({ name, character }) {
  const { bot: _, ...sheet } = onRoster(name) ?? character ?? { name };
  return { ...sheet, injuries: character?.injuries, wounds_taken: character?.wounds_taken };
}

/** @param {SceneView} scene */
export function nextWeek({ fighters }) {
  const boxes = fighters.map(({ name, bot }) =>
    h("input", { type: "checkbox", checked: !bot || Boolean(onRoster(name)) }),
  );
  const keep = async () => {
    const kept = fighters.filter((_, n) => boxes[n].checked);
    await saveToRoster(kept.map(withHurts));
    toast(`Kept on the roster: ${kept.map(({ name }) => name).join(", ") || "nobody"}.`);
  };
  const line = (/** @type {ParticipantView} */ { name, condition }, /** @type {number} */ n) =>
    h("label", { class: "check" }, boxes[n], h("span", {}, h("bdi", {}, name), `: ${condition}`));
  return h(
    "section",
    { class: "box stack", "aria-label": "For next week" },
    h("h2", {}, "For next week"),
    h("div", {}, fighters.map(line)),
    h("div", { class: "buttons" }, button("Keep on the roster", keep, { class: "primary" })),
  );
}

/** @param {SceneClient} client @param {SceneView} scene @param {Addresses} network */
export function gmTools({ id, keys }, { watch, ended, title, rules, options }, network) {
  const end = async () => {
    if (!confirm("End the scene? Any duel that is still being fought ends with no winner.")) return;
    await call("end-scene", keys.access());
    scrollTo(0, 0);
  };
  const spectators = linkBox(network, `scene-key/${id}/${watch}`, "Link for spectators");
  return [
    spectators && [h("h2", {}, "Spectators"), spectators],
    foldedLink(network, `scene-key/${id}/${keys.stored.gm}`, CARRY),
    h(
      "div",
      { class: "buttons" },
      !ended && button("End the scene", end),
      rulesCardButton(() => ({ title, rules, options })),
      deleteButton(keys),
    ),
  ];
}
