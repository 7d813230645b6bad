// A game's options, with its presets and the group's own house rules a tap away.

import { useContext, useState } from "preact/hooks";
import { gameNamed } from "#client/catalogue.ts";
import { alike, type Fields, only, optionsSchema, without } from "#client/schema.ts";
import { ofItsGame } from "#client/setups.ts";
import { call, RefusedError } from "#client/transport.ts";
import {
  Button,
  Entry,
  Fold,
  FormFaults,
  faultAt,
  Input,
  Labelled,
  messageOf,
  toast,
  useAction,
} from "#controls";
import { houseRules, saveHouseRules } from "#widgets/roster";
import { SettingField } from "./looks.tsx";
import { FieldsOf } from "./sections.tsx";

const OF_ONE_DUEL = ["first", "setting"];

interface Props {
  setup: { rules: string; options: Json; fighters?: Json[] };
  onChange: (options: Json) => void;
  omitted?: string[];
}

/** A preset speaks of some options, and the usual rules and a group's house rules of all. */
function setsOfRules(rules: string, properties: Fields): [string, Fields][] {
  const keys = Object.keys(without(properties, ...OF_ONE_DUEL));
  const whole = (options: Json) => Object.fromEntries(keys.map((key) => [key, options[key]]));
  const presets = Object.entries<Fields>(gameNamed(rules).presets);
  const own = houseRules.all.filter((each) => each.rules === rules);
  return [
    ...(presets.length ? presets : [["The usual rules", whole({})] as [string, Fields]]),
    ...own.map(({ name, options }): [string, Fields] => [name, whole(options)]),
  ];
}

function Chips({ setup: { rules, options }, onChange, properties }: Props & { properties: Fields }) {
  const orUsual = (values: Fields, key: string) => values[key] ?? properties[key].default;
  const holds = (values: Fields) =>
    Object.keys(values).every((key) => alike(orUsual(options, key), orUsual(values, key)));
  const unusual = (values: Fields) =>
    only(values, (key) => !alike(orUsual(values, key), properties[key].default));
  const choose = (values: Fields) =>
    onChange({ ...without(options, ...Object.keys(values)), ...unusual(values) });
  return (
    <div class="chips" role="group" aria-label="Sets of rules">
      {setsOfRules(rules, properties).map(([label, values]) => (
        <Button aria-pressed={holds(values)} onClick={() => choose(values)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

async function saveUnder(setup: Props["setup"], name: string) {
  const options = without(ofItsGame(setup).options, ...OF_ONE_DUEL);
  const rules = await call("check-house-rules", { house_rules: { name, rules: setup.rules, options } });
  if (await saveHouseRules(rules)) toast(`Saved beside your roster: ${rules.name}.`);
}

function Saving({ setup }: Pick<Props, "setup">) {
  const [[name, setName], faults] = [useState(""), useContext(FormFaults)];
  function refused(error: unknown) {
    const isOfAnOption = error instanceof RefusedError && error.field[0] === "options";
    faults.show(isOfAnOption ? error : faultAt(messageOf(error), "rules-name"));
  }
  const save = useAction(() => saveUnder(setup, name).catch(refused));
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or the duel would start
    save();
  }
  return (
    <Fold id="saving" title="Keep these rules">
      <Entry path="rules-name">
        <div class="adder">
          <Labelled label="Call them">
            <Input
              path="rules-name"
              autocomplete="off"
              value={name}
              onChange={setName}
              onKeyDown={onKeyDown}
            />
          </Labelled>
          <Button aria-label="Save these house rules" onClick={save}>
            Save
          </Button>
        </div>
      </Entry>
    </Fold>
  );
}

/** It must stand within a `<Form faults>` or a `<FormFaults>`. */
export function HouseRulesFields({ setup, onChange, omitted = [] }: Props) {
  const { options, fighters } = setup;
  const root = gameNamed(setup.rules).schema;
  const { properties } = optionsSchema(root);
  const shown = without(properties, "setting", ...omitted);
  return (
    <div class="stack">
      <Chips setup={setup} onChange={onChange} properties={properties} />
      <FieldsOf properties={shown} root={root} values={options} onChange={onChange} path="options">
        {!omitted.includes("setting") && (
          <SettingField
            schema={properties.setting}
            root={root}
            fighters={fighters}
            value={options.setting}
            onChange={(setting) => onChange({ ...options, setting })}
          />
        )}
        <Saving setup={setup} />
      </FieldsOf>
    </div>
  );
}
