// Looking up, in what the referee offers, the moves that fit the cards picked so far.

import { cardText } from "../art/cards.js";

/** @param {string[]} picked @param {string[]} cards */
const among = (picked, cards) => picked.every((card) => cards.includes(card));

/** @param {Offer} offer @param {string[]} picked */
function listed({ parts, choices }, picked) {
  return choices.filter(({ cards }) =>
    parts.length ? picked.every((card, n) => cards[n] === card) : among(picked, cards),
  );
}

/** @param {Offer[]} offers @param {string[]} picked */
export function leadsToAChoice(offers, picked) {
  const startsPile = (/** @type {Offer} */ { pile }) =>
    pile && among(picked, pile.cards) && Object.keys(pile.totals).some((size) => +size >= picked.length);
  return offers.some((offer) => listed(offer, picked).length > 0 || startsPile(offer));
}

/** @param {Offer[]} offers @param {string[]} picked */
export function choicesFor(offers, picked) {
  return offers.flatMap((offer) => {
    const whole = listed(offer, picked).filter(({ cards }) => cards.length === picked.length);
    return whole.length ? whole : asPile(offer, picked);
  });
}

/** @param {Offer} offer @param {string[]} picked @returns {Pick<Choice, "move" | "label" | "totals" | "hint">[]} */
function asPile({ pile }, picked) {
  if (!pile || !(picked.length in pile.totals) || !among(picked, pile.cards)) return [];
  const [move, label] = [[pile.move, ...picked].join(" "), [pile.label, ...picked.map(cardText)].join(" ")];
  return [{ move, label, totals: [pile.totals[picked.length]], hint: "" }];
}
