// Menus of the roster and the cast.

import { Labelled, type Option, Options, Select } from "#controls";
import { roster, useCompany } from "#widgets/roster";
import type { Picked } from "./lineup.ts";

export function useOffered(): Picked[] {
  const cast: Character[] = useCompany().last?.cast ?? [];
  return [
    ...roster.all.map((character) => ({ character, sheet: character })),
    ...cast.map((character) => ({ character, sheet: null })),
  ];
}

const valueFor = (picked?: Picked) =>
  picked ? `${picked.sheet ? "roster" : "cast"} ${picked.character.name}` : "";

type MenuProps = { id: string; offered: Picked[]; chosen?: Picked; onPick: (picked?: Picked) => void };

function CharacterMenu({ id, offered, chosen, onPick }: MenuProps) {
  const option = (picked: Picked): Option => [valueFor(picked), picked.character.name];
  const group = (label: string, some: Picked[]) =>
    some.length > 0 && (
      <optgroup label={label}>
        <Options of={some.map(option)} />
      </optgroup>
    );
  const pick = (value: string) => onPick(offered.find((each) => valueFor(each) === value));
  return (
    <Select id={id} options={[["", "Choose…"]]} value={valueFor(chosen)} onChange={pick}>
      {group(
        "Your roster",
        offered.filter(({ sheet }) => sheet),
      )}
      {group(
        "The cast",
        offered.filter(({ sheet }) => !sheet),
      )}
    </Select>
  );
}

/** Chooses who sits in a seat, and shows whoever has the `name` that is there. */
export function CharacterPicker({
  id,
  name = "",
  onPick,
}: {
  id: string;
  name?: string;
  onPick: (picked: Picked) => void;
}) {
  const offered = useOffered();
  const named = (wanted: string) => offered.find(({ character }) => character.name === wanted);
  // The second of a kind has a number after its name.
  const chosen = named(name) ?? named(name.replace(/ \d+$/, ""));
  return (
    <Labelled label="Character">
      <CharacterMenu
        id={id}
        offered={offered}
        chosen={chosen}
        onPick={(picked) => picked && onPick(picked)}
      />
    </Labelled>
  );
}
