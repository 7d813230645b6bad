// A menu of the roster and the cast.

import { fill, h, labelled } from "../dom.js";
import { company, roster } from "./shelf.js";

/** @param {string} label @param {string} id @param {(character: Character) => unknown} pick */
export function characterPicker(label, id, pick) {
  /** @type {Character[]} */
  let offered = [];
  const onchange = () => {
    const character = offered[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    return character && pick(structuredClone(character));
  };
  /** @type {HTMLSelectElement} */
  const menu = h("select", { id, class: "picker", onchange, onstock: stock }, h("option", {}, "Choose…"));

  async function stock() {
    const groups = Object.entries({ "Your roster": roster(), "The cast": (await company()).cast });
    const option = (/** @type {Character} */ { name }) => h("option", {}, name);
    offered = groups.flatMap(([, characters]) => characters);
    fill(
      menu,
      menu.firstChild,
      groups.map(([label, all]) => all.length > 0 && h("optgroup", { label }, all.map(option))),
    );
  }

  menu.dispatchEvent(new Event("stock"));
  return labelled(label, menu);
}

/** The fields of a character that one game's schema has. @param {Character} character @param {Json} properties */
export function asFighter(character, properties) {
  return Object.fromEntries(Object.entries(character).filter(([field]) => field in properties));
}

addEventListener("roster", () => {
  for (const menu of document.querySelectorAll(".picker")) menu.dispatchEvent(new Event("stock"));
});
