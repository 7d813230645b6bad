// The player's hand: pick cards, see what they come to, then commit.

import { cardFace } from "../art/cards.js";
import { button, fill, h } from "../dom.js";
import { choicesFor, leadsToAChoice } from "./picking.js";

/** What the first and second card become in the feint duel. @type {Record<string, string[]>} */
const PARTS = { attack: ["Telegraph", "Feint"], parry: ["Parry", "Counter"] };

/** @param {Snapshot} snapshot @param {(move: string) => Promise<void>} play */
export function makeHand(snapshot, play) {
  const cards = h("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  const actions = h("div", { class: "choices", role: "group", "aria-label": "Your choices" });
  const parts =
    PARTS[snapshot.rules === "feint" ? (snapshot.choices.find((c) => c.act in PARTS)?.act ?? "") : ""];
  /** @type {string[]} */
  let picked = [];

  /** @param {string} card */
  function pick(card) {
    if (picked.includes(card)) picked = picked.filter((other) => other !== card);
    else if (leadsToAChoice(snapshot, [...picked, card])) picked = [...picked, card];
    else picked = [card];
    draw();
  }

  /** @param {string} card */
  function cardButton(card) {
    const place = picked.indexOf(card);
    const part = parts?.[place];
    return button([cardFace(card), part && h("small", {}, part)], () => pick(card), {
      id: `card-${card}`,
      disabled: !leadsToAChoice(snapshot, [card]),
      "aria-pressed": `${place >= 0}`,
    });
  }

  /** @param {Choice} choice @param {Choice[]} offered */
  function choiceButton({ label, hint, totals, move }, offered) {
    // A card counts 1 on another suit's line, and that should not look like the obvious thing to do.
    const lesser = picked.length > 0 && offered.some((other) => other.totals[0] > totals[0]);
    const words = h("span", {}, h("b", {}, label), hint && h("small", {}, hint));
    const sum =
      totals.length > 0 &&
      h("span", { class: "total" }, h("span", { class: "unseen" }, "total "), totals.join(" / "));
    return button([words, sum], () => play(move), {
      class: lesser ? "choice lesser" : "choice",
      "data-move": move,
    });
  }

  function nudge() {
    const part = parts?.[picked.length]?.toLowerCase();
    return h("p", { class: "nudge" }, part ? `Pick a card for your ${part}.` : "Pick a card.");
  }

  function draw() {
    const offered = choicesFor(snapshot, picked);
    const needsCards = offered.length < snapshot.choices.length && !(picked.length && offered.length);
    fill(cards, snapshot.hand.map(cardButton));
    fill(
      actions,
      needsCards && nudge(),
      offered.map((choice) => choiceButton(choice, offered)),
    );
  }

  draw();
  cards.classList.toggle(
    "picking",
    snapshot.hand.some((card) => leadsToAChoice(snapshot, [card])),
  );
  return h("div", { class: snapshot.choices.length ? "playing" : "playing idle" }, cards, actions);
}
