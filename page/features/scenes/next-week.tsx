// Taking a scene's fighters back to the roster, with all that befell them.

import { call } from "#client/transport.ts";
import { Box, Button, Check, toast } from "#controls";
import { askWhoIs, keepOnRoster, roster, useCompany } from "#widgets/roster";
import { draftOf } from "./draft.ts";
import { entryFor, ofTheCharacter } from "./keeping.ts";
import type { InScene, SceneKeys } from "./keys.ts";

/** The roster's entry that each was made from, which may have been renamed. Null if the user backs out. */
async function entriesNow(fighters: ParticipantView[]) {
  await roster.refresh();
  const entries = fighters.map(({ sheet }) => (sheet ? roster.named(sheet.name) : undefined));
  for (const [n, { sheet }] of fighters.entries()) {
    const others = roster.all.filter(({ name }) => !entries.some((entry) => entry?.name === name));
    if (!sheet || entries[n] || !others.length) continue;
    const name = await askWhoIs(sheet.name, others);
    if (name === undefined) return null;
    if (name) entries[n] = roster.named(name);
  }
  return entries;
}

/** Each fighter's sheet then says what the roster has been told, so that keeping them again changes nothing. */
async function keep(keys: SceneKeys, fighters: ParticipantView[]) {
  const now = await entriesNow(fighters);
  if (!now) return;
  const entries = fighters.map(({ character, sheet }, n) => entryFor(character ?? {}, sheet, now[n]));
  const kept = await keepOnRoster(entries, "In this scene");
  if (!kept) return;
  for (const [n, { number, character }] of fighters.entries()) {
    const sheet = kept[n] && { ...ofTheCharacter(character ?? {}), name: kept[n].name };
    if (sheet) await call("set-sheet", { ...keys.access(), number, sheet });
  }
  toast(`Kept on the roster: ${kept.flatMap((entry) => entry?.name ?? []).join(", ") || "nobody"}.`);
}

export function NextWeek({ keys, scene: { fighters } }: InScene) {
  const draft = draftOf(keys);
  const { kept } = draft.value;
  const isTicked = ({ number, bot, sheet }: ParticipantView) => kept[number] ?? (!bot || Boolean(sheet));
  useCompany();
  return (
    <Box title="For next week">
      <div>
        {fighters.map((fighter) => (
          <Check
            key={fighter.number}
            value={isTicked(fighter)}
            onChange={(ticked) => draft.change({ kept: { ...kept, [fighter.number]: ticked } })}
          >
            <span>
              <bdi>{fighter.name}</bdi>: {fighter.condition}
            </span>
          </Check>
        ))}
      </div>
      <div class="buttons">
        <Button class="primary" onClick={() => keep(keys, fighters.filter(isTicked))}>
          Keep on the roster
        </Button>
      </div>
    </Box>
  );
}
