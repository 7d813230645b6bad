// The games, bots and examples that the referee knows. The page names none of its own.

import { select } from "./dom.js";
import { call } from "./transport.js";

/** It is loaded before any screen is made. @type {Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  catalogue ??= await call("catalogue", {});
}

/** @param {string} name */
export function gameNamed(name) {
  const game = catalogue.games.find((each) => each.name === name);
  if (!game) throw new Error("There is no such game.");
  return game;
}

/** Each game has an example of its own name. The first game's stands in for an unknown one. @param {string} name */
export function exampleNamed(name) {
  const named = (/** @type {string} */ wanted) => catalogue.examples.find((each) => each.name === wanted);
  return named(name) ?? named(catalogue.games[0].name) ?? catalogue.examples[0];
}

/** @param {string} chosen @param {(name: string) => unknown} change */
export function gameMenu(chosen, change) {
  const options = catalogue.games.map(({ name, title }) => [name, title]);
  /** @type {HTMLSelectElement} */
  const menu = select(options, { id: "game", onchange: () => change(menu.value) }, chosen);
  return menu;
}

/** For a menu. @param {(name: string) => string} label */
export function botOptions(label) {
  return Object.keys(catalogue.bots).map((name) => [name, label(name)]);
}
