// The cards between the fighters: those that are laid or, until some are, those of the last clash.

import { cardBack, cardFace, ownFaceDown, turning } from "../art/cards.js";
import { fill, h } from "../dom.js";
import { nameOf, standsLeft } from "./sides.js";

/** @param {Snapshot} snapshot @param {{seat: number, foe?: number | null, caption: string}} whose
 * @param {Child} cards @param {Child} total */
function pile(snapshot, { seat, foe, caption }, cards, total = null) {
  const name = h("bdi", { class: snapshot.fighters.length < 3 && "visually-hidden" }, nameOf(snapshot, seat));
  return h(
    "figure",
    { class: `pile ${standsLeft(snapshot, seat, foe) ? "left" : "right"}` },
    h("div", { class: "cards" }, cards, total),
    h("figcaption", {}, h("b", {}, caption), name),
  );
}

/** @param {LaidCards} laid @param {Snapshot} snapshot */
function laidPile({ seat, caption, target, count, face_up, face_down }, snapshot) {
  const unknown = Array.from({ length: count - face_up.length - face_down.length }, cardBack);
  const foe = target ?? snapshot.table.find((other) => other.target === seat)?.seat;
  return pile(snapshot, { seat, foe, caption }, [face_up.map(cardFace), face_down.map(ownFaceDown), unknown]);
}

/** @param {ClashView} clash @param {Snapshot} snapshot @param {(card: string) => Child} draw */
function clashPiles({ verdict, attack, defence, outcome }, snapshot, draw) {
  const side = (/** @type {ClashSide} */ { seat, cards, total, caption }, /** @type {ClashSide} */ other) =>
    pile(
      snapshot,
      { seat, foe: other.seat, caption },
      cards.length ? cards.map(draw) : h("span", { class: "card none" }, "skill alone"),
      h("b", { class: "total" }, total),
    );
  return [side(attack, defence), h("p", { class: `verdict ${outcome}` }, verdict), side(defence, attack)];
}

export function makePiles() {
  const element = h("div", { class: "piles", role: "group" });
  let shown = "";
  /** @type {number | null} */
  let viewer = null;
  /** @type {Snapshot | null} */
  let lying = null;

  /** @param {"laid" | "clash"} kind @param {unknown} data @param {() => Child} piles */
  function draw(kind, data, piles) {
    const now = JSON.stringify(data);
    element.classList.remove("undecided");
    if (now === shown) return;
    shown = now;
    element.className = `piles ${kind}`;
    element.setAttribute("aria-label", kind === "laid" ? "On the table" : "The last clash");
    fill(element, piles());
  }

  /** Returns whether new cards were laid. @param {Snapshot} snapshot */
  function show(snapshot) {
    const clash = snapshot.story.findLast((passage) => passage.clash)?.clash;
    const before = lying?.table.length ?? 0;
    lying = snapshot;
    // The board may be some beats behind, and the device in other hands by now.
    const table = snapshot.table.map((laid) =>
      snapshot.seat === viewer ? laid : { ...laid, face_down: [] },
    );
    if (clash && !table.length) draw("clash", clash, () => clashPiles(clash, snapshot, cardFace));
    else draw("laid", table, () => table.map((laid) => laidPile(laid, snapshot)));
    return table.length > before;
  }

  return {
    element,
    show,
    /** @param {number | null} seat */
    showTo(seat) {
      viewer = seat;
      if (lying && lying.seat !== seat) show(lying);
    },
    /** Turn a clash's cards, and keep back its verdict. @param {ClashView} clash @param {Snapshot} snapshot */
    turn(clash, snapshot) {
      [shown, lying] = ["", null];
      draw("clash", clash, () => clashPiles(clash, snapshot, turning));
      element.classList.add("undecided");
    },
    judge: () => element.classList.remove("undecided"),
  };
}
