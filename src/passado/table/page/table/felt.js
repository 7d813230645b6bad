// The table itself: the fighters, the cards that lie between them, and the last clash.

import { cardBack, cardFace, ownFaceDown, turning } from "../art/cards.js";
import { figure } from "../art/figure.js";
import { capital, fill, h, whenChanged } from "../dom.js";
import { plate } from "./plates.js";

/** A word for each outcome, and a better one for some kinds of clash. @type {Record<string, string>} */
const VERDICTS = {
  landed: "Hit",
  tied: "Tied",
  beaten: "Stopped",
  locked: "Locked",
  "feint beaten": "Riposte",
  "grapple landed": "Held",
  "escape landed": "Free",
  "shot beaten": "Missed",
};

/** @type {Record<string, string[]>} */
const PAIRS = { attack: ["telegraph", "feint"], parry: ["parry", "counter"] };

/** @param {Scene} scene @param {number} seat */
export function nameOf(scene, seat) {
  return scene.fighters[seat - 1].name;
}

/** @param {Child} cards @param {Child[]} caption */
function pile(cards, ...caption) {
  return h("figure", { class: "pile" }, h("div", { class: "cards" }, cards), h("figcaption", {}, caption));
}

/** @param {Laid} laid @param {Scene} scene */
function laidPile({ seat, kind, target, line, count, face_up, face_down }, scene) {
  const unknown = Array.from({ length: count - face_up.length - face_down.length }, cardBack);
  const cards = [face_up.map(cardFace), face_down.map(ownFaceDown), unknown];
  const pair = scene.rules === "feint" && PAIRS[kind]?.slice(0, count).join(", ");
  const what = capital(pair || [line, kind.replaceAll("-", " ")].filter(Boolean).join(" "));
  const aim = target && scene.fighters.length > 2 && h("bdi", {}, `at ${nameOf(scene, target)}`);
  return pile(cards, h("b", {}, what), h("bdi", {}, nameOf(scene, seat)), aim);
}

/** @param {Clash} clash @param {Scene} scene */
function clashPiles({ kind, attack, defence, outcome }, scene) {
  const side = (/** @type {Side} */ { seat, cards, total }) =>
    pile(
      cards.length ? cards.map(turning) : h("span", { class: "card none" }, "no card"),
      h("b", { class: "total" }, total),
      h("bdi", {}, nameOf(scene, seat)),
    );
  const verdict = VERDICTS[`${kind} ${outcome}`] ?? VERDICTS[outcome];
  return [side(attack), h("p", { class: `verdict ${outcome}` }, verdict), side(defence)];
}

/** @param {HTMLElement} controls what the viewer can do, which sits at their edge of the table */
export function makeFelt(controls) {
  const far = h("div", { class: "plates" });
  const near = h("div", { class: "plates" });
  const lines = h("div", { class: "lines" });
  const laid = h("div", { class: "laid", role: "group", "aria-label": "On the table" });
  const clash = h("div", { class: "clash", role: "group", "aria-label": "The last clash" });
  const deck = h("div", { class: "deck", "aria-hidden": "true" }, cardBack());
  const piste = h("div", { class: "piste" }, lines, laid, clash, deck);
  const [laidChanged, clashChanged] = [whenChanged(), whenChanged()];

  /** @param {Scene} scene */
  function show(scene) {
    const mine = (/** @type {Fighter} */ fighter) => fighter.seat === scene.seat;
    const plates = (/** @type {Fighter[]} */ fighters) => fighters.map((fighter) => plate(fighter, scene));
    fill(far, plates(scene.fighters.filter((fighter) => !mine(fighter))));
    fill(near, plates(scene.fighters.filter(mine)));

    const last = scene.story.findLast((passage) => passage.clash);
    const line = scene.table.length ? scene.table.findLast((entry) => entry.line)?.line : last?.clash?.line;
    fill(lines, scene.has_lines && figure(line ?? null));
    laidChanged(scene.table, () =>
      fill(
        laid,
        scene.table.map((entry) => laidPile(entry, scene)),
      ),
    );
    clashChanged([last?.move, last?.clash], () => fill(clash, last?.clash && clashPiles(last.clash, scene)));
  }

  return {
    element: h("section", { class: "felt", "aria-label": "The table" }, far, piste, controls, near),
    show,
  };
}
