// Bringing characters and house rules onto the roster, with one question about all that differ from a namesake.

import { alike } from "#client/schema.ts";
import { toast } from "#controls";
import { type Answer, type Arrival, admit, type Clash, type Outcome } from "./arrivals.ts";
import { company, houseRules, type KeptList, roster } from "./lists.ts";
import { askAbout } from "./questions.tsx";

export type Brought = Outcome & { list: KeptList };

/** `source` says where they are, such as "In the file". Null if the user backs out. */
export async function bring(arrivals: [KeptList, Arrival[]][], source: string): Promise<Brought[] | null> {
  const { most, most_house_rules, schema } = await company();
  const answers = new Map<string, Answer>();

  function plan([list, arriving]: [KeptList, Arrival[]]) {
    const open: Clash[] = [];
    function answer(clash: Clash) {
      const given = answers.get(JSON.stringify(clash));
      if (!given) open.push(clash);
      return given ?? "mine";
    }
    return { open, ...admit(list.all, arriving, list === roster ? most : most_house_rules, answer) };
  }

  async function settle(some: typeof arrivals): Promise<boolean> {
    const open = some.flatMap((each) => plan(each).open);
    if (!open.length) return true;
    const given = await askAbout(open, source, schema);
    for (const [n, answer] of given?.entries() ?? []) answers.set(JSON.stringify(open[n]), answer);
    return Boolean(given) && settle(some);
  }

  await Promise.all(arrivals.map(([list]) => list.refresh()));
  if (!(await settle(arrivals))) return null;
  const brought: Brought[] = [];
  for (const each of arrivals) {
    const [list] = each;
    let outcomes: Outcome[] = [];
    const done = await list.change(async () => {
      if (!(await settle([each]))) return null; // It asks only if another device has just changed one of them.
      const planned = plan(each);
      outcomes = planned.outcomes;
      return planned.entries;
    });
    if (!done) return brought.length ? brought : null;
    brought.push(...outcomes.map((outcome) => ({ ...outcome, list })));
  }
  return brought;
}

/** A sentence about those that did not fit, or "". */
export function noRoomFor(brought: Brought[]) {
  const names = brought.filter(({ after }) => !after).map(({ arrival }) => arrival.entry.name);
  return names.length
    ? `The roster is full, so these were left out: ${names.join(", ")}. Remove some first.`
    : "";
}

/** Whether it is now on the roster, under its own name or another. */
export async function saveHouseRules(entry: Character) {
  const brought = await bring([[houseRules, [{ entry }]]], "In this form");
  if (brought && noRoomFor(brought)) throw new Error(noRoomFor(brought));
  return alike({ ...brought?.[0].after, name: entry.name }, entry);
}

type Kept = { from: string | null; character: Character };

/**
 * `from` names the entry that a fighter was made from. `character` has a name and only the fields to write, and
 * undefined clears one. Gives what each became (null with no room), or null if the user backs out.
 */
export async function keepOnRoster(fighters: Kept[], source: string) {
  const arrivals = fighters.map(({ from, character: entry }) => ({ entry, holds: Object.keys(entry), from }));
  const brought = await bring([[roster, arrivals]], source);
  if (brought && noRoomFor(brought)) toast(noRoomFor(brought));
  return brought?.map(({ after }) => after) ?? null;
}
