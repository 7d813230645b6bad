// The form in which the game master makes any of a game's rulings.

import { useState } from "preact/hooks";
import { gameNamed } from "#client/catalogue.ts";
import { fighterSchema, resolve } from "#client/schema.ts";
import { Form, Input, Labelled, type Option, Select } from "#controls";
import { Control } from "#widgets/forms";
import type { AtDuel } from "./actions.ts";
import { signed, wholeNumber } from "./fatal.ts";
import { typedAt } from "./typed.ts";

export const isFighting = ({ out, reserve }: SeatView) => !out && !reserve;
export const isWaiting = ({ reserve, joining }: SeatView) => reserve && !joining;

/** Whom a ruling can name, and what to say where there is nobody. */
function namedBy(verb: string, { fighters, turn }: Snapshot): [SeatView[], string] {
  if (verb === "brings")
    return [fighters.filter(isWaiting), "Nobody is in reserve. To send in somebody new, use Seats."];
  if (verb === "skips")
    return [fighters.filter(({ seat }) => seat === turn), "Nobody is about to take a turn."];
  return [fighters.filter(isFighting), "Nobody is fighting."];
}

/** A menu's attributes. What was chosen may be gone, and then it shows its first. */
function menu(options: Option[], { value, onChange }: { value: string; onChange: (value: string) => void }) {
  const chosen = options.find(([each]) => each === value) ?? options.at(0);
  return { options, value: chosen?.[0] ?? "", onChange };
}

/** The fields of a `sets` ruling, and the words that they come to. */
function useSetting({ keys, snapshot }: AtDuel) {
  const { settable, schema: root } = gameNamed(snapshot.rules);
  const [values, setValues] = useState<Record<string, Json>>({});
  const schemaOf = (key: string) => resolve(fighterSchema(root).properties[key], root);
  const titles = settable.map((key): Option => [key, schemaOf(key).title]);
  const trait = menu(titles, typedAt(keys, "trait"));
  const given = schemaOf(trait.value);
  const schema = given.type === "boolean" ? { ...given, enum: [false, true] } : given;
  const value = `${values[trait.value] ?? schema.default ?? ""}`;
  const onChange = (to: Json) => setValues({ ...values, [trait.value]: to });
  const fields = (
    <div class="fields">
      <Labelled label="Change">
        <Select {...trait} />
      </Labelled>
      <Labelled label="To">
        <Control
          key={trait.value}
          path="to"
          schema={schema}
          value={values[trait.value]}
          onChange={onChange}
        />
      </Labelled>
    </div>
  );
  return { fields, words: () => `${trait.value} ${schema.type === "integer" ? wholeNumber(value) : value}` };
}

export function RulingForm(at: AtDuel) {
  const { keys, snapshot, actions } = at;
  const verb = menu(gameNamed(snapshot.rules).rulings, typedAt(keys, "ruling"));
  const [amount, reason, setting] = [typedAt(keys, "amount", "4"), typedAt(keys, "reason"), useSetting(at)];
  const [named, nobody] = namedBy(verb.value, snapshot);
  const whom = named.map(({ seat, name }): Option => [`p${seat}`, name]);
  const who = menu(verb.value === "ends" ? [...whom, ["", "Nobody"]] : whom, typedAt(keys, "fighter", "p1"));
  const [hasAmount, hasReason] = [["grants", "wounds"].includes(verb.value), verb.value === "grants"];

  function submit() {
    if (!who.options.length) throw new Error(nobody);
    const rest = [
      verb.value === "sets" && setting.words(),
      hasAmount && signed(amount.value),
      hasReason && reason.value,
    ];
    return actions.rule([verb.value, who.value, ...rest].filter(Boolean).join(" "));
  }

  return (
    <Form class="ruling" onSubmit={submit}>
      <h2>Make a ruling</h2>
      <Labelled label="Ruling">
        <Select {...verb} />
      </Labelled>
      <Labelled label="Fighter">
        <Select {...who} />
      </Labelled>
      <div class="fields">
        {hasAmount && (
          <Labelled label="Amount">
            <Input {...amount} />
          </Labelled>
        )}
        {hasReason && (
          <Labelled label="Reason">
            <Input {...reason} maxLength={200} dir="auto" />
          </Labelled>
        )}
      </div>
      {verb.value === "sets" && setting.fields}
      <button type="submit">Rule</button>
    </Form>
  );
}
