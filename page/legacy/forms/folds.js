// Parts of a form that keep their state: folds, with a line that says what they hold, and regions.

import { fill, h, whenChanged } from "../dom.js";

/** Which folds are open or shut, so that drawing a form anew leaves them so. @type {Map<string, boolean>} */
const toggled = new Map();
addEventListener("hashchange", () => toggled.clear());

/** Tell the form of a change that a button has made, as a field would. @param {Element} element */
export function edited(element) {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Call `show` now, and after every edit inside an element.
 * @template {Element} E @param {E} element @param {() => unknown} show */
export function following(element, show) {
  for (const event of ["input", "change"]) element.addEventListener(event, show);
  show();
  return element;
}

/** @param {{id: string, title: string, brief?: () => string, open?: boolean}} about @param {Child[]} children */
export function fold({ id, title, brief = () => "", open = false }, ...children) {
  const line = h("span", { class: "brief" });
  /** @type {HTMLDetailsElement} */
  const element = h(
    "details",
    { class: "fold", open: toggled.get(id) ?? open, ontoggle: () => toggled.set(id, element.open) },
    h("summary", { id: `fold-${id}` }, h("b", {}, title), line),
    h("div", { class: "stack" }, children),
  );
  return following(element, () => fill(line, brief()));
}

/** A part of the page that is drawn again only when its data changes. */
export function region() {
  const [element, changed] = [h("div", { class: "stack region" }), whenChanged()];
  /** @param {unknown} data @param {() => Child} contents */
  const show = (data, contents) => changed(data, () => fill(element, contents()));
  return { element, show };
}
