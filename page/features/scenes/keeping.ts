// What a scene has to tell the roster about a fighter.

import { alike, type Fields, without } from "#client/schema.ts";

const OF_THE_SCENE = ["bot", "team", "reserve"];

export function ofTheCharacter(fighter: Fields): Character {
  return without(fighter, ...OF_THE_SCENE);
}

/**
 * `sheet` is the roster's entry as the scene took it, and `now` as it is. Only what the scene changed is written.
 * Where the roster has changed the same field, `from` is null, so that the user is asked.
 */
export function entryFor(fighter: Fields, sheet: Fields | null, now: Character | undefined) {
  const character = ofTheCharacter(fighter);
  if (!sheet || !now) {
    const unhurt = { injuries: undefined, wounds_taken: undefined };
    return { from: null, character: { ...unhurt, ...character, name: sheet?.name ?? character.name } };
  }
  const fields = Object.keys(without({ ...ofTheCharacter(sheet), ...character }, "name"));
  const changed = fields.filter((key) => !alike(sheet[key], character[key]));
  const changes = Object.fromEntries(changed.map((key) => [key, character[key]]));
  const disputed = changed.some((key) => !alike(now[key], sheet[key]) && !alike(now[key], character[key]));
  // The answer may be to keep both, and the second must then be whole.
  if (disputed) return { from: null, character: { ...now, ...changes } };
  return { from: now.name, character: { name: now.name, ...changes } };
}
