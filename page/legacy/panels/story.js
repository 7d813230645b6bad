// The explained story that runs beside the board.

import { h } from "../dom.js";

export function makeStory() {
  const list = h("ol");
  const omitted = h("p", { class: "muted", hidden: true }, "The story is too long to show from its start.");
  const attributes = { class: "story", role: "region", "aria-label": "The story", tabindex: 0 };
  const element = h("div", attributes, omitted, list);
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

  /** @param {Snapshot} snapshot */
  function show({ story, story_omitted }) {
    let same = 0;
    while (same < told.length && told[same].text === story[same]?.text) same++;
    while (list.children.length > same) list.lastChild?.remove();
    for (const { kind, text } of story.slice(same))
      list.append(h("li", { "data-kind": kind, hidden: !text }, text));
    told = story;
    omitted.hidden = !story_omitted;
    follow();
  }

  /** Put a control under one of the passages on show. @param {Passage} passage @param {Element} control */
  function attach(passage, control) {
    const item = list.children[told.indexOf(passage)];
    if (control.parentElement !== item) item?.append(control);
    follow();
  }

  return { element, show, attach };
}
