// What becomes of a list of named things when others arrive, from a file, a backup, a form or a scene.

import { freeName, sameName } from "#client/names.ts";
import { alike, type Fields, only, without } from "#client/schema.ts";

export interface Arrival {
  entry: Character;
  /** The fields that its source has a say on, if not all. A namesake keeps the others. */
  holds?: string[];
  /** The name of the entry that it is known to be, which is then changed with no question. */
  from?: string | null;
}

export type Answer = "mine" | "theirs" | "both";
export type Clash = { mine: Character; theirs: Character };
/** `after` is null where there was no room. */
export type Outcome = { arrival: Arrival; before: Character | null; after: Character | null };

export function entryNamed(entries: Character[], name: string | null | undefined) {
  return name ? entries.find((entry) => sameName(entry.name, name)) : undefined;
}

export function differingFields(one: Fields, other: Fields) {
  return Object.keys({ ...one, ...other }).filter((field) => !alike(one[field], other[field]));
}

/** A field that is undefined among the changes is cleared. */
export function withChanges(entry: Fields, changes: Fields): Character {
  const changed = { ...entry, ...changes };
  return only(changed, (field) => changed[field] !== undefined);
}

/** With no `old` it adds, and with no `entry` it removes. */
export function replaced(entries: Character[], old?: Character | null, entry?: Character | null) {
  const others = entries.filter(({ name }) => name !== old?.name);
  return [...others, ...(entry ? [entry] : [])].sort((one, other) => one.name.localeCompare(other.name));
}

/** The list once all have arrived. `answer` settles each clash with a namesake. */
export function admit(
  start: Character[],
  arrivals: Arrival[],
  most: number,
  answer: (clash: Clash) => Answer,
) {
  let entries = start;

  function added({ entry }: Arrival) {
    const after = entries.length < most ? withChanges(entry, { name: freeName(entry.name, entries) }) : null;
    return { before: null, after };
  }

  function placed(arrival: Arrival) {
    const { entry, holds, from } = arrival;
    const known = entryNamed(entries, from);
    const mine = known ?? entryNamed(entries, entry.name);
    if (!mine) return added(arrival);
    const theirs = withChanges(holds ? without(mine, ...holds) : {}, entry);
    if (known) return { before: mine, after: { ...theirs, name: mine.name } };
    const choice = alike(mine, theirs) ? "mine" : answer({ mine, theirs });
    return choice === "both" ? added(arrival) : { before: mine, after: choice === "mine" ? mine : theirs };
  }

  const outcomes = arrivals.map((arrival): Outcome => {
    const { before, after } = placed(arrival);
    if (after !== before) entries = replaced(entries, before, after);
    return { arrival, before, after };
  });
  return { entries, outcomes };
}
