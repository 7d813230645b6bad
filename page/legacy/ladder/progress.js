// The ladders, and how far this browser has climbed each.

import { read, write } from "../storage.js";
import { call } from "../transport.js";

/** @typedef {{lesson: boolean, beaten: number, met: number, at: number}} Progress
 * whether the lesson is done, the highest rung won and the highest fought, and when it last changed */

import { ladders } from "#client/catalogue.ts";
export { ladders };
/** @param {string} rules @returns {Progress} */
export function progressIn(rules) {
  const { lesson, beaten, met, at } = read(`progress.${rules}`) ?? {};
  const rung = (/** @type {Json} */ number) =>
    Number.isInteger(number) && number > 0 ? Math.min(number, ladders[rules].opponents.length) : 0;
  return { lesson: lesson === true, beaten: rung(beaten), met: rung(met), at: Number(at) || 0 };
}

/** @param {string} rules @param {Partial<Progress>} more */
export function advance(rules, more = {}) {
  write(`progress.${rules}`, { ...progressIn(rules), ...more, at: Date.now() });
}

/** Null once all are beaten. @param {string} rules @returns {Opponent | null} */
export function nextOpponent(rules) {
  return ladders[rules].opponents[progressIn(rules).beaten] ?? null;
}

/** @typedef {Pick<Standing, "over" | "rules" | "title" | "bots" | "winners">} AnyDuel */

/** Whom this browser faces, if the duel is a ladder's. @param {Keyring<"duel">} keys @param {AnyDuel} duel */
export function opponentIn(keys, { rules, title, bots: [hero, foe] }) {
  const opponent = ladders[rules].opponents.find((each) => each.title === title && each.style === foe);
  return opponent && !hero && keys.seats.includes(1) ? opponent : null;
}

/** Note how a ladder's duel ended, and say against whom. @param {Keyring<"duel">} keys @param {AnyDuel} duel */
export function noteResult(keys, duel) {
  const [{ over, rules, winners }, opponent] = [duel, opponentIn(keys, duel)];
  if (!opponent || !over) return null;
  const { beaten, met } = progressIn(rules);
  if (opponent.number > met) advance(rules, { met: opponent.number });
  if (opponent.number > beaten && winners.includes(1)) advance(rules, { beaten: opponent.number });
  return opponent;
}
