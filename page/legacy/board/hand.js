// The player's hand: pick cards, see what they come to, then commit.

import { cardFace } from "../art/cards.js";
import { button, capital, fill, h } from "../dom.js";
import { afterTap, optionsFor, pileCards, playableCards } from "./picking.js";
import { nameOf } from "./sides.js";

const PILE = "In a pile every card counts just 1, and all are spent. Tap the cards to add.";
const ONE_ROW = 7;

/** @typedef {import("./picking.js").Option} Option */

/** A button's name and its note. The more buttons there are, the less each says of what is picked already.
 * @param {Option} option @param {number} among @param {string} foe */
function wordsOf({ act, label, cards, hint, piled }, among, foe) {
  const note = piled ? `at 1${cards.length > 1 ? " each" : ""}` : hint;
  if (among > 2 && (cards.length || foe)) return [capital(act.replace("-", " ")), note.split(". ")[0]];
  if (among === 1 && !(piled && cards.length > 2)) return [label, note];
  const deed = label.replace(foe && ` ${foe}`, "");
  return [cards.length ? deed.replace(/ with .*/, "") : deed, note];
}

/**
 * @param {Snapshot} snapshot @param {(move: string) => Promise<unknown>} play
 * @param {{aim?: (aim: import("./nameplate.js").Aim | null) => void}} extras
 */
export function makeHand(snapshot, play, { aim } = {}) {
  const { hand } = snapshot;
  const targets = [...new Set(snapshot.offers.flatMap((offer) => offer.target ?? []))];
  const parts = snapshot.offers.find((offer) => offer.parts.length)?.parts ?? [];
  const actions = h("div", { class: "choices", role: "group", "aria-label": "Your choices" });
  const buttons = hand.map(cardButton);
  /** @type {string[]} */
  let picked = [];
  let [piling, advised] = [false, ""];
  let target = lastFoe(snapshot, targets);

  const offers = () => snapshot.offers.filter((offer) => offer.target === null || offer.target === target);

  /** @param {string} card */
  function cardButton(card) {
    const pick = () => {
      picked = afterTap(picked, card, piling ? hand.length : parts.length || 1);
      draw();
    };
    return button([cardFace(card), h("small")], pick, { id: `card-${card}` });
  }

  /** @param {Option} option @param {number} _place @param {Option[]} all */
  function choiceButton(option, _place, all) {
    const { label, totals, move, bright } = option;
    const [name, note] = wordsOf(option, all.length, option.target ? nameOf(snapshot, option.target) : "");
    const words = [h("b", { "aria-hidden": name !== label && "true" }, name), note && h("small", {}, note)];
    const hidden = (/** @type {string} */ text) => h("span", { class: "visually-hidden" }, text);
    const sum = totals.length > 0 && h("span", { class: "total" }, hidden("total "), totals.join(" / "));
    const shines = all.some((each) => each.move === advised) ? move === advised : bright;
    return button([h("span", {}, name !== label && hidden(label), words), sum], () => play(move), {
      class: shines ? "choice" : "choice lesser",
      "data-move": move,
    });
  }

  function pileButton() {
    const flip = () => {
      piling = !piling;
      picked = [];
      draw();
    };
    return button(piling ? "No pile" : "Build a pile", flip, { id: "pile", class: "plain" });
  }

  function tip() {
    if (piling) return PILE;
    const part = parts[picked.length]?.toLowerCase();
    const pick = part ? `Pick a card for your ${part}.` : "Pick a card.";
    if (targets.length < 2 || !target) return pick;
    return `${pick} You face ${nameOf(snapshot, target)}: tap a name to change.`;
  }

  /** @param {string[]} playable */
  function drawCards(playable) {
    hand.forEach((card, n) => {
      const place = picked.indexOf(card);
      buttons[n].disabled = !playable.includes(card);
      buttons[n].setAttribute("aria-pressed", `${place >= 0}`);
      buttons[n].lastElementChild?.replaceChildren(parts[place] ?? "");
    });
  }

  function draw() {
    const options = optionsFor(offers(), picked, piling);
    const playable = (piling ? pileCards : playableCards)(offers());
    const mayPile = pileCards(offers()).length > 0 && (piling || options.length < 2 || !picked.length);
    const needsCards = playable.length > 0 && !options.some(({ cards }) => cards.length);
    drawCards(playable);
    actions.dataset.count = `${options.length}`;
    const advice = needsCards && options.length < 2 && h("p", { class: "tip" }, tip());
    fill(actions, advice, options.map(choiceButton), mayPile && pileButton());
    aim?.(targets.length > 1 ? { targets, target, choose } : null);
  }

  /** @param {number} seat */
  function choose(seat) {
    target = seat;
    draw();
  }

  /** Pick a move's cards and light its button, so that one tap plays it. @param {string} move */
  function advise(move) {
    const offer = snapshot.offers.find(
      ({ choices, pile }) =>
        choices.some((each) => each.move === move) || (pile && move.startsWith(`${pile.move} `)),
    );
    [advised, target] = [move, offer?.target ?? target];
    picked = move.split(" ").filter((word) => hand.includes(word));
    const offeredSingly =
      picked.length < 2 && optionsFor(offers(), picked, false).some((it) => it.move === move);
    piling = Boolean(offer?.pile) && !offeredSingly;
    draw();
  }

  draw();
  const picking = playableCards(snapshot.offers).length > 0;
  const kinds = `hand${picking ? " picking" : ""}${hand.length > ONE_ROW ? " large" : ""}`;
  const cards = h("div", { class: kinds, "data-close-set": true, role: "group", "aria-label": "Your hand" }, buttons);
  const element = h("div", { class: snapshot.offers.length ? "playing" : "playing idle" }, cards, actions);

  /** The same hand without the cards that were picked, and with nothing to do. */
  function rest() {
    const left = hand.filter((card) => !picked.includes(card));
    return makeHand({ ...snapshot, hand: left, offers: [] }, play, { aim }).element;
  }

  return { element, advise, rest };
}

/** The aim starts on whomever this fighter last crossed blades with.
 * @param {Snapshot} snapshot @param {number[]} targets @returns {number | null} */
function lastFoe({ story, seat }, targets) {
  const foes = story.flatMap(({ clash }) => {
    const pair = clash ? [clash.attack.seat, clash.defence.seat] : [];
    return seat && pair.includes(seat) ? pair : [];
  });
  return foes.findLast((foe) => targets.includes(foe)) ?? targets[0] ?? null;
}
