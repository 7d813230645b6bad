// Menus of the roster and the cast.

import { useState } from "preact/hooks";
import { Button, Labelled, type Option, Options, Select } from "#controls";
import { roster, useCompany } from "#widgets/roster";
import type { Picked } from "./lineup.ts";

function useOffered(): Picked[] {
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

/** It takes a button to add someone, or each press of an arrow key would. */
export function CharacterAdder({ label, onAdd }: { label: string; onAdd: (picked: Picked) => void }) {
  const [[value, setValue], offered] = [useState(""), useOffered()];
  const chosen = offered.find((each) => valueFor(each) === value);
  const add = () => (chosen ? onAdd(chosen) : document.getElementById("newcomer")?.focus());
  return (
    <div class="adder">
      <Labelled label={label}>
        <CharacterMenu
          id="newcomer"
          offered={offered}
          chosen={chosen}
          onPick={(picked) => setValue(valueFor(picked))}
        />
      </Labelled>
      <Button id="add-newcomer" onClick={add}>
        Add
      </Button>
    </div>
  );
}
