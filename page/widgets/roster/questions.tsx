// What the user is asked before anything of theirs is changed.

import "./questions.css";
import { useState } from "preact/hooks";
import { catalogue } from "#client/catalogue.ts";
import { type Fields, optionsSchema, resolve } from "#client/schema.ts";
import { valueInWords } from "#client/summary.ts";
import { Button, Check, Labelled, type Option, openSheet, Select } from "#controls";
import { type Answer, type Clash, differingFields } from "./arrivals.ts";

const ANSWERS: [Answer, string][] = [
  ["mine", "Keep mine"],
  ["theirs", "Take theirs"],
  ["both", "Keep both"],
];

/** The values of a character or of a set of house rules, by their titles. */
function byTitle(entry: Fields, characterSchema: Json): Fields {
  const game = catalogue.games.find(({ name }) => name === entry.rules);
  const root = game?.schema ?? characterSchema;
  const { properties } = game ? optionsSchema(root) : root;
  const fields = game ? { Name: entry.name, Game: game.title, ...entry.options } : entry;
  const titleOf = (field: string) => (properties[field] ? resolve(properties[field], root).title : field);
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [titleOf(field), value]));
}

type DifferencesProps = { sides: [heading: string, entry: Fields][]; schema: Json };

export function Differences({ sides, schema }: DifferencesProps) {
  const columns = sides.map(([, entry]) => byTitle(entry, schema));
  return (
    <table class="differences">
      <thead>
        <tr>
          <td />
          {sides.map(([heading]) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {differingFields(columns[0], columns[1]).map((title) => (
          <tr>
            <th scope="row">{title}</th>
            {columns.map((values) => (
              <td dir="auto">{values[title] === undefined ? "not set" : valueInWords(values[title])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Props = { clashes: Clash[]; source: string; schema: Json; close: (answers: Answer[]) => void };

function Clashes({ clashes, source, schema, close }: Props) {
  const all = (answer: Answer) => clashes.map(() => answer);
  const [answers, setAnswers] = useState(all("mine"));
  const question = ({ mine, theirs }: Clash, n: number) => (
    <fieldset class="conflict stack">
      <legend>
        <bdi>{mine.name}</bdi>
      </legend>
      <Differences
        schema={schema}
        sides={[
          ["Mine, on the roster", mine],
          [`Theirs, ${source.toLowerCase()}`, theirs],
        ]}
      />
      <div>
        {ANSWERS.map(([answer, label]) => (
          <Check
            type="radio"
            name={`clash-${n}`}
            value={answers[n] === answer}
            onChange={() => setAnswers(answers.with(n, answer))}
          >
            {label}
          </Check>
        ))}
      </div>
    </fieldset>
  );
  return (
    <>
      <p>These differ from their namesakes on the roster. If you keep both, theirs gets a number.</p>
      {clashes.map(question)}
      <div class="buttons main-action">
        <Button class="primary" onClick={() => close(answers)}>
          Keep these
        </Button>
        {clashes.length > 1 && <Button onClick={() => setAnswers(all("theirs"))}>All theirs</Button>}
      </div>
    </>
  );
}

export function askAbout(clashes: Clash[], source: string, schema: Json) {
  return openSheet<Answer[]>("Which is right?", (close) => (
    <Clashes {...{ clashes, source, schema, close }} />
  ));
}

type WhoProps = { name: string; others: Character[]; close: (name: string | null) => void };

function WhoIs({ name, others, close }: WhoProps) {
  const [chosen, setChosen] = useState(others[0]?.name);
  return (
    <>
      <p>
        <bdi>{name}</bdi> has been renamed or removed meanwhile.
      </p>
      {chosen && (
        <Labelled label="Now called">
          <Select
            options={others.map(({ name }): Option => [name, name])}
            value={chosen}
            onChange={setChosen}
          />
        </Labelled>
      )}
      <div class="buttons">
        {chosen && <Button onClick={() => close(chosen)}>Change that character</Button>}
        <Button onClick={() => close(null)}>Add as a new character</Button>
      </div>
    </>
  );
}

/** Which of `others` a character has become: null for none of them, and undefined if the user backs out. */
export function askWhoIs(name: string, others: Character[]) {
  return openSheet<string | null>("Who is this now?", (close) => <WhoIs {...{ name, others, close }} />);
}
