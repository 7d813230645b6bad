// Is it a good game? The lab's answer in words, and its figures beside those of the default rules.

import { fill, h } from "../dom.js";
import { inquiry } from "./inquiry.js";
import { shares } from "./shares.js";

/** @param {Verdict} verdict */
function comparison({ columns, rows }) {
  const headings = ["Measure", ...columns.map(({ title }) => title)];
  const row = (/** @type {Row} */ { topic, about, cells, differs }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, topic, h("small", {}, about)),
      cells.map((cell, n) => h("td", {}, differs && n === 0 ? h("mark", {}, cell) : cell)),
    );
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { class: "comparison" },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows.map(row)),
  );
}

/** @param {AbortSignal} leaving */
export function verdictPanel(leaving) {
  const [bar, words, table] = [h("div", { class: "stack" }), h("ul", { class: "findings" }), h("div")];
  const odds = inquiry((findings) => fill(bar, shares(findings)), leaving, { brief: true });
  const verdict = inquiry(draw, leaving);
  /** @type {import("../setup-link.js").Matchup} */
  let matchup;
  let wasSolving = false;

  /** @param {Findings | null} findings */
  function draw(findings) {
    const isSolving = findings?.stage === "solving";
    if (isSolving) odds.clear();
    else if (wasSolving) odds.ask(matchup);
    winners.hidden = isSolving;
    wasSolving = isSolving;
    fill(
      words,
      findings?.verdict?.sentences.map((sentence) => h("li", {}, sentence)),
    );
    fill(table, findings?.verdict && comparison(findings.verdict));
  }

  const box = (/** @type {string} */ title, /** @type {Child[]} */ ...children) =>
    h("section", { class: "box stack", "aria-label": title }, h("h2", {}, title), children);
  const winners = box("Who wins?", h("div", { class: "stack odds" }, bar, odds.element));
  return {
    element: h("div", { class: "stack" }, winners, box("Is it a good game?", words, verdict.element, table)),
    /** @param {import("../setup-link.js").Matchup} chosen */
    open(chosen) {
      matchup = chosen;
      odds.ask(matchup);
      verdict.ask({ setup: matchup.setup, verdict: true });
    },
    close() {
      wasSolving = false;
      odds.clear();
      verdict.clear();
    },
  };
}
