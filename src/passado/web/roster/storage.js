// The roster, which this browser keeps, and the cast, which comes with Passado.

import { call } from "../transport.js";

const ROSTER = "passado.roster";

/** @type {Company | undefined} */
let known;

export async function company() {
  known ??= await call("company", {});
  return known;
}

/** @returns {Character[]} */
export function roster() {
  return JSON.parse(localStorage.getItem(ROSTER) ?? "[]");
}

/** @param {string} one @param {string} other */
const same = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {string} name */
export function onRoster(name) {
  return roster().find((character) => same(character.name, name));
}

/** Add characters, in place of their namesakes and of the one called `replacing`.
 * @param {Character[]} characters @param {string} replacing */
export async function saveToRoster(characters, replacing = "") {
  const { most } = await company();
  const names = [replacing, ...characters.map(({ name }) => name)];
  const all = [...roster().filter(({ name }) => !names.some((each) => same(each, name))), ...characters];
  if (all.length > most) throw new Error(`A roster holds ${most} characters. Remove some first.`);
  localStorage.setItem(ROSTER, JSON.stringify(all.sort((one, other) => one.name.localeCompare(other.name))));
  dispatchEvent(new Event("roster"));
}

/** @param {string} name */
export function removeFromRoster(name) {
  return saveToRoster([], name);
}

/** A name like this one that is not taken. @param {string} name @param {{name?: string}[]} others */
export function freeName(name, others) {
  let free = name;
  for (let n = 2; others.some((other) => same(other.name ?? "", free)); n++) free = `${name} ${n}`;
  return free;
}
