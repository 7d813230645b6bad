// The board: the fighters' plates, the stage, the cards that lie between them, and the last beat.

import { makeStage } from "../../stage/stage.js";
import { announce, forgetAnnouncements, h } from "../dom.js";
import { makeBeats } from "./beats.js";
import { makeCaption } from "./caption.js";
import { makePlates } from "./nameplate.js";
import { newsIn } from "./news.js";
import { makeNotes } from "./notes.js";
import { makePiles } from "./piles.js";

const MOST_ANNOUNCED = 24;

/** @param {HTMLElement} edge what the viewer can do @param {AbortSignal} leaving */
export function makeBoard(edge, leaving) {
  const [stage, plates, piles] = [makeStage(), makePlates(), makePiles()];
  const [caption, notes] = [makeCaption(), makeNotes()];
  const beats = makeBeats({ stage, plates, piles, caption, notes });
  const arena = h("div", { class: "arena" }, stage.element, notes.element);
  const beat = h("div", { class: "beat" }, piles.element, caption.element);
  const element = h(
    "section",
    { class: "board", "aria-label": "The table" },
    plates.element,
    arena,
    beat,
    edge,
  );
  /** @type {Snapshot | undefined} */
  let last;

  for (const part of [arena, beat]) part.addEventListener("click", beats.skip);
  // Whoever reaches for a card wants to see the table as it is now.
  edge.addEventListener("click", beats.catchUp, { capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && beats.catchUp(), { signal: leaving });
  leaving.addEventListener("abort", beats.catchUp);

  /** Acts out what is new in the story, and resolves once the board has caught up. @param {Snapshot} snapshot */
  function show(snapshot) {
    const { passages, continues } = newsIn(snapshot.story, last?.story);
    if (last?.seat && last.seat !== snapshot.seat) forgetAnnouncements();
    last = snapshot;
    piles.showTo(snapshot.seat);
    for (const { text } of passages.slice(-MOST_ANNOUNCED)) announce(text);
    return continues ? beats.play(passages, snapshot) : beats.jump(passages, snapshot);
  }

  return {
    element,
    arena,
    show,
    aim: plates.aim,
    catchUp: beats.catchUp,
    /** Words that are no part of the record. @param {number} seat @param {string} words */
    remark(seat, words) {
      if (!last || !words) return;
      const text = `${last.fighters[seat - 1].name}: “${words}”`;
      notes.speak(seat, text, last);
      announce(text);
    },
  };
}
