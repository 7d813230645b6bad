// Characters and house rules in one line.

import { counted } from "#controls/text.ts";
import { isOutcome, outcomeInWords, partsOfOutcome } from "./outcomes.ts";
import { alike, type Fields, optionsSchema, resolve, without } from "./schema.ts";

/** Any field's value, to be read. */
export function valueInWords(value: Json): string {
  if (value == null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map((each) => (each === "" ? "?" : each)).join("/");
  if (typeof value !== "object") return `${value}`;
  const part = ([key, each]: [string, Json]) =>
    key === "name" ? each : `${key.replaceAll("_", " ")} ${valueInWords(each)}`;
  return Object.entries(value).map(part).join(", ");
}

function fieldInWords(schema: Json, value: Json) {
  const words = isOutcome(schema) ? outcomeInWords(partsOfOutcome(schema, value)) : valueInWords(value);
  return `${schema.title}: ${words}`;
}

/** A line for each field that is not as usual. */
export function fieldsInWords(values: Fields, properties: Fields, root: Json) {
  return Object.keys(properties)
    .filter((key) => values[key] !== undefined && !alike(values[key], properties[key].default))
    .map((key) => fieldInWords(resolve(properties[key], root), values[key]));
}

/** A line for each option that changes a rule. */
export function optionsInWords(options: Fields, root: Json) {
  return fieldsInWords(without(options, "setting"), optionsSchema(root).properties, root);
}

/** What is said in the players' own words, or elsewhere. Any other field is listed under its title. */
const WORDED =
  "name bot team look count weapon gun skill stamina modifier reserve injuries wounds_taken".split(" ");

/** All that sets a character apart in a fight, but for their hurts. */
export function traits(character: Fields, properties: Fields, root: Json): string[] {
  const others = without(properties, ...WORDED);
  const abilities = Object.keys(others).filter((field) => resolve(others[field], root).enum);
  const signed = (field: string) =>
    character[field] && `${field} ${character[field] > 0 ? "+" : ""}${character[field]}`;
  const titled = (field: string) =>
    character[field] &&
    `${resolve(others[field], root).title.toLowerCase()} ${valueInWords(character[field])}`;
  return [
    character.count > 1 && `mob of ${character.count}`,
    ...abilities.map((ability) => character[ability] && `${character[ability]} ${ability}`),
    character.weapon && (character.weapon.name ?? "a weapon"),
    character.gun && (character.gun.name ?? "a gun"),
    ...["skill", "stamina", "modifier"].map(signed),
    ...Object.keys(without(others, ...abilities)).map(titled),
    character.reserve && "in reserve",
  ].filter(Boolean);
}

export function hurts({ injuries, wounds_taken }: Fields) {
  const words = [
    injuries && counted(injuries, "injury", "injuries"),
    wounds_taken && counted(wounds_taken, "wound"),
  ];
  return words.filter(Boolean).join(", ");
}

/** Traits and hurts together. */
export function summary(character: Fields, properties: Fields, root: Json) {
  return [...traits(character, properties, root), hurts(character)].filter(Boolean).join(" · ") || AVERAGE;
}

export const AVERAGE = "average in everything";
