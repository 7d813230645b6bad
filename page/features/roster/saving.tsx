// Saving an edit of a character whom another tab or device may have changed, renamed or removed meanwhile.

import { sameName } from "#client/names.ts";
import { alike, type Fields, only, without } from "#client/schema.ts";
import { Button, faultAt, openSheet } from "#controls";
import { askWhoIs, Differences, replaced, roster, withChanges } from "#widgets/roster";

export interface Edit {
  /** The entry as it was when the edit began, or null for a new character. */
  base: Character | null;
  values: Fields;
  /** Those on the roster then. */
  names?: string[];
}

/** Null if there is none, and undefined if the user backs out. */
async function entryNow({ base, names = [] }: Edit) {
  if (!base) return null;
  const newcomers = roster.all.filter(({ name }) => !names.includes(name));
  const name = roster.named(base.name)?.name ?? (await askWhoIs(base.name, newcomers));
  return name === undefined ? undefined : (roster.named(name ?? "") ?? null);
}

function askWhichWins(mine: Fields, theirs: Fields, schema: Json) {
  return openSheet<"mine" | "theirs">("Which is right?", (close) => (
    <>
      <p>These were also changed elsewhere while you edited. Your other changes are saved either way.</p>
      <Differences
        schema={schema}
        sides={[
          ["Mine, as edited here", mine],
          ["Theirs, on the roster", theirs],
        ]}
      />
      <div class="buttons">
        <Button onClick={() => close("mine")}>Keep mine</Button>
        <Button onClick={() => close("theirs")}>Take theirs</Button>
      </div>
    </>
  ));
}

/** Only the fields that were edited are written, so a Heal made meanwhile stays. */
async function edited(now: Character, base: Character, values: Character, schema: Json) {
  const fields = Object.keys({ ...base, ...values }).filter((field) => !alike(base[field], values[field]));
  const changes = Object.fromEntries(fields.map((field) => [field, values[field]]));
  const clashing = fields.filter((field) => ![base, values].some((it) => alike(it[field], now[field])));
  const [mine, theirs] = [values, now].map((it) => only(it, (field) => clashing.includes(field)));
  const winner = clashing.length ? await askWhichWins(mine, theirs, schema) : "mine";
  return winner && withChanges(now, winner === "mine" ? changes : without(changes, ...clashing));
}

/** `values` are the edit's, in their clean form. Whether it was saved. */
export function saveEdit(edit: Edit, values: Character, { schema, most }: Company) {
  return roster.change(async () => {
    const now = await entryNow(edit);
    if (now === undefined) return null;
    const next = now && edit.base ? await edited(now, edit.base, values, schema) : values;
    if (!next) return null;
    const namesake = !sameName(next.name, now?.name ?? "") && roster.named(next.name);
    if (namesake) throw faultAt(`${namesake.name} is on the roster already.`, "name");
    if (!now && roster.all.length >= most)
      throw new Error(`A roster holds ${most} characters. Remove some first.`);
    return replaced(roster.all, now, next);
  });
}
