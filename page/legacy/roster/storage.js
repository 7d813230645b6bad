// The roster and the house rules beside it, which are the user's, and the cast, which comes with Passado.

import { call } from "../transport.js";
import { KeptList } from "./kept-list.js";

/** @type {Company | undefined} */
let known;

export async function company() {
  known ??= await call("company", {});
  return known;
}

export const roster = new KeptList("roster", async (size) => {
  const { most } = await company();
  if (size > most) throw new RangeError(`A roster holds ${most} characters. Remove some first.`);
});

export const houseRules = new KeptList("house-rules", async (size) => {
  const most = (await company()).most_house_rules;
  if (size > most) throw new RangeError(`A roster holds ${most} sets of house rules. Remove some first.`);
});

/** A screen that offers either does this first. */
export async function loadRoster() {
  await roster.sync();
  await houseRules.sync();
  return company();
}

/** Call `draw` now, and whenever either changes while the element is on the page.
 * @template {HTMLElement} E @param {E} element @param {() => unknown} draw */
export function followRoster(element, draw) {
  element.dataset.roster = "";
  element.addEventListener("roster", draw);
  draw();
  return element;
}

addEventListener("roster", () => {
  for (const element of document.querySelectorAll("[data-roster]"))
    element.dispatchEvent(new Event("roster"));
});

addEventListener("storage", ({ key }) => {
  if ([roster, houseRules].some(({ name }) => key === `passado.${name}`)) dispatchEvent(new Event("roster"));
});
