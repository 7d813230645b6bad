// Menus of the roster and the cast.

import { button, fill, h, labelled } from "../dom.js";
import { company, followRoster, roster } from "./storage.js";

/** A character to edit, and for one from the roster the entry that it was made from.
 * @typedef {{character: Character, sheet: Character | null}} Picked */

/** @param {string} id @param {() => string} chosen a name */
function characterMenu(id, chosen) {
  /** @type {Picked[]} */
  let offered = [];
  const menu = h("select", { id }, h("option", {}, "Choose…"));

  function mark() {
    const place = (/** @type {string} */ name) =>
      offered.findIndex(({ character }) => character.name === name);
    // The second of a kind has a number after its name.
    menu.selectedIndex = 1 + (place(chosen()) < 0 ? place(chosen().replace(/ \d+$/, "")) : place(chosen()));
  }

  async function draw() {
    const [{ cast }, own] = [await company(), roster.all];
    const group = (/** @type {string} */ label, /** @type {Character[]} */ all) =>
      all.length > 0 && h("optgroup", { label }, ...all.map(({ name }) => h("option", {}, name)));
    offered = [...own, ...cast].map((character, n) => ({ character, sheet: own[n] ?? null }));
    fill(menu, menu.firstChild, group("Your roster", own), group("The cast", cast));
    mark();
  }

  /** @returns {Picked | undefined} */
  const picked = () => {
    const found = offered[menu.selectedIndex - 1];
    return found && { ...found, character: structuredClone(found.character) };
  };
  return { menu: followRoster(menu, draw), picked, mark };
}

/** Chooses who sits in a seat. Call `mark` when the name is edited.
 * @param {string} id @param {() => string} chosen @param {(picked: Picked) => unknown} pick */
export function characterPicker(id, chosen, pick) {
  const { menu, picked, mark } = characterMenu(id, chosen);
  // Before the form hears of it, and marks the name that is still there.
  menu.addEventListener("input", (event) => event.stopPropagation());
  menu.addEventListener("change", () => {
    const found = picked();
    if (found) pick(found);
  });
  return { element: labelled("Character", menu), mark };
}

/** It takes a button to add someone, or each press of an arrow key would.
 * @param {string} label @param {(picked: Picked) => unknown} add */
export function characterAdder(label, add) {
  let chosen = "";
  const { menu, picked } = characterMenu("newcomer", () => chosen);
  menu.addEventListener("change", () => {
    chosen = menu.value;
  });
  const adding = () => {
    const found = picked();
    return found ? add(found) : menu.focus();
  };
  return h("div", { class: "adder" }, labelled(label, menu), button("Add", adding, { id: "add-newcomer" }));
}
