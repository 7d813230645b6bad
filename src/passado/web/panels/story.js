// The explained story that runs beside the board.

import { h } from "../dom.js";

export function makeStory() {
  const list = h("ol");
  const element = h("div", { class: "story", role: "region", "aria-label": "The story", tabindex: 0 }, list);
  /** @type {Passage[]} */
  let told = [];
  let following = true;
  let lastTop = 0;

  const follow = () => following && element.scrollTo(0, element.scrollHeight);
  new ResizeObserver(follow).observe(element);
  element.addEventListener("scroll", () => {
    // Only scrolling up stops it following: the box also leaves the end behind when it shrinks.
    const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 20;
    following = atEnd || (following && element.scrollTop >= lastTop);
    lastTop = element.scrollTop;
  });

  /** Returns the passages that are new. @param {Passage[]} story */
  function show(story) {
    let same = 0;
    while (same < told.length && told[same].text === story[same]?.text) same++;
    while (list.children.length > same) list.lastChild?.remove();
    const fresh = story.slice(same);
    for (const { kind, text } of fresh) list.append(h("li", { "data-kind": kind }, text));
    told = story;
    follow();
    return fresh;
  }

  return { element, show };
}
