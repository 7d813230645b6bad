// One fighter's fields, in the forms for a duel, a scene and a latecomer.

import type { ComponentChildren } from "preact";
import { gameNamed } from "#client/catalogue.ts";
import { type Fields, fighterSchema, optionsSchema, without } from "#client/schema.ts";
import { Button } from "#controls";
import { Face } from "./looks.tsx";
import { FieldsOf } from "./sections.tsx";

interface Props {
  setup: { rules: string; options: Json; fighters?: Json[] };
  fighter: Json;
  onChange: (fighter: Json) => void;
  path: string;
  seat?: number;
  /** More fields, which follow the name. */
  lead?: ComponentChildren;
  /** For a scene: only the count and the skill of this fight are laid out. */
  brief?: boolean;
  omitted?: string[];
}

/** The field whose value sounds as if it belonged in another, as a pistol does under Weapon. */
function misplaced(properties: Fields, fighter: Json, options: Json) {
  return Object.keys(properties).find((key) => {
    const { moves_to, moves_if } = properties[key];
    if (!moves_to || fighter[moves_to]) return false;
    const excused = Object.entries(moves_if.unless).some(([option, value]) => options[option] === value);
    return !excused && new RegExp(`(${moves_if.name})s?\\b`, "i").test(fighter[key]?.name ?? "");
  });
}

function OfferToMove({ properties, setup, fighter, onChange, path }: Props & { properties: Fields }) {
  const key = misplaced(properties, fighter, setup.options);
  if (!key) return null;
  const target = properties[key].moves_to;
  const [from, to] = [key, target].map((each) => properties[each].title.toLowerCase());
  const move = () => {
    onChange({ ...without(fighter, key), [target]: fighter[key] });
    document.getElementById(`fold-${path}.${target}`)?.focus();
  };
  return (
    <div class="note">
      <p role="status">{`As a ${from}, “${fighter[key].name}” cannot shoot in this fight.`}</p>
      <Button onClick={move}>{`Make it the ${to}`}</Button>
    </div>
  );
}

export function FighterFields(props: Props) {
  const { setup, fighter, onChange, path, seat, lead, brief, omitted = [] } = props;
  const root = gameNamed(setup.rules).schema;
  const properties = without(
    fighterSchema(root).properties,
    "bot",
    ...omitted,
    ...(brief ? ["team", "reserve"] : []),
  );
  const holds = ([option, value]: [string, unknown]) =>
    (setup.options[option] ?? optionsSchema(root).properties[option].default) === value;
  const isTheSkill = ({ skill_if }: Json) => Boolean(skill_if) && Object.entries(skill_if).every(holds);
  // Teams matter from the third fighter on.
  const shown = (key: string) =>
    brief
      ? key === "count" || isTheSkill(properties[key])
      : !properties[key].rare || key === "cards" || (key === "team" && Number(setup.fighters?.length) > 2);
  return (
    <div class="stack">
      <FieldsOf
        {...{ properties, root, onChange, path, lead, shown }}
        values={fighter}
        note={<OfferToMove {...props} properties={properties} />}
        extras={{ look: <Face fighter={fighter} seat={seat} /> }}
      />
    </div>
  );
}
