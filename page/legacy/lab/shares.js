// Who wins one set-up, as a bar.

import { h } from "../dom.js";
import { margin, percent } from "./figures.js";

/** @param {Findings | null} findings */
export function shares(findings) {
  const cell = findings?.sweep?.cells[0];
  if (!cell?.duels) return null;
  const parts = cell.teams.map(({ name, chance }, n) => ({
    name,
    share: chance.value,
    reach: margin({ is_share: true }, chance, 0),
    colour: `team-${n}`,
  }));
  if (cell.undecided >= 0.005)
    parts.push({ name: "Nobody", share: cell.undecided, reach: "", colour: "nobody" });
  const stripe = (/** @type {typeof parts[0]} */ { share, colour }) => {
    const span = h("span", { class: colour });
    span.style.flexGrow = `${share}`;
    return span;
  };
  const entry = (/** @type {typeof parts[0]} */ { name, share, reach, colour }) =>
    h("li", { class: colour }, h("bdi", {}, name), " ", h("b", {}, percent(share)), h("small", {}, reach));
  const rounds = Math.round(cell.figures.rounds.value);
  return [
    h("div", { class: "shares", "aria-hidden": "true" }, parts.map(stripe)),
    h(
      "ul",
      { class: "legend" },
      parts.map(entry),
      h("li", { class: "rounds" }, `in about ${rounds} round${rounds === 1 ? "" : "s"}`),
    ),
  ];
}
