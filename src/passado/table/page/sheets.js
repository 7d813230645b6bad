// Small screens that say one thing.

import { h } from "./dom.js";

/** @param {string} heading @param {Child[]} children */
export function sheet(heading, ...children) {
  return h("section", { class: "sheet" }, h("h1", {}, heading), children);
}

/** @param {string} reason */
export function troubleSheet(reason) {
  return sheet(
    "That did not work",
    h("p", {}, reason),
    h("a", { class: "button", href: "#/" }, "To the start"),
  );
}
