// Which of the server's choices fit the cards that the player has picked so far.

import { cardText } from "../art/cards.js";

/** @param {string[]} some @param {string[]} all */
const among = (some, all) => some.every((card) => all.includes(card));

/** Only the feint duel cares in what order cards are laid.
 * @param {Snapshot} snapshot @param {string[]} picked @param {Choice} choice */
function begins({ rules }, picked, { cards }) {
  return rules === "feint" ? picked.every((card, n) => cards[n] === card) : among(picked, cards);
}

/** @param {Snapshot} snapshot @param {string[]} picked */
export function leadsToAChoice(snapshot, picked) {
  return snapshot.choices.some((choice) => begins(snapshot, picked, choice));
}

/** @param {Snapshot} snapshot @param {string[]} picked @returns {Choice[]} */
export function choicesFor(snapshot, picked) {
  const fromHand = (/** @type {Choice} */ { cards }) => cards.filter((card) => snapshot.hand.includes(card));
  if (picked.length === 0) return snapshot.choices.filter((choice) => fromHand(choice).length === 0);
  const sameSize = snapshot.choices.filter((choice) => fromHand(choice).length === picked.length);
  const exact = sameSize.filter((choice) => begins(snapshot, picked, choice));
  if (snapshot.rules === "feint") return exact;
  const others = sameSize.filter((choice) => !exact.some((found) => alike(found, choice)));
  return [...exact, ...standIns(snapshot, picked, others)];
}

/** @param {Choice} one @param {Choice} other */
const alike = (one, other) => one.act === other.act && one.target === other.target;

/**
 * Of the piles of one size the server lists only the lowest cards, though any from the largest pile will do.
 * @param {Snapshot} snapshot @param {string[]} picked @param {Choice[]} sameSize
 */
function standIns(snapshot, picked, sameSize) {
  const lowestFirst = sameSize.toSorted((one, other) => one.totals[0] - other.totals[0]);
  return lowestFirst
    .filter((choice, n) => lowestFirst.findIndex((other) => alike(choice, other)) === n)
    .filter((choice) =>
      snapshot.choices.some((pile) => alike(pile, choice) && among([...picked, ...choice.cards], pile.cards)),
    )
    .map((choice) => {
      const words = choice.move.split(" ").filter((word) => !choice.cards.includes(word));
      const label = choice.label.replace(
        / with \S+( \S+[♣♦♥♠])*$/,
        ` with ${picked.map(cardText).join(" ")}`,
      );
      return { ...choice, label, cards: picked, move: [...words, ...picked].join(" ") };
    });
}
