// A character in one line.

import { resolve } from "../fields.js";

/** Any field's value, to be read. @param {Json} value @returns {string} */
export function valueInWords(value) {
  if (value == null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map((each) => (each === "" ? "?" : each)).join("/");
  if (typeof value !== "object") return `${value}`;
  const part = (/** @type {[string, Json]} */ [key, each]) =>
    key === "name" ? each : `${key.replaceAll("_", " ")} ${valueInWords(each)}`;
  return Object.entries(value).map(part).join(", ");
}

/** A line for each field that is set. @param {Json} values @param {Json} properties @param {Json} root */
export function fieldsInWords(values, properties, root) {
  return Object.keys(properties)
    .filter((key) => values[key] !== undefined)
    .map((key) => `${resolve(properties[key], root).title}: ${valueInWords(values[key])}`);
}

/** @param {Character} character @param {Json} schema */
export function summary(character, schema) {
  const { bot: _, ...properties } = schema.properties;
  const abilities = Object.keys(properties).filter((field) => resolve(properties[field], schema).enum);
  const signed = (/** @type {string} */ field) =>
    character[field] && `${field} ${character[field] > 0 ? "+" : ""}${character[field]}`;
  const facts = [
    character.count > 1 && `mob of ${character.count}`,
    ...abilities.map((ability) => character[ability] && `${character[ability]} ${ability}`),
    character.weapon?.name,
    character.gun && (character.gun.name ?? "a gun"),
    signed("skill"),
    signed("stamina"),
    signed("modifier"),
    character.reserve && "in reserve",
  ];
  return facts.filter(Boolean).join(" · ") || "average in everything";
}

/** @param {Character} character */
export function hurts({ injuries, wounds_taken }) {
  const words = [
    injuries && `${injuries} ${injuries === 1 ? "injury" : "injuries"}`,
    wounds_taken && `${wounds_taken} ${wounds_taken === 1 ? "wound" : "wounds"}`,
  ];
  return words.filter(Boolean).join(", ");
}
