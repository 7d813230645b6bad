// Menus of the roster and the cast.

import { button, fill, h, labelled } from "../dom.js";
import { company, roster } from "./storage.js";

/** @param {string} id @param {string} chosen */
function characterMenu(id, chosen = "") {
  /** @type {Character[]} */
  let offered = [];
  /** @type {HTMLSelectElement} */
  const menu = h("select", { id, class: "picker", onrefresh: refresh }, h("option", {}, "Choose…"));

  async function refresh() {
    const groups = Object.entries({ "Your roster": roster(), "The cast": (await company()).cast });
    const option = (/** @type {Character} */ { name }) => h("option", {}, name);
    offered = groups.flatMap(([, characters]) => characters);
    fill(
      menu,
      menu.firstChild,
      groups.map(([label, all]) => all.length > 0 && h("optgroup", { label }, all.map(option))),
    );
    menu.selectedIndex = 1 + offered.findIndex(({ name }) => name === chosen);
  }

  menu.dispatchEvent(new Event("refresh"));
  return { menu, character: () => structuredClone(offered[menu.selectedIndex - 1]) };
}

addEventListener("roster", () => {
  for (const menu of document.querySelectorAll(".picker")) menu.dispatchEvent(new Event("refresh"));
});

/** Chooses who sits in a seat. @param {string} id @param {string} chosen @param {(character: Character) => unknown} pick */
export function characterPicker(id, chosen, pick) {
  const { menu, character } = characterMenu(id, chosen);
  menu.addEventListener("change", () => character() && pick(character()));
  return labelled("Character", menu);
}

/** It takes a button to add someone, or each press of an arrow key would.
 * @param {string} label @param {(character: Character) => unknown} add */
export function characterAdder(label, add) {
  const { menu, character } = characterMenu("newcomer");
  const adding = () => (character() ? add(character()) : menu.focus());
  return h("div", { class: "adder" }, labelled(label, menu), button("Add", adding, { id: "add-newcomer" }));
}

/** The fields of a character that one game's schema has. @param {Character} character @param {Json} properties */
export function asFighter(character, properties) {
  return Object.fromEntries(Object.entries(character).filter(([field]) => field in properties));
}
