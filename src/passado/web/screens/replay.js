// Stepping through a finished duel with every card shown.

import { announce, button, fill, h } from "../dom.js";
import { ask } from "../server.js";
import { makeFelt } from "../table/felt.js";
import { makeStory } from "../table/story.js";
import { makeTabs } from "../table/tabs.js";
import { anyKey } from "../wallet.js";

/** @type {ScreenMaker} */
export async function replayScreen([id], leaving) {
  /** @type {(step: number) => Promise<Snapshot & {steps: number}>} */
  const frame = (step) => ask(`ui/duels/${id}/replay/${step}`, { key: anyKey(id) });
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
  const felt = makeFelt(
    h("div", { class: "controls" }, caption, h("div", { class: "stepper" }, back, slider, forward)),
  );
  const story = makeStory();
  let [shown, fetching] = [0, false];

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    felt.show(snapshot);
    fill(caption, `Step ${shown} of ${first.steps}`);
    announce(
      story
        .show(snapshot.story)
        .slice(-8)
        .map((passage) => passage.text)
        .join(" "),
    );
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
    felt.element,
    makeTabs({ Story: h("div", { class: "panel telling" }, story.element) }).element,
  );
}
