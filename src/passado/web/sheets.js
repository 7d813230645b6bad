// Small screens that say one thing.

import { button, h } from "./dom.js";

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

/**
 * @param {{title: string, name: string}} offer @param {string} terms
 * @param {string} label @param {() => Promise<void>} accept
 */
export function invitationSheet({ title, name }, terms, label, accept) {
  return sheet(
    "You are called out",
    h("p", { class: "lead" }, title),
    h("p", {}, "You will play ", h("b", {}, name), `. ${terms}`),
    button(label, accept, { class: "primary" }),
  );
}
