// The fighters of a form, with their players. Each function gives a changed copy.

import { freeName, sameName } from "#client/names.ts";
import { alike, only } from "#client/schema.ts";
import type { Seated } from "#client/setups.ts";

export interface Lineup extends Seated {
  /** The roster's entries as they were when fighters were made from them. What differs from one was typed. */
  sheets?: Character[];
}

/** A character, and for one from the roster its entry there. */
export type Picked = { character: Character; sheet: Character | null };

function entryOf(entries: Character[] | undefined, { name = "" }: Json) {
  return entries?.find((entry) => sameName(entry.name, name));
}

export function withSetup<L extends Lineup>(lineup: L, fields: Json): L {
  return { ...lineup, setup: { ...lineup.setup, ...fields } };
}

export function withFighter<L extends Lineup>(lineup: L, n: number, fighter: Json) {
  return withSetup(lineup, { fighters: lineup.setup.fighters.with(n, fighter) });
}

export function withPlayer<L extends Lineup>(lineup: L, n: number, player: string): L {
  return { ...lineup, players: lineup.players.with(n, player) };
}

/** Who starts is kept as a seat's number, which must stay with its fighter. */
function reseated<L extends Lineup>(lineup: L, fighters: Json[], players: string[]): L {
  const { options, fighters: before } = lineup.setup;
  const first =
    typeof options.first === "number" ? fighters.indexOf(before[options.first - 1]) + 1 : options.first;
  return { ...withSetup(lineup, { fighters, options: { ...options, first: first || undefined } }), players };
}

export function withAdded<L extends Lineup>(lineup: L, n: number, fighter: Json, player: string) {
  return reseated(
    lineup,
    lineup.setup.fighters.toSpliced(n, 0, fighter),
    lineup.players.toSpliced(n, 0, player),
  );
}

export function withRemoved<L extends Lineup>(lineup: L, n: number) {
  return reseated(lineup, lineup.setup.fighters.toSpliced(n, 1), lineup.players.toSpliced(n, 1));
}

/** Puts a picked character in a seat, under a name that `others` leave free. `own` fields are the seat's. */
export function withPicked<L extends Lineup>(
  lineup: L,
  n: number,
  picked: Picked,
  others: Json[],
  own: Json,
): L {
  const name = freeName(picked.character.name, others);
  const sheets = (lineup.sheets ?? []).filter((each) => !sameName(each.name, name));
  if (picked.sheet?.name === name) sheets.push(picked.sheet);
  return { ...withFighter(lineup, n, { ...picked.character, ...own, name }), sheets };
}

/** In a new seat, under a name that is free among those `present` too. */
export function withNewcomer<L extends Lineup>(
  lineup: L,
  picked: Picked,
  player: string,
  present: Json[] = [],
) {
  const { fighters } = lineup.setup;
  return withPicked(
    withAdded(lineup, fighters.length, {}, player),
    fighters.length,
    picked,
    [...present, ...fighters],
    {},
  );
}

/** A form may be a week old. A fighter from the roster is that entry as it is now, with what was typed over it. */
export function followingRoster<L extends Lineup>(lineup: L, roster: Character[]): L {
  const fighters = lineup.setup.fighters.map((fighter: Json) => {
    const [sheet, now] = [entryOf(lineup.sheets, fighter), entryOf(roster, fighter)];
    if (!sheet || !now) return fighter;
    const isTyped = (key: string) => !alike(sheet[key], fighter[key]);
    return { ...only(now, (key) => !isTyped(key)), ...only(fighter, isTyped) };
  });
  return {
    ...withSetup(lineup, { fighters }),
    sheets: lineup.sheets?.map((it) => entryOf(roster, it) ?? it),
  };
}

/** The roster's entry that a fighter was made from, if it is still there. */
export function sheetOf(lineup: Lineup, fighter: Json, roster: Character[]) {
  return (entryOf(lineup.sheets, fighter) && entryOf(roster, fighter)) ?? null;
}

export function sheetsOf(lineup: Lineup, roster: Character[]): (Character | null)[] {
  return lineup.setup.fighters.map((fighter: Json) => sheetOf(lineup, fighter, roster));
}
