// The fields of a fighter or of the options: the common ones laid out, and the others in folds.

import type { ComponentChildren } from "preact";
import { isOutcome } from "#client/outcomes.ts";
import { alike, type Fields, only, resolve, without } from "#client/schema.ts";
import { fieldsInWords, valueInWords } from "#client/summary.ts";
import { Button, Entry, Fold } from "#controls";
import { Grid, isGrid, rememberedGrid, rememberGrid } from "./grids.tsx";
import { Field, type FieldProps, Parts } from "./inputs.tsx";
import { Outcomes } from "./outcomes.tsx";
import { partsOf } from "./parts.ts";

interface Section {
  properties: Fields;
  root: Json;
  values: Json;
  onChange: (values: Json) => void;
  path: string;
}

const pathOf = ({ path }: Section, key: string) => (path ? `${path}.${key}` : key);

/** A default is left out, as it is in a file. */
function fieldOf(section: Section, key: string): FieldProps {
  const { properties, root, values } = section;
  const isUsual = (value: Json) => value === undefined || alike(value, properties[key].default);
  const onChange = (value: Json) =>
    section.onChange(isUsual(value) ? without(values, key) : { ...values, [key]: value });
  return { schema: resolve(properties[key], root), path: pathOf(section, key), value: values[key], onChange };
}

function briefOf({ properties, root, values }: Section, keys: string[]) {
  return fieldsInWords(
    values,
    only(properties, (key) => keys.includes(key)),
    root,
  ).join(" · ");
}

/** A field with several parts, such as a weapon. */
function FoldedField({ section, name, extra }: { section: Section; name: string; extra: ComponentChildren }) {
  const field = fieldOf(section, name);
  const { schema, value, path } = field;

  function onChange(next: Json) {
    field.onChange(next);
    if (isGrid(schema)) rememberGrid(name, next);
  }

  /** The button is about to go, and the keyboard should not fall back to the page's top. */
  function replace(next: Json) {
    onChange(next);
    document.getElementById(`fold-${path}`)?.focus();
  }

  const Body = isGrid(schema) ? Grid : Parts;
  const brief = schema.cosmetic ? Object.values(value ?? {}).join(", ") : value && valueInWords(value);
  return (
    <Fold id={path} title={schema.title} brief={brief}>
      <div class="entry">
        <small>
          {schema.description}
          {isGrid(schema) && " It is remembered for later duels."}
        </small>
        {extra}
        <Entry path={path}>
          <Body {...field} root={section.root} onChange={onChange} />
        </Entry>
        <div class="buttons">
          {!value && rememberedGrid(name) && (
            <Button onClick={() => replace(rememberedGrid(name))}>Use the one you typed before</Button>
          )}
          {value && (
            <Button aria-label={`Clear: ${schema.title}`} onClick={() => replace(undefined)}>
              Clear
            </Button>
          )}
        </div>
      </div>
    </Fold>
  );
}

function FoldedOutcomes({ section, keys }: { section: Section; keys: string[] }) {
  return (
    <Outcomes
      fields={Object.fromEntries(keys.map((key) => [key, fieldOf(section, key)]))}
      brief={briefOf(section, keys)}
      onChange={(outcomes) => section.onChange({ ...without(section.values, ...keys), ...outcomes })}
    />
  );
}

interface Layout {
  /** After a name, and before the rest. */
  lead?: ComponentChildren;
  /** Between the common fields and the folds. */
  note?: ComponentChildren;
  /** Whether a field is one of the common ones. */
  shown?: (key: string) => boolean;
  /** Each stands inside the fold of its field. */
  extras?: Record<string, ComponentChildren>;
  /** Of the fold with the rare fields. */
  id?: string;
  /** More folds. */
  children?: ComponentChildren;
}

export function FieldsOf({ lead, note, shown, extras = {}, id, children, ...section }: Section & Layout) {
  const { properties, root } = section;
  function kindOf(key: string) {
    if (isOutcome(resolve(properties[key], root))) return "outcome";
    if (partsOf(resolve(properties[key], root))) return properties[key].cosmetic ? "cosmetic" : "several";
    if (key === "name") return "name";
    return (shown?.(key) ?? !properties[key].rare) ? "common" : "rare";
  }
  const all = (kind: ReturnType<typeof kindOf>) =>
    Object.keys(properties).filter((key) => kindOf(key) === kind);
  const plain = (key: string) => <Field key={key} root={root} {...fieldOf(section, key)} />;
  const folded = (key: string) => <FoldedField key={key} section={section} name={key} extra={extras[key]} />;
  const [outcomes, rare] = [all("outcome"), all("rare")];
  return (
    <>
      <div class="fields">
        {all("name").map(plain)}
        {lead}
        {all("common").map(plain)}
      </div>
      {note}
      <div class="folds">
        {outcomes.length > 0 && <FoldedOutcomes section={section} keys={outcomes} />}
        {all("several").map(folded)}
        {rare.length > 0 && (
          <Fold id={id ?? pathOf(section, "more")} title="More" brief={briefOf(section, rare)}>
            <div class="fields">{rare.map(plain)}</div>
          </Fold>
        )}
        {all("cosmetic").map(folded)}
        {children}
      </div>
    </>
  );
}
