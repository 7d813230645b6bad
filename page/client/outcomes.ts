// The feint duel's outcomes. A set-up holds each as a word or as a table, and its schema says what the words stand for.

import { counted } from "#controls/text.ts";
import { alike, only } from "./schema.ts";

export type OutcomeParts = { defender: number; attacker: number; swap: boolean; edge: number };

export function isOutcome(schema: Json) {
  return Boolean(schema.words);
}

export function partsOfOutcome({ words, default: usual }: Json, value: Json): OutcomeParts {
  return { ...words.hold, ...(words[value ?? usual] ?? value) };
}

/** The word for these parts, or else those of them that do anything. */
export function outcomeOf({ words }: Json, parts: OutcomeParts): Json {
  const word = Object.keys(words).find((each) => alike(words[each], parts));
  return word ?? only(parts, (key) => Boolean(parts[key as keyof OutcomeParts]));
}

export const signed = (edge: number) => `${edge < 0 ? "−" : "+"}${Math.abs(edge)}`;

function hitsInWords({ defender, attacker }: OutcomeParts) {
  const [dealt, taken] = [counted(defender, "hit"), counted(attacker, "hit")];
  if (defender === attacker) return defender ? `both take ${dealt}` : "nobody is hit";
  if (defender && attacker) return `the defender takes ${dealt}, the attacker takes ${taken}`;
  return defender ? `the defender takes ${dealt}` : `the attacker takes ${taken}`;
}

/** Such as "nobody is hit, and roles swap". */
export function outcomeInWords(parts: OutcomeParts) {
  const [hits, roles] = [hitsInWords(parts), parts.swap ? "roles swap" : "roles stay"];
  if (!parts.edge) return `${hits}, and ${roles}`;
  const holder = parts.swap ? "defender" : "attacker";
  return `${hits}, ${roles}, and the ${holder} has ${signed(parts.edge)} on the next clash`;
}
