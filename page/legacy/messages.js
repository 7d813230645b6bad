// Small screens that say one thing.

import { h } from "./dom.js";

/** @param {string} heading @param {Child[]} children */
export function message(heading, ...children) {
  return h("section", { class: "message" }, h("h1", {}, heading), children);
}

/** @param {string} reason */
export function errorMessage(reason, heading = "That did not work") {
  const home = h("a", { class: "button", href: "#/" }, "To the start");
  return message(heading, h("p", {}, reason), home);
}
