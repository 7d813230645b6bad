// The few fields that every form for a fight has.

import { botOptions, catalogue, gameNamed } from "#client/catalogue.ts";
import { capital, Labelled, type Option, Select } from "#controls";
import { Field } from "./inputs.tsx";

type Edited = { value: string; onChange: (value: string) => void };

export function GameField(edited: Edited) {
  const options = catalogue.games.map(({ name, title }): Option => [name, title]);
  return (
    <Labelled label="Game">
      <Select id="game" options={options} {...edited} />
    </Labelled>
  );
}

export function TitleField({ rules, ...edited }: Edited & { rules: string }) {
  const root = gameNamed(rules).schema;
  return (
    <Field schema={{ ...root.properties.title, description: "" }} root={root} path="title" {...edited} />
  );
}

const computer = (bot: string) => `${capital(bot)} (computer)`;

export function PlayerField({ id, value, onChange }: Edited & { id: string }) {
  const options: Option[] = [["here", "This device"], ["guest", "A guest"], ...botOptions(computer)];
  // A file may name a bot that no menu offers.
  if (!options.some(([player]) => player === value)) options.push([value, computer(value)]);
  return (
    <div class="entry">
      <Labelled label="Played by">
        <Select id={id} options={options} value={value} onChange={onChange} />
      </Labelled>
      <small>{value === "guest" ? "By a link that you send." : catalogue.bots[value]}</small>
    </div>
  );
}
