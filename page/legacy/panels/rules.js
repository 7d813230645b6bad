// The rules that one table plays, laid over its board.

import { h, openSheet } from "../dom.js";

/** @param {RulesCard} card */
export function openRules({ rules }) {
  const section = (/** @type {[string, string[]]} */ [heading, lines]) => {
    const items = lines.map((line) => h("li", {}, line));
    return h("section", { class: "table-rules" }, h("h3", {}, heading), h("ul", {}, items));
  };
  openSheet("The rules of this table", Object.entries(rules).map(section));
}
