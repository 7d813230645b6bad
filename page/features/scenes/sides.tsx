// Heroes and foes. A scene keeps the side as a character's team, and tells no player of a foe who has not fought.

import { Labelled, type Option, Select } from "#controls";

export const [HEROES, FOES] = ["Heroes", "Foes"];

type Props = { id: string; fighter: Json; onChange: (fighter: Json) => void };

export function SideField({ id, fighter, onChange }: Props) {
  const options = [HEROES, FOES].map((side): Option => [side, side]);
  return (
    <Labelled label="Side">
      <Select
        id={id}
        options={options}
        value={fighter.team}
        onChange={(team) => onChange({ ...fighter, team })}
      />
    </Labelled>
  );
}
