// A sweep, drawn: a curve for one field and a heat map for two.

import { h, svg } from "../dom.js";
import { percent, withMargin } from "./figures.js";

const LEFT = 46;
const TOP = 12;
const BOTTOM = 46;
const INSET = 30; // room for the first and the last label
const LETTER = 7; // the width of one, roughly

/** Drawn at its real size, so that its text is as large on a phone. @param {Sweep} sweep @param {number} width */
export function curve({ axes: [axis], points }, width) {
  const height = Math.min(320, width * 0.8);
  const gap = (width - LEFT - 2 * INSET) / Math.max(1, points.length - 1);
  const x = (/** @type {number} */ n) => LEFT + INSET + n * gap;
  const y = (/** @type {number} */ chance) => TOP + (1 - chance) * (height - TOP - BOTTOM);
  const longest = Math.max(...points.map(({ values }) => values[0].length));
  const every = Math.ceil((longest * LETTER + 8) / gap);

  const rule = (/** @type {number} */ chance) => [
    svg("line", { x1: LEFT, x2: width, y1: y(chance), y2: y(chance), class: chance === 0.5 && "even" }),
    svg("text", { x: LEFT - 6, y: y(chance) + 4, "text-anchor": "end" }, percent(chance)),
  ];
  const label = (/** @type {string} */ text, /** @type {number} */ across, /** @type {number} */ up) =>
    svg("text", { x: across, y: height - up, "text-anchor": "middle" }, text);
  const line = (/** @type {number} */ team) => {
    const shares = points.flatMap(({ teams }) => teams[team] ?? []);
    const edge = (/** @type {number} */ end) => shares.map(({ interval }, n) => [x(n), y(interval[end])]);
    return svg(
      "g",
      { class: `team-${team}` },
      svg("polygon", { points: [...edge(0), ...edge(1).reverse()].join(" ") }),
      svg("polyline", { points: shares.map(({ chance }, n) => [x(n), y(chance)]).join(" ") }),
      shares.map(({ chance }, n) => svg("circle", { cx: x(n), cy: y(chance), r: 3.5 })),
    );
  };
  const { teams } = points[0];
  const about = `The chances of winning by ${axis.name}. The table below has the figures.`;
  return [
    h(
      "ul",
      { class: "legend" },
      teams.map(({ name }, n) => h("li", { class: `team-${n}` }, h("bdi", {}, name))),
    ),
    svg(
      "svg",
      { class: "curve", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": about },
      [0, 0.25, 0.5, 0.75, 1].map(rule),
      points.map(({ values }, n) => n % every === 0 && label(values[0], x(n), BOTTOM - 20)),
      label(axis.name, (LEFT + width) / 2, 4),
      teams.map((_, n) => line(n)),
    ),
  ];
}

/** @param {Sweep} sweep */
export function figuresTable({ axes: [axis], points }) {
  const row = (/** @type {Point} */ { values, teams, mean_rounds }) => [
    h("th", { scope: "row" }, values[0]),
    [...teams.map(withMargin), mean_rounds.toFixed(1)].map((text) => h("td", {}, text)),
  ];
  const headings = [axis.name, ...points[0].teams.map(({ name }) => name), "Rounds"];
  return table("Chances of winning, with their 95% margins", headings, points.map(row));
}

/** @param {Sweep} sweep */
export function heatMap({ axes: [down, across], points }) {
  const cell = (/** @type {Point} */ { teams: [first] }) => {
    const box = h("td", {
      class: `heat ${first.chance < 0.5 ? "team-1" : "team-0"}`,
      title: withMargin(first),
    });
    box.style.setProperty("--lead", `${Math.abs(2 * first.chance - 1)}`);
    box.append(percent(first.chance));
    return box;
  };
  const rows = Array.from({ length: down.size }, (_, n) =>
    points.slice(n * across.size, (n + 1) * across.size),
  );
  return table(
    `How often ${points[0].teams[0].name} wins, with ${across.name} across`,
    [down.name, ...rows[0].map(({ values }) => values[1])],
    rows.map((row) => [h("th", { scope: "row" }, row[0].values[0]), row.map(cell)]),
  );
}

/** @param {string} caption @param {string[]} headings @param {Child[]} rows */
function table(caption, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map((row) => h("tr", {}, row));
  return [
    h("h2", { id: "figures" }, caption),
    h(
      "section",
      { class: "figures", tabindex: 0, "aria-labelledby": "figures" },
      h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
    ),
  ];
}
