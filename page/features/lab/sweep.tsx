// What does a change do? One field of a set-up or two, tried at each of their values.

import { useState } from "preact/hooks";
import { botOptions, catalogue, gameNamed } from "#client/catalogue.ts";
import { capital, Form, Input, Labelled, type Option, Options, Select } from "#controls";
import { useInquiry } from "./inquiry.tsx";
import { SweepResults } from "./sweep-results.tsx";

type Axis = { field: string; values: string };
export type SweepChoice = { axes: Axis[]; bot: string; measure: string };

const MORE = "more";

/** A field whose values cannot be listed starts with some. */
function axisFor(variables: Variable[], field: string): Axis {
  const variable = variables.find(({ name }) => name === field);
  return { field: variable ? field : "", values: !variable || variable.has_all ? "" : variable.example };
}

type AxisProps = {
  axis: Axis;
  variables: Variable[];
  isSecond?: boolean;
  onPick: (axis: Axis) => void;
  onType: (axis: Axis) => void;
};

/** The variables, under their owners. */
function Groups({ of }: { of: Variable[] }) {
  const optionsOf = (owner: string) =>
    of.filter((each) => each.owner === owner).map((each): Option => [each.name, each.title]);
  return [...new Set(of.map(({ owner }) => owner))].map((owner) => (
    <optgroup label={owner || "The rules"}>
      <Options of={optionsOf(owner)} />
    </optgroup>
  ));
}

function AxisFields({ axis, variables, isSecond, onPick, onType }: AxisProps) {
  const chosen = variables.find(({ name }) => name === axis.field);
  const [common, rare] = [false, true].map((wanted) => variables.filter(({ is_rare }) => is_rare === wanted));
  const pick = (field: string) => onPick(axisFor(variables, field === MORE ? rare[0].name : field));
  return (
    <div class="fields">
      <Labelled label={isSecond ? "Also vary" : "Vary"}>
        <Select
          options={isSecond ? [["", "Nothing"]] : []}
          value={chosen?.is_rare ? MORE : axis.field}
          onChange={pick}
        >
          <Groups of={common} />
          {rare.length > 0 && <option value={MORE}>More…</option>}
        </Select>
      </Labelled>
      {chosen?.is_rare && (
        <Labelled label={isSecond ? "Which other" : "More"}>
          <Select class="long-titles" value={axis.field} onChange={pick}>
            <Groups of={rare} />
          </Select>
        </Labelled>
      )}
      {chosen && (
        <Labelled label={isSecond ? "Its values" : "Values"}>
          <Input
            type="text"
            maxLength={150}
            autocapitalize="none"
            placeholder={chosen.has_all ? `All, or ${chosen.example}` : chosen.example}
            value={axis.values}
            onChange={(values) => onType({ ...axis, values })}
          />
        </Labelled>
      )}
    </div>
  );
}

function questionFor({ setup, moves }: DuelFile, axes: Axis[], bot: string) {
  const fighters = setup.fighters.map((fighter: Character) => ({ ...fighter, bot: bot || fighter.bot }));
  const vary = axes
    .filter(({ field }) => field)
    .map(({ field, values }) => (values.trim() ? `${field}=${values}` : field));
  return { setup: { ...setup, fighters }, moves, vary };
}

type Props = {
  file: DuelFile;
  variables: Variable[];
  choice: SweepChoice;
  change: (to: Partial<SweepChoice>) => void;
};

export function SweepPanel({ file, variables, choice, change }: Props) {
  const [isTyping, setTyping] = useState(false);
  const [isOpen, setOpen] = useState(Boolean(choice.bot || choice.axes[1].field));
  const usual = [gameNamed(file.setup.rules).swept, ""];
  const offered = ({ field }: Axis) => variables.filter(({ name }) => name === field);
  const axes = choice.axes.map((axis, n) => (offered(axis).length ? axis : axisFor(variables, usual[n])));
  const varied = axes.flatMap(offered);
  const inquiry = useInquiry(isTyping ? null : questionFor(file, axes, choice.bot));

  function edit(fields: Partial<SweepChoice>, typed = false) {
    setTyping(typed);
    change(fields);
  }

  function run() {
    setTyping(false);
    inquiry.askAgain();
  }

  const fields = (n: number) => (
    <AxisFields
      axis={axes[n]}
      variables={variables}
      isSecond={n > 0}
      onPick={(axis) => edit({ axes: axes.with(n, axis) })}
      onType={(axis) => edit({ axes: axes.with(n, axis) }, true)}
    />
  );
  return (
    <Form class="box stack" aria-label="What if?" onSubmit={run}>
      <h2>
        What if?
        <button type="submit" class="primary">
          Run
        </button>
      </h2>
      {fields(0)}
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>A second field, or other players</summary>
        <div class="stack">
          {fields(1)}
          <Labelled label="Played by">
            <Select
              options={[["", "As set up, or master"], ...botOptions(capital, Object.keys(catalogue.bots))]}
              value={choice.bot}
              onChange={(bot) => edit({ bot })}
            />
          </Labelled>
        </div>
      </details>
      <SweepResults
        inquiry={inquiry}
        title={file.title}
        axes={varied.map(({ title }) => title)}
        measure={choice.measure}
        onMeasure={(measure) => change({ measure })}
      />
    </Form>
  );
}
