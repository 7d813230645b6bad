// The feint duel's six outcomes: each is a sentence, which unfolds into its parts.

import "./outcomes.css";
import { useContext } from "preact/hooks";
import { type OutcomeParts, outcomeInWords, outcomeOf, partsOfOutcome, signed } from "#client/outcomes.ts";
import { alike, type Fields } from "#client/schema.ts";
import { Button, Check, capital, Entry, Fold, FormFaults, Labelled, type Option, Select } from "#controls";
import type { FieldProps } from "./inputs.tsx";

function Outcome({ schema, value, onChange, path }: FieldProps) {
  const parts = partsOfOutcome(schema, value);
  const change = (to: Partial<OutcomeParts>) => onChange(outcomeOf(schema, { ...parts, ...to }));
  function menu(key: "defender" | "attacker" | "edge", label: (n: number) => string = String) {
    const { title, minimum, maximum } = schema.properties[key];
    const numbers = Array.from({ length: maximum - minimum + 1 }, (_, n) => minimum + n);
    return (
      <Labelled label={title}>
        <Select
          path={`${path}.${key}`}
          options={numbers.map((n): Option => [`${n}`, n ? label(n) : "None"])}
          value={`${parts[key]}`}
          onChange={(chosen) => change({ [key]: Number(chosen) })}
        />
      </Labelled>
    );
  }
  return (
    <Fold id={path} title={schema.title} brief={`${capital(outcomeInWords(parts))}.`}>
      <Entry path={path}>
        <div class="parts" role="group" aria-label={schema.title}>
          {menu("defender")}
          {menu("attacker")}
          {menu("edge", signed)}
          <Check path={`${path}.swap`} value={parts.swap} onChange={(swap) => change({ swap })}>
            {schema.properties.swap.title}
          </Check>
        </div>
        <small>{schema.properties.edge.description}</small>
      </Entry>
    </Fold>
  );
}

type Props = { fields: Record<string, FieldProps>; brief: string; onChange: (outcomes: Fields) => void };

/** `onChange` is given those that are to differ from the usual. */
export function Outcomes({ fields, brief, onChange }: Props) {
  const faults = useContext(FormFaults);
  function startFrom(outcomes: Fields) {
    faults.clear();
    onChange(outcomes);
  }
  const ready = Object.entries<Fields>({ "The usual": {}, ...Object.values(fields)[0].schema.ready });
  const holds = (outcomes: Fields) =>
    Object.keys(fields).every((key) => alike(fields[key].value, outcomes[key]));
  return (
    <Fold id="options.outcomes" title="Outcomes" brief={brief}>
      <div class="chips" role="group" aria-label="Outcomes to start from">
        {ready.map(([label, outcomes]) => (
          <Button aria-pressed={holds(outcomes)} onClick={() => startFrom(outcomes)}>
            {label}
          </Button>
        ))}
      </div>
      <div class="outcomes">
        {Object.entries(fields).map(([key, field]) => (
          <Outcome key={key} {...field} />
        ))}
      </div>
    </Fold>
  );
}
