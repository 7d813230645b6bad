// Looking up, in what the referee offers, the moves that fit the cards picked so far.

import { cardText } from "../art/cards.js";

/** A choice, whether its cards count 1 each, and whether it should look like the thing to do.
 * @typedef {Choice & {piled: boolean, bright: boolean}} Option */

/** Acts that give something up, and so never shine beside another. */
const MEEK = ["pass", "nothing", "run"];

/** @param {Offer} offer */
const takesCards = ({ choices }) => choices.some(({ cards }) => cards.length);

/** The cards of which a pile of several can be built. @param {Offer[]} offers */
export function pileCards(offers) {
  return offers.flatMap(({ pile }) => (pile && 2 in pile.totals ? pile.cards : []));
}

/** The cards that can be tapped. @param {Offer[]} offers */
export function playableCards(offers) {
  return offers.flatMap(({ choices, pile }) => [
    ...choices.flatMap(({ cards }) => cards),
    ...(pile?.cards ?? []),
  ]);
}

/** A card more than the move takes replaces the last one picked.
 * @param {string[]} picked @param {string} card @param {number} most */
export function afterTap(picked, card, most) {
  return picked.includes(card)
    ? picked.filter((other) => other !== card)
    : [...picked.slice(0, most - 1), card];
}

/** @param {Offer} offer @param {string[]} picked @returns {Option[]} */
function fitting({ act, target, choices, pile }, picked) {
  const alone = picked.length === 1 && pile?.alone.includes(picked[0]);
  if (!pile || !picked.length || alone) {
    const listed = choices.filter(({ cards }) => `${cards}` === `${picked}`);
    return listed.map((choice) => ({ ...choice, piled: false, bright: false }));
  }
  if (!(picked.length in pile.totals && picked.every((card) => pile.cards.includes(card)))) return [];
  const [move, label] = [[pile.move, ...picked].join(" "), [pile.label, ...picked.map(cardText)].join(" ")];
  const totals = [pile.totals[picked.length]];
  return [{ move, act, label, target, cards: picked, totals, hint: "", piled: true, bright: false }];
}

/** Throwing a card away for 1 is offered unasked only where the move cannot be refused, or the card has no better use.
 * @param {Offer[]} offers @param {string[]} picked */
function singly(offers, picked) {
  const proper = offers.some((offer) => fitting(offer, picked).some(({ piled }) => !piled));
  const kept = offers.flatMap((offer) =>
    fitting(offer, picked).filter(({ piled }) => !(piled && proper) || fitting(offer, []).length),
  );
  const cardless = offers.filter((offer) => !takesCards(offer) && !MEEK.includes(offer.act));
  return picked.length && kept.length ? [...kept, ...cardless.flatMap((offer) => fitting(offer, []))] : kept;
}

/** @param {Option} option @param {Option[]} beside @param {Offer[]} offers */
function shines({ act, cards, totals, piled }, beside, offers) {
  if (MEEK.includes(act)) return offers.length === 1;
  if (!cards.length) return !offers.some(takesCards);
  const sameAct = offers.flatMap((offer) => (offer.act === act ? offer.choices : []));
  const betterInHand = sameAct.some((other) => other.cards.length === 1 && other.totals[0] > totals[0]);
  return (
    !(piled && betterInHand) && !beside.some((other) => other.cards.length && other.totals[0] > totals[0])
  );
}

/** The buttons to show. @param {Offer[]} offers @param {string[]} picked @param {boolean} piling @returns {Option[]} */
export function optionsFor(offers, picked, piling) {
  const piles = offers.filter((offer) => offer.pile && picked.length);
  const options = piling ? piles.flatMap((offer) => fitting(offer, picked)) : singly(offers, picked);
  return options.map((option) => ({ ...option, bright: shines(option, options, offers) }));
}
