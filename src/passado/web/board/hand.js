// The player's hand: pick cards, see what they come to, then commit.

import { cardFace } from "../art/cards.js";
import { button, fill, h } from "../dom.js";
import { choicesFor, leadsToAChoice } from "./picking.js";

/** @param {Snapshot} snapshot @param {(move: string) => Promise<unknown>} play */
export function makeHand({ hand, offers }, play) {
  const cards = h("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  const actions = h("div", { class: "choices", role: "group", "aria-label": "Your choices" });
  const parts = offers.find((offer) => offer.parts.length)?.parts ?? [];
  const picking = hand.some((card) => leadsToAChoice(offers, [card]));
  /** @type {string[]} */
  let picked = [];

  /** @param {string} card */
  function pick(card) {
    if (picked.includes(card)) picked = picked.filter((other) => other !== card);
    else if (leadsToAChoice(offers, [...picked, card])) picked = [...picked, card];
    else picked = [card];
    draw();
  }

  /** @param {string} card */
  function cardButton(card) {
    const place = picked.indexOf(card);
    const part = parts[place];
    return button([cardFace(card), part && h("small", {}, part)], () => pick(card), {
      id: `card-${card}`,
      disabled: !leadsToAChoice(offers, [card]),
      "aria-pressed": `${place >= 0}`,
    });
  }

  /** @param {ReturnType<typeof choicesFor>[0]} choice @param {ReturnType<typeof choicesFor>} offered */
  function choiceButton({ label, hint, totals, move }, offered) {
    // A card counts 1 on another suit's line, and that should not look like the obvious thing to do.
    const lesser = picked.length > 0 && offered.some((other) => other.totals[0] > totals[0]);
    const words = h("span", {}, h("b", {}, label), hint && h("small", {}, hint));
    const sum =
      totals.length > 0 &&
      h("span", { class: "total" }, h("span", { class: "visually-hidden" }, "total "), totals.join(" / "));
    return button([words, sum], () => play(move), {
      class: lesser ? "choice lesser" : "choice",
      "data-move": move,
    });
  }

  function tip() {
    const part = parts[picked.length]?.toLowerCase();
    return h("p", { class: "tip" }, part ? `Pick a card for your ${part}.` : "Pick a card.");
  }

  function draw() {
    const offered = choicesFor(offers, picked);
    const needsCards = picking && !(picked.length && offered.length);
    fill(cards, hand.map(cardButton));
    const buttons = offered.map((choice) => choiceButton(choice, offered));
    fill(actions, needsCards && tip(), buttons);
  }

  draw();
  cards.classList.toggle("picking", picking);
  return h("div", { class: offers.length ? "playing" : "playing idle" }, cards, actions);
}
