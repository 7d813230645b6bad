// Changing a list of named things field by field, so that what was changed elsewhere meanwhile is not undone.

import { alike } from "../fields.js";

/** @typedef {{base?: Character | null, next: Character | null}} Change `base` is what it was made from */
/** @typedef {{id: string, name: string, field: string, kept: Json, next: Json, stranger: boolean}} Conflict */
/** By a conflict's id, whether the change wins; by a name, whether both are kept. @typedef {Map<string, boolean>} Answers */

/** @param {string} one @param {string} other */
export const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/** A name like this one that is not taken. @param {string} name @param {{name?: string}[]} others */
export function freeName(name, others) {
  let free = name;
  for (let n = 2; others.some((other) => sameName(other.name ?? "", free)); n++)
    free = `${name.slice(0, 76)} ${n}`;
  return free;
}

/** With no `base`, every difference is a conflict.
 * @param {Character | null | undefined} base @param {Character} kept @param {Character} next
 * @param {(field: string) => boolean} nextWins @returns {Character} */
export function mergeFields(base, kept, next, nextWins) {
  const merged = (/** @type {string} */ field) => {
    if (alike(kept[field], next[field]) || (base && alike(base[field], next[field]))) return kept[field];
    return (base && alike(base[field], kept[field])) || nextWins(field) ? next[field] : kept[field];
  };
  const entries = Object.keys({ ...kept, ...next }).map((field) => [field, merged(field)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The list as it would be, what each change became, and the conflicts that have no answer yet.
 * @param {Character[]} before @param {Change[]} changes @param {Answers} answers */
export function mergeAll(before, changes, answers) {
  const [list, conflicts] = [[...before], /** @type {Conflict[]} */ ([])];
  const named = (/** @type {Change["base"]} */ entry) =>
    entry && list.find(({ name }) => sameName(name, entry.name));

  /** @param {Change} change */
  function apply({ base, next }) {
    const known = named(base);
    if (!next) return known && alike(known, base) ? replace(known, null) : null;
    const kept = known ?? named(next);
    if (!kept || (!known && answers.get(kept.name)))
      return replace(null, { ...next, name: freeName(next.name, list) });
    const nextWins = (/** @type {string} */ field) => {
      const about = { name: kept.name, field, kept: kept[field], next: next[field], stranger: !known };
      const id = JSON.stringify(about);
      if (!answers.has(id)) conflicts.push({ id, ...about });
      return Boolean(answers.get(id));
    };
    return replace(kept, mergeFields(known && base, kept, next, nextWins));
  }

  /** @param {Character | null} old @param {Character | null} entry */
  function replace(old, entry) {
    if (old) list.splice(list.indexOf(old), 1);
    if (entry) list.push(entry);
    return entry;
  }

  const results = changes.map(apply);
  return { list: list.sort((one, other) => one.name.localeCompare(other.name)), results, conflicts };
}

/** What turned one list into another. @param {Character[]} before @param {Character[]} after @returns {Change[]} */
export function changesBetween(before, after) {
  const namesake = (/** @type {Character[]} */ list, /** @type {Character} */ entry) =>
    list.find(({ name }) => sameName(name, entry.name));
  return [
    ...before.filter((base) => !namesake(after, base)).map((base) => ({ base, next: null })),
    ...after.map((next) => ({ base: namesake(before, next), next })),
  ].filter(({ base, next }) => !alike(base, next));
}
