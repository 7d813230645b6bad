// A character in one line.

import { resolve } from "../fields.js";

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
    signed("skill"),
    signed("stamina"),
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
