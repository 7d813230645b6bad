// One field. Its value is undefined while it is left empty.

import { useState } from "preact/hooks";
import { resolve } from "#client/schema.ts";
import { Check, capital, Entry, Input, Labelled, type Option, Select } from "#controls";
import { partsOf, withPart } from "./parts.ts";

export interface FieldProps {
  schema: Json;
  value: Json;
  onChange: (value: Json) => void;
  /** Such as "fighters.0.skill". */
  path: string;
}

type ControlProps = FieldProps & { id?: string; "aria-label"?: string };

function Menu({ schema, value, onChange, ...attributes }: ControlProps) {
  const option = (each: Json): Option => [`${each}`, capital(`${each}`.replaceAll("-", " "))];
  const options = [...(schema.default == null ? [["", "—"] as const] : []), ...schema.enum.map(option)];
  const choose = (chosen: string) => onChange(schema.enum.find((each: Json) => `${each}` === chosen));
  return (
    <Select options={options} value={`${value ?? schema.default ?? ""}`} onChange={choose} {...attributes} />
  );
}

function Text({ schema, value, onChange, ...attributes }: ControlProps) {
  const [typed, setTyped] = useState<string>();
  const inWords = (given: Json) => `${(given === "" ? null : given) ?? schema.default ?? ""}`;
  // A number field would drop the minus sign of a pasted "−2". So the referee reads whatever is not plain digits.
  const parsed = (text: string) =>
    schema.type === "integer" && /^-?\d{1,9}$/.test(text) ? Number(text) : text || undefined;
  // What was typed stays as it is, "007" or nothing, for as long as it means the value.
  const shown = typed !== undefined && inWords(parsed(typed)) === inWords(value) ? typed : inWords(value);
  function type(text: string) {
    setTyped(text);
    onChange(parsed(text));
  }
  const inputMode = schema.minimum >= 0 ? "numeric" : undefined; // A phone's number pad has no minus.
  return (
    <Input
      type="text"
      value={shown}
      onChange={type}
      placeholder={schema.default ?? undefined}
      autocomplete="off"
      inputMode={inputMode}
      {...attributes}
    />
  );
}

/** A menu or a line of text, with no label of its own. */
export function Control(props: ControlProps) {
  const Kind = props.schema.enum ? Menu : Text;
  return <Kind id={`field-${props.path}`} {...props} />;
}

export function Parts({ schema, root, value, onChange, path }: FieldProps & { root: Json }) {
  return (
    <div class={schema.properties ? "fields" : "fields narrow"}>
      {partsOf(schema)?.map(([key, inner]) => (
        <Field
          key={key}
          schema={inner}
          root={root}
          path={`${path}.${key}`}
          value={value?.[key]}
          onChange={(part) => onChange(withPart(schema, value, key, part))}
        />
      ))}
    </div>
  );
}

export function Field({ root, ...given }: FieldProps & { root: Json }) {
  const schema = resolve(given.schema, root);
  const field = { ...given, schema };
  const { path, value, onChange } = field;
  if (partsOf(schema))
    return (
      <Entry path={path} legend={schema.title}>
        <Parts root={root} {...field} />
      </Entry>
    );
  const labelled =
    schema.type === "boolean" ? (
      <Check id={`field-${path}`} path={path} value={value ?? schema.default ?? false} onChange={onChange}>
        {schema.title}
      </Check>
    ) : (
      <Labelled label={schema.title}>
        <Control {...field} />
      </Labelled>
    );
  // One with no help is a part of another field, which says its faults.
  if (schema.description === undefined) return labelled;
  const help = schema.title !== "Name" && schema.description;
  return (
    <Entry path={path}>
      {labelled}
      {help && <small>{help}</small>}
    </Entry>
  );
}
