// Words that pass over the stage: what a fighter says, and what follows from a clash.

import { fill, h } from "../dom.js";
import { standsLeft } from "./sides.js";

const NOTED = ["says", "scenery", "damage", "move", "out"];
const MOST_AT_ONCE = 2;

/** @typedef {Pick<Passage, "kind" | "text" | "seat"> & Partial<Passage>} Note */

export function makeNotes() {
  const element = h("div", { class: "notes" });

  /** Cards that are laid speak for themselves, and a passage about them may name one. The opening scenery is the caption.
   * @param {Note} note */
  const isNoted = ({ kind, hides, cue, move }) =>
    !(kind === "scenery" && move === 1) && NOTED.includes(kind) && !hides && !cue?.startsWith("threaten");

  /** @param {Note} passage @param {Snapshot} snapshot */
  function add(passage, snapshot) {
    if (!isNoted(passage)) return;
    const { kind, seat, text } = passage;
    const speech = kind === "says" && seat && `speech ${standsLeft(snapshot, seat) ? "left" : "right"}`;
    const note = h("p", { class: speech || "aside" }, text);
    if (!speech) for (const older of element.querySelectorAll(".aside")) older.remove();
    element.append(note);
    if (element.children.length > MOST_AT_ONCE) element.firstChild?.remove();
    setTimeout(() => note.remove(), (speech ? 4000 : 1500) + 45 * text.length);
  }

  return { element, add, clear: () => fill(element) };
}
