// Portraits to tap: of those in a scene, of the roster and of the cast.

import "./portraits.css";
import type { ComponentChildren } from "preact";
import { freeName, sameName, strangerName } from "#client/names.ts";
import { hurts } from "#client/summary.ts";
import { Button, type ButtonProps } from "#controls";
import { Face, type Picked, useOffered } from "#widgets/forms";
import { roster } from "#widgets/roster";

type PortraitProps = Omit<ButtonProps, "name"> & { character: Character; note: string; isChosen: boolean };

export function PortraitButton({ character, note, isChosen, ...button }: PortraitProps) {
  const label = note ? `${character.name}, ${note}` : character.name;
  return (
    <Button class="portrait-button" aria-label={label} aria-pressed={isChosen} {...button}>
      <Face fighter={character} />
      <bdi>{character.name}</bdi> <small>{note}</small>
    </Button>
  );
}

export function Portraits({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="portraits" data-close-set>
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

export interface Gathering {
  /** Those who are in the scene already. */
  present: { name: string }[];
  newcomers: Character[];
  onAdd: (picked: Picked) => void;
  onRemove: (newcomer: number) => void;
}

/** Someone on the roster is in a scene once. A mob or one of the cast can come again, under a name with a number. */
export function RosterAndCast({ present, newcomers, onAdd, onRemove }: Gathering) {
  const offered = useOffered();
  const canCome = ({ name, count }: Character) => count > 1 || !present.some((it) => sameName(it.name, name));
  const [own, cast] = [
    offered.filter(({ sheet }) => sheet && canCome(sheet)),
    offered.filter(({ sheet }) => !sheet),
  ];
  const stranger = { name: strangerName([...present, ...newcomers]) };

  function portrait({ character: given, sheet }: Picked) {
    const character = { ...given, name: freeName(given.name, [...present, ...(sheet ? [] : roster.all)]) };
    const place = newcomers.findIndex(({ name = "" }) => sameName(name, character.name));
    const toggle = () => (place < 0 ? onAdd({ character, sheet }) : onRemove(place));
    return (
      <PortraitButton
        key={given.name}
        character={character}
        note={hurts(given)}
        isChosen={place >= 0}
        onClick={toggle}
      />
    );
  }

  return (
    <>
      {own.length > 0 && <Portraits label="Your roster">{own.map(portrait)}</Portraits>}
      <Portraits label="The cast">
        {cast.map(portrait)}
        <Button
          id="someone-new"
          class="portrait-button"
          onClick={() => onAdd({ character: stranger, sheet: null })}
        >
          <span class="face" aria-hidden="true">
            +
          </span>
          Someone new
        </Button>
      </Portraits>
    </>
  );
}
