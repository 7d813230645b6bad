// Words that pass over the stage: what a fighter says, and what follows from a clash.

import { fill, h } from "../dom.js";
import { nameOf, standsLeft } from "./sides.js";

const ASIDES = ["scenery", "damage", "move", "out", "test"];
const LONGEST_ASIDE = 120;

/** Laid cards speak for themselves, and a passage about them may name one. The opening scenery is the caption.
 * @param {Passage} passage @param {Passage | undefined} before */
function isAside({ kind, hides, cue, move }, before) {
  if (kind === "initiative") return before?.kind === "test";
  return (
    ASIDES.includes(kind) && !hides && !cue.startsWith("threaten") && !(kind === "scenery" && move === 1)
  );
}

export function makeNotes() {
  const element = h("div", { class: "notes" });
  /** @type {Passage | undefined} */
  let last;

  /** It stays long enough to be read. @param {string} kind @param {HTMLElement} note @param {number} ms */
  function put(kind, note, ms) {
    element.querySelector(`.${kind}`)?.remove();
    element.append(note);
    setTimeout(() => note.remove(), ms + 45 * note.textContent.length);
  }

  /** Between two, the bubble's side says who speaks. @param {number} seat @param {string} text @param {Snapshot} snapshot */
  function speak(seat, text, snapshot) {
    const side = standsLeft(snapshot, seat) ? "left" : "right";
    const speaker = `${nameOf(snapshot, seat)}: `;
    const name = h("bdi", { class: snapshot.fighters.length < 3 && "visually-hidden" }, speaker);
    put("speech", h("p", { class: `speech ${side}` }, name, text.slice(speaker.length)), 3500);
  }

  /** What follows from one move is told together, as far as there is room. @param {Passage} passage */
  function aside({ move, text }) {
    const before = last?.move === move ? (element.querySelector(".aside")?.textContent ?? "") : "";
    const together = `${before} ${text}`.trim();
    put("aside", h("p", { class: "aside" }, together.length > LONGEST_ASIDE ? text : together), 1500);
  }

  /** @param {Passage} passage @param {Snapshot} snapshot */
  function add(passage, snapshot) {
    if (passage.kind === "says" && passage.seat) return speak(passage.seat, passage.text, snapshot);
    if (!isAside(passage, last)) return;
    aside(passage);
    last = passage;
  }

  return { element, add, speak, clear: () => fill(element) };
}
