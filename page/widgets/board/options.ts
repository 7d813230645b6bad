// Looking up, in what the referee offers, the moves that fit the cards picked so far.

import { cardText } from "#controls/cards.tsx";

/** A choice, with whether its cards count 1 each, and whether it gives something up. */
type Fit = Choice & { piled: boolean; concedes: boolean };
/** With whether it should look like the thing to do. */
export type OfferedMove = Fit & { bright: boolean };

const takesCards = ({ choices }: Offer) => choices.some(({ cards }) => cards.length);

/** The cards of which a pile of several can be built. */
export function pileCards(offers: Offer[]) {
  return offers.flatMap(({ pile }) => (pile && 2 in pile.totals ? pile.cards : []));
}

/** The cards that can be tapped. */
export function playableCards(offers: Offer[]) {
  return offers.flatMap(({ choices, pile }) => [
    ...choices.flatMap(({ cards }) => cards),
    ...(pile?.cards ?? []),
  ]);
}

function fitting({ act, target, choices, pile, concedes }: Offer, picked: string[]): Fit[] {
  const alone = picked.length === 1 && pile?.alone.includes(picked[0]);
  if (!pile || !picked.length || alone) {
    const listed = choices.filter(({ cards }) => `${cards}` === `${picked}`);
    return listed.map((choice) => ({ ...choice, piled: false, concedes }));
  }
  if (!(picked.length in pile.totals && picked.every((card) => pile.cards.includes(card)))) return [];
  const [move, label] = [[pile.move, ...picked].join(" "), [pile.label, ...picked.map(cardText)].join(" ")];
  const [totals, hint] = [[pile.totals[picked.length]], picked.length > 1 ? "at 1 each" : "at 1"];
  const words = { label, name: pile.name, deed: pile.deed, hint, short_hint: hint };
  return [{ move, act, target, cards: picked, totals, ...words, piled: true, concedes }];
}

/** Throwing a card away for 1 is offered unasked only where the move cannot be refused, or the card has no better use. */
function singly(offers: Offer[], picked: string[]) {
  const proper = offers.some((offer) => fitting(offer, picked).some(({ piled }) => !piled));
  const kept = offers.flatMap((offer) =>
    fitting(offer, picked).filter(({ piled }) => !(piled && proper) || fitting(offer, []).length),
  );
  const cardless = offers.filter((offer) => !takesCards(offer) && !offer.concedes);
  return picked.length && kept.length ? [...kept, ...cardless.flatMap((offer) => fitting(offer, []))] : kept;
}

function shines({ act, cards, totals, piled, concedes }: Fit, beside: Fit[], offers: Offer[]) {
  if (concedes) return offers.length === 1;
  if (!cards.length) return !offers.some(takesCards);
  const sameAct = offers.flatMap((offer) => (offer.act === act ? offer.choices : []));
  const betterInHand = sameAct.some((other) => other.cards.length === 1 && other.totals[0] > totals[0]);
  return (
    !(piled && betterInHand) && !beside.some((other) => other.cards.length && other.totals[0] > totals[0])
  );
}

/** The buttons to show. */
export function optionsFor(offers: Offer[], picked: string[], piling: boolean): OfferedMove[] {
  const piles = offers.filter((offer) => offer.pile && picked.length);
  const fits = piling ? piles.flatMap((offer) => fitting(offer, picked)) : singly(offers, picked);
  return fits.map((fit) => ({ ...fit, bright: shines(fit, fits, offers) }));
}
