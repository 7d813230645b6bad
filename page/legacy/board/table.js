// A whole screen around one board: the bar above it, and the viewer's edge with its prompt.
// It knows nothing of keys or connections, so a duel, Step through and a lesson all use it.

import { announce, fill, h, whenChanged } from "../dom.js";
import { makeBar } from "./bar.js";
import { makeBoard } from "./board.js";

/** @param {AbortSignal} leaving */
export function makeTable(leaving) {
  const bar = makeBar();
  const prompt = h("p", { class: "prompt", tabindex: -1 });
  const body = h("div", { class: "offered" });
  const edge = h("div", { class: "controls" }, prompt, body);
  const board = makeBoard(edge, leaving);
  const promptChanged = whenChanged();
  /** @type {Child} */
  let offered;

  /** Say what is wanted, above the means to do it. Means that are there already are left undisturbed.
   * @param {string | Node} words @param {Child} means @param {"" | "coach" | "wrong" | "final"} tone */
  function ask(words, means, tone = "") {
    fill(prompt, words);
    prompt.className = `prompt ${tone}`;
    promptChanged([prompt.textContent, tone], () => announce(prompt.textContent));
    if (means === offered) return;
    // The button that was pressed is about to go, and the keyboard should not fall back to the page's top.
    if (body.contains(document.activeElement)) prompt.focus({ preventScroll: true });
    offered = means;
    fill(body, means);
  }

  return {
    ...board,
    element: h("div", { class: "duel" }, bar.element, board.element),
    bar: bar.element,
    title: bar.title,
    tools: bar.tools,
    ask,
  };
}
