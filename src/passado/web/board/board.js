// The board: the fighters, the cards that lie between them, and the last clash.

import { cardBack, cardFace, ownFaceDown, turning } from "../art/cards.js";
import { figure } from "../art/figure.js";
import { fill, h, whenChanged } from "../dom.js";
import { nameplate } from "./nameplate.js";

/** @param {Snapshot} snapshot @param {number} seat */
export function nameOf(snapshot, seat) {
  return snapshot.fighters[seat - 1].name;
}

/** @param {Child} cards @param {Child[]} caption */
function pile(cards, ...caption) {
  return h("figure", { class: "pile" }, h("div", { class: "cards" }, cards), h("figcaption", {}, caption));
}

/** @param {LaidCards} laid @param {Snapshot} snapshot */
function laidPile({ seat, caption, target, count, face_up, face_down }, snapshot) {
  const unknown = Array.from({ length: count - face_up.length - face_down.length }, cardBack);
  const cards = [face_up.map(cardFace), face_down.map(ownFaceDown), unknown];
  const aim = target && snapshot.fighters.length > 2 && h("bdi", {}, `at ${nameOf(snapshot, target)}`);
  return pile(cards, h("b", {}, caption), h("bdi", {}, nameOf(snapshot, seat)), aim);
}

/** @param {ClashView} clash @param {Snapshot} snapshot */
function clashPiles({ verdict, attack, defence, outcome }, snapshot) {
  const side = (/** @type {ClashSide} */ { seat, cards, total }) =>
    pile(
      cards.length ? cards.map(turning) : h("span", { class: "card none" }, "no card"),
      h("b", { class: "total" }, total),
      h("bdi", {}, nameOf(snapshot, seat)),
    );
  return [side(attack), h("p", { class: `verdict ${outcome}` }, verdict), side(defence)];
}

/** @param {HTMLElement} controls what the viewer can do, which sits at their edge of the board */
export function makeBoard(controls) {
  const far = h("div", { class: "nameplates" });
  const near = h("div", { class: "nameplates" });
  const lines = h("div", { class: "lines" });
  const laid = h("div", { class: "laid", role: "group", "aria-label": "On the table" });
  const clash = h("div", { class: "clash", role: "group", "aria-label": "The last clash" });
  const deck = h("div", { class: "deck", "aria-hidden": "true" }, cardBack());
  const centre = h("div", { class: "centre" }, lines, laid, clash, deck);
  const [laidChanged, clashChanged] = [whenChanged(), whenChanged()];

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const mine = (/** @type {SeatView} */ fighter) => fighter.seat === snapshot.seat;
    const nameplates = (/** @type {SeatView[]} */ fighters) =>
      fighters.map((fighter) => nameplate(fighter, snapshot));
    fill(far, nameplates(snapshot.fighters.filter((fighter) => !mine(fighter))));
    fill(near, nameplates(snapshot.fighters.filter(mine)));

    const last = snapshot.story.findLast((passage) => passage.clash);
    const line = snapshot.table.length
      ? snapshot.table.findLast((entry) => entry.line)?.line
      : last?.clash?.line;
    fill(lines, snapshot.has_lines && figure(line ?? null));
    const piles = () => snapshot.table.map((entry) => laidPile(entry, snapshot));
    laidChanged(snapshot.table, () => fill(laid, piles()));
    clashChanged([last?.move, last?.clash], () =>
      fill(clash, last?.clash && clashPiles(last.clash, snapshot)),
    );
  }

  return {
    element: h("section", { class: "board", "aria-label": "The table" }, far, centre, controls, near),
    show,
  };
}
