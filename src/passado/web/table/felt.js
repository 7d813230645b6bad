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

/** @param {Snapshot} snapshot @param {number} seat */
export function nameOf(snapshot, seat) {
  return snapshot.fighters[seat - 1].name;
}

/** @param {Child} cards @param {Child[]} caption */
function pile(cards, ...caption) {
  return h("figure", { class: "pile" }, h("div", { class: "cards" }, cards), h("figcaption", {}, caption));
}

/** @param {Laid} laid @param {Snapshot} snapshot */
function laidPile({ seat, kind, target, line, count, face_up, face_down }, snapshot) {
  const unknown = Array.from({ length: count - face_up.length - face_down.length }, cardBack);
  const cards = [face_up.map(cardFace), face_down.map(ownFaceDown), unknown];
  const pair = snapshot.rules === "feint" && PAIRS[kind]?.slice(0, count).join(", ");
  const what = capital(pair || [line, kind.replaceAll("-", " ")].filter(Boolean).join(" "));
  const aim = target && snapshot.fighters.length > 2 && h("bdi", {}, `at ${nameOf(snapshot, target)}`);
  return pile(cards, h("b", {}, what), h("bdi", {}, nameOf(snapshot, seat)), aim);
}

/** @param {Clash} clash @param {Snapshot} snapshot */
function clashPiles({ kind, attack, defence, outcome }, snapshot) {
  const side = (/** @type {Side} */ { seat, cards, total }) =>
    pile(
      cards.length ? cards.map(turning) : h("span", { class: "card none" }, "no card"),
      h("b", { class: "total" }, total),
      h("bdi", {}, nameOf(snapshot, seat)),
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

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const mine = (/** @type {Fighter} */ fighter) => fighter.seat === snapshot.seat;
    const plates = (/** @type {Fighter[]} */ fighters) => fighters.map((fighter) => plate(fighter, snapshot));
    fill(far, plates(snapshot.fighters.filter((fighter) => !mine(fighter))));
    fill(near, plates(snapshot.fighters.filter(mine)));

    const last = snapshot.story.findLast((passage) => passage.clash);
    const line = snapshot.table.length
      ? snapshot.table.findLast((entry) => entry.line)?.line
      : last?.clash?.line;
    fill(lines, snapshot.has_lines && figure(line ?? null));
    laidChanged(snapshot.table, () =>
      fill(
        laid,
        snapshot.table.map((entry) => laidPile(entry, snapshot)),
      ),
    );
    clashChanged([last?.move, last?.clash], () =>
      fill(clash, last?.clash && clashPiles(last.clash, snapshot)),
    );
  }

  return {
    element: h("section", { class: "felt", "aria-label": "The table" }, far, piste, controls, near),
    show,
  };
}
