// The last beat in words: the story's sentence, with the sums small beneath it.

import { fill, h } from "../dom.js";

/** What holds the caption until the next such passage. The rest passes over the stage as notes. @param {Passage} passage */
export function isCaptioned({ kind, seat, clash }) {
  return Boolean(clash) || kind === "ruling" || kind === "notice" || (kind === "says" && !seat);
}

/** Until then, it says who has the first move. @param {Passage} passage */
const isOpening = ({ kind }) => kind === "initiative" || kind === "scenery";

/** @param {ClashView} clash */
function sums({ attack, defence }) {
  return h("p", { class: "sums" }, h("span", {}, attack.sum), " against ", h("span", {}, defence.sum));
}

export function makeCaption() {
  // It takes the keyboard because a long one scrolls.
  const element = h("div", { class: "caption", role: "group", "aria-label": "The last beat", tabindex: 0 });
  let shown = "";

  /** @param {Pick<Passage, "kind" | "text" | "clash">} passage */
  function show({ kind, text, clash }) {
    element.classList.remove("faded");
    if (text === shown) return;
    shown = text;
    element.dataset.of = kind;
    // Narration reads better without its speaker.
    const sentence = clash?.sentence ?? (kind === "says" ? text.replace(/^.*?“(.*)”$/, "$1") : text);
    fill(element, h("p", { class: "sentence" }, sentence), clash && sums(clash));
  }

  /** @param {Snapshot} snapshot */
  function settle({ story }) {
    const salute = { kind: "scenery", text: "En garde!", clash: null };
    show(story.findLast(isCaptioned) ?? story.findLast(isOpening) ?? salute);
  }

  return { element, show, settle, fade: () => element.classList.add("faded") };
}
