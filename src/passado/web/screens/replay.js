// Stepping through a finished duel with every card shown.

import { makeBoard } from "../board/board.js";
import { announce, button, fill, h } from "../dom.js";
import { makeStory } from "../panels/story.js";
import { makeTabs } from "../panels/tabs.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

/** @type {ScreenMaker} */
export async function replayScreen([id], leaving) {
  const access = new Keyring("duel", id).access();
  const frame = (/** @type {number} */ step) => call("replay", { ...access, step });
  const first = await frame(0);
  const slider = h("input", {
    type: "range",
    max: first.steps,
    value: 0,
    "aria-label": "Step",
    oninput: catchUp,
  });
  const caption = h("p", { class: "prompt" });
  const back = button("← Back", () => move(-1));
  const forward = button("Next →", () => move(1), { class: "choice" });
  const board = makeBoard(
    h("div", { class: "controls" }, caption, h("div", { class: "stepper" }, back, slider, forward)),
  );
  const story = makeStory();
  let [shown, fetching] = [0, false];

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    board.show(snapshot);
    fill(caption, `Step ${shown} of ${first.steps}`);
    const news = story.show(snapshot.story).slice(-8);
    announce(news.map((passage) => passage.text).join(" "));
  }

  /** One request at a time, however fast the slider is dragged. */
  async function catchUp() {
    if (fetching) return;
    fetching = true;
    try {
      while (shown !== slider.valueAsNumber) {
        shown = slider.valueAsNumber;
        show(await frame(shown));
      }
    } finally {
      fetching = false;
    }
  }

  /** @param {number} by */
  function move(by) {
    slider.stepUp(by);
    slider.dispatchEvent(new Event("input"));
  }

  const onKey = (/** @type {KeyboardEvent} */ { key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && target !== slider) move(by);
  };
  addEventListener("keydown", onKey, { signal: leaving });
  document.title = `${first.title} · Passado`;
  show(first);
  const heading = h("h1", {}, h("bdi", {}, first.title), h("small", {}, "All cards shown"));
  return h(
    "div",
    { class: "duel" },
    h(
      "div",
      { class: "heading" },
      heading,
      h("a", { class: "button quiet", href: `#/duel/${id}` }, "Back to the table"),
    ),
    board.element,
    makeTabs({ Story: h("div", { class: "panel story-panel" }, story.element) }).element,
  );
}
