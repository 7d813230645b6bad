// Heroes and foes. A scene keeps the side as a character's team, and uses it only to suggest who fights whom.

import { labelled, select } from "../dom.js";

export const [HEROES, FOES] = ["Heroes", "Foes"];

/** @param {Json} fighter edited in place @param {string} id */
export function sideField(fighter, id) {
  const onchange = () => Object.assign(fighter, { team: menu.value });
  const sides = [HEROES, FOES].map((side) => [side, side]);
  /** @type {HTMLSelectElement} */
  const menu = select(sides, { id, onchange }, fighter.team);
  return labelled("Side", menu);
}
