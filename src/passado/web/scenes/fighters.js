// Who is in a scene and how they stand, with the game master's say over each.

import { fill, form, h, labelled, whenChanged } from "../dom.js";
import { holderButtons, holderOf } from "../table/holder.js";
import { linkBox } from "../table/links.js";
import { askScene, keepSceneKey, sceneKeys } from "./keys.js";

/** @typedef {{id: string, bots: Catalogue["bots"], reach: import("../table/links.js").Reach, look: () => unknown}} Desk */

/** While a duel lasts, its own table shows the hurts. @param {Part} part */
function standing({ fighting, condition }) {
  const hurt = !fighting && condition !== "unhurt";
  return h("span", { class: hurt ? "hurt" : "muted" }, fighting ? "in a duel" : condition);
}

/** @param {Desk} desk @param {Part} part @param {Rules} rules */
function hurtsForm({ id, look }, { number, name, character }, rules) {
  const count = (/** @type {string} */ field) =>
    h("input", {
      id: `${field}-${number}`,
      type: "number",
      min: 0,
      required: true,
      value: character?.[field] ?? 0,
    });
  const [injuries, wounds] = [count("injuries"), count("wounds_taken")];
  const rule = async () => {
    const body = { injuries: injuries.valueAsNumber, wounds_taken: wounds.valueAsNumber };
    await askScene(id, `/fighters/${number}`, { body });
    await look();
  };
  return form(
    { class: "hurts", "aria-label": `Hurts of ${name}` },
    rule,
    labelled("Injuries", injuries),
    rules === "falkenstein" && labelled("Wounds", wounds),
    h("button", { id: `rule-${number}` }, "Rule"),
  );
}

/** @param {Desk} desk @param {Part} part */
function seatControls({ id, bots, look }, part) {
  const { number } = part;
  return holderButtons(part, number, number in sceneKeys(id).seats, bots, async (holder, bot) => {
    keepSceneKey(id, number, (await askScene(id, `/seats/${number}`, { body: { holder, bot } })).key);
    await look();
  });
}

/** @param {Desk} desk @param {Board} board @param {Part} part @param {boolean} unfolded */
function fighterCard(desk, { role, rules, ended, watch }, part, unfolded) {
  const { id, reach } = desk;
  const { number, name, invite } = part;
  const own = sceneKeys(id).seats[number];
  // The spectators' key goes along, so that a player between duels can watch the others.
  const invitation =
    invite && linkBox(reach, `scene-join/${id}/${invite}/${watch}`, `Invitation for ${name}`);
  const carry =
    own && linkBox(reach, `scene-key/${id}/${own}/${sceneKeys(id).watch ?? ""}`, `Key of ${name}`);
  const more = [
    role === "gm" && [!part.fighting && hurtsForm(desk, part, rules), seatControls(desk, part)],
    carry && [h("p", { class: "muted" }, "For another device. Whoever has this link sees your hand."), carry],
  ].filter(Boolean);
  const summary = role === "gm" ? "Hurts and seat" : "Carry to another device";
  return [
    h("h3", {}, h("bdi", {}, name), standing(part)),
    h("p", { class: "muted" }, holderOf(part, Boolean(own))),
    !ended && invitation,
    !ended &&
      more.length > 0 &&
      h("details", { open: unfolded }, h("summary", {}, summary), h("div", { class: "stack" }, more)),
  ];
}

/** Each card is drawn only when its own fighter changes, so typing in one is not disturbed by another.
 * @param {Desk} desk */
export function makeFighters(desk) {
  const element = h("div", { class: "parts" });
  /** @type {ReturnType<typeof whenChanged>[]} */
  const changed = [];

  /** @param {Board} board */
  function show(board) {
    board.fighters.forEach((part, n) => {
      if (!changed[n]) element.append(h("section", { class: "box", "aria-label": part.name }));
      changed[n] ??= whenChanged();
      const card = element.children[n];
      changed[n]([part, board.ended, desk.reach, sceneKeys(desk.id).seats[part.number]], () =>
        fill(card, fighterCard(desk, board, part, Boolean(card.querySelector("details[open]")))),
      );
    });
  }

  return { element, show };
}
