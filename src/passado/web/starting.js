// Starting a duel, from the home page or from the form.

import { ask } from "./server.js";
import { keep } from "./wallet.js";

/** @type {Record<Rules, {name: string, pitch: string, cards: string[]}>} */
export const GAMES = {
  feint: {
    name: "The feint duel",
    pitch: "Show one card and hide another. Will you press the attack they can see, or was it a feint?",
    cards: ["9H", "back", "KS"],
  },
  falkenstein: {
    name: "The Falkenstein fight",
    pitch: "Strike high, middle or low, suit by suit, with stop hits, jokers, pistols and mobs of thugs.",
    cards: ["10D", "QH", "X1"],
  },
};

/** For a menu. */
export const GAME_OPTIONS = Object.entries(GAMES).map(([rules, { name }]) => [rules, name]);

/** @param {Json} setup @param {string[]} moves @param {number[]} here the seats played on this device */
export async function startDuel(setup, moves, here) {
  const { id, gm, invites } = await ask("ui/duels", { body: { setup, moves } });
  keep(id, "gm", gm);
  for (const seat of here) {
    keep(id, seat, (await ask(`api/duels/${id}/seats`, { body: { invite: invites[`p${seat}`] } })).key);
  }
  location.hash = `#/duel/${id}`;
}
