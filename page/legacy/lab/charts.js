// One measure of a sweep, drawn at its real size so that its text is as large on a phone: bars for a few values,
// a curve for many, and a heat map for two fields.

import { svg } from "../dom.js";
import { margin, percent, spell } from "./figures.js";

/** @typedef {{sweep: Sweep, measure: MeasureEntry, axes: string[], width: number}} Subject */
/** @typedef {{marks: Child, width: number, height: number}} Drawing */

const MOST_BARS = 6;
const LETTER = 7; // the width of one, roughly
const LINE = 20;

/** @param {string} words @param {number} x @param {number} y */
function text(words, x, y, anchor = "start", style = "") {
  return svg("text", { x, y, "text-anchor": anchor, class: style || null }, words);
}

/** @param {string} words @param {number} width */
function fitted(words, width) {
  const room = Math.floor(width / LETTER);
  return words.length > room ? `${words.slice(0, room - 1)}…` : words;
}

/** A figure for each team, or the one figure of any other measure. @param {Cell} cell @param {MeasureEntry} measure */
export function figuresOf({ duels, teams, figures }, { name }) {
  if (!duels) return [];
  return name === "wins" ? teams.map(({ chance }) => chance) : [figures[name]];
}

/** @param {MeasureEntry} measure @param {number} n */
function colour({ name }, n) {
  return name === "wins" ? `team-${n}` : "measure";
}

/** A round number that no figure is above. @param {Subject} subject */
function ceiling({ sweep, measure }) {
  if (measure.name === "wins") return 1;
  const most = Math.max(
    1e-3,
    ...sweep.cells.flatMap((cell) => figuresOf(cell, measure)).map((it) => it.high),
  );
  const power = 10 ** Math.floor(Math.log10(most));
  const round = power * ([1, 2, 4, 6, 8].find((step) => step * power >= most) ?? 10);
  return measure.is_share ? Math.min(1, round) : round;
}

/** @param {Subject} subject @returns {Drawing} */
function bars(subject) {
  const { sweep, measure, axes, width } = subject;
  const scale = width / ceiling(subject);
  const row = (/** @type {Cell} */ cell, /** @type {number} */ n) => {
    const [y, figures] = [LINE * (2 + 2.2 * n), figuresOf(cell, measure)];
    const [first] = figures;
    const before = (/** @type {number} */ team) =>
      figures.slice(0, team).reduce((sum, it) => sum + it.value, 0);
    const label = fitted(
      `${cell.values[0]}${measure.name === "wins" && cell.is_fair ? " · fairest" : ""}`,
      width - 90,
    );
    return [
      text(label, 0, y, "start", "strong"),
      text(
        first ? spell(measure, first.value) + margin(measure, first) : cell.reason && "cannot be played",
        width,
        y,
        "end",
        first && "strong",
      ),
      svg("rect", { class: "blank", y: y + 6, width, height: 14 }),
      figures.map(({ value }, team) =>
        svg("rect", {
          class: colour(measure, team),
          x: before(team) * scale,
          y: y + 6,
          width: value * scale,
          height: 14,
        }),
      ),
      first &&
        svg("line", {
          class: "reach",
          x1: first.low * scale,
          x2: first.high * scale,
          y1: y + 13,
          y2: y + 13,
        }),
    ];
  };
  const marks = [text(fitted(axes[0], width), 0, LINE * 0.8), sweep.cells.map(row)];
  return { marks, width, height: LINE * (1.2 + 2.2 * sweep.cells.length) };
}

/** @param {Subject} subject @returns {Drawing} */
function curve(subject) {
  const { sweep, measure, axes, width } = subject;
  const { cells } = sweep;
  const [left, inset, top, bottom, most] = [46, 16, LINE, 200, ceiling(subject)];
  const gap = (width - left - 2 * inset) / (cells.length - 1);
  const x = (/** @type {number} */ n) => left + inset + n * gap;
  const y = (/** @type {number} */ value) => bottom - (value / most) * (bottom - top);
  const every = Math.ceil((Math.max(...cells.map(({ values }) => values[0].length)) * LETTER + 8) / gap);
  const tick = (/** @type {number} */ value) =>
    `${Number((value * (measure.is_share ? 100 : 1)).toPrecision(3))}${measure.is_share ? "%" : ""}`;
  const rule = (/** @type {number} */ part) => [
    svg("line", { x1: left, x2: width, y1: y(part * most), y2: y(part * most) }),
    text(tick(part * most), left - 6, y(part * most) + 4, "end"),
  ];
  const line = (/** @type {number} */ team) => {
    const known = cells.flatMap((cell, n) =>
      figuresOf(cell, measure)
        .slice(team, team + 1)
        .map((it) => ({ ...it, at: x(n) })),
    );
    const edge = (/** @type {keyof Figure} */ end) => known.map((it) => [it.at, y(it[end])]);
    return svg(
      "g",
      { class: colour(measure, team) },
      svg("polygon", { points: [...edge("low"), ...edge("high").reverse()].join(" ") }),
      svg("polyline", { points: edge("value").join(" ") }),
      edge("value").map(([cx, cy]) => svg("circle", { cx, cy, r: 3 })),
    );
  };
  const fair = (/** @type {number} */ n) => [
    svg("line", { class: "fair", x1: x(n), x2: x(n), y1: top, y2: bottom }),
    text("fairest", x(n), top - 6, "middle", "strong"),
  ];
  const lines = Math.max(...cells.map((cell) => figuresOf(cell, measure).length));
  const marks = [
    [0, 0.25, 0.5, 0.75, 1].map(rule),
    cells.map(({ values }, n) => n % every === 0 && text(values[0], x(n), bottom + LINE, "middle")),
    cells.map(({ is_fair }, n) => is_fair && measure.name === "wins" && fair(n)),
    text(fitted(axes[0], width - left), (left + width) / 2, bottom + 2 * LINE, "middle"),
    Array.from({ length: lines }, (_, team) => line(team)),
  ];
  return { marks, width, height: bottom + 2.3 * LINE };
}

/** The longer field runs down, which suits a phone. @param {Subject} subject @returns {Drawing} */
function heatMap({ sweep: { cells, sizes }, measure, axes, width }) {
  const [down, across] = sizes[0] < sizes[1] ? [1, 0] : [0, 1];
  const place = (/** @type {number} */ n) => [Math.floor(n / sizes[1]), n % sizes[1]];
  const room = (/** @type {number} */ axis) =>
    Math.max(...cells.map(({ values }) => values[axis].length)) * LETTER + 8;
  const [left, top, tall] = [room(down), 3 * LINE, 30];
  const wide = Math.max((width - left) / sizes[across], room(across), 44);
  const values = cells.flatMap((cell) => figuresOf(cell, measure).slice(0, 1)).map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const isWins = measure.name === "wins";
  const depth = (/** @type {number} */ value) =>
    isWins ? Math.abs(2 * value - 1) : (value - least) / (most - least || 1);
  const draw = (/** @type {Cell} */ cell, /** @type {number} */ n) => {
    const [row, column, [first]] = [place(n)[down], place(n)[across], figuresOf(cell, measure)];
    const box = {
      x: left + column * wide + 1,
      y: top + row * tall + 1,
      width: wide - 2,
      height: tall - 2,
      rx: 3,
    };
    const [middle, base] = [box.x + box.width / 2, box.y + 19];
    return svg(
      "g",
      { class: "heat" },
      cell.reason && svg("title", {}, cell.reason),
      first
        ? svg("rect", {
            ...box,
            class: colour(measure, Number(first.value < 0.5)),
            opacity: 0.08 + 0.55 * depth(first.value),
          })
        : svg("rect", { ...box, class: "blank" }),
      isWins && cell.is_fair && svg("rect", { ...box, class: "fair" }),
      first &&
        text(isWins ? percent(first.value) : spell(measure, first.value), middle, base, "middle", "strong"),
    );
  };
  const labels = (/** @type {Cell} */ { values }, /** @type {number} */ n) => [
    place(n)[across] === 0 && text(values[down], left - 6, top + place(n)[down] * tall + 20, "end"),
    place(n)[down] === 0 && text(values[across], left + (place(n)[across] + 0.5) * wide, top - 5, "middle"),
  ];
  const marks = [
    text(`↓ ${axes[down]}`, 0, 0.8 * LINE),
    text(`→ ${axes[across]}`, 0, 1.7 * LINE),
    cells.map(labels),
    cells.map(draw),
  ];
  return { marks, width: left + wide * sizes[across], height: top + tall * sizes[down] };
}

/** @param {Subject} subject @returns {Drawing} */
function heading({ sweep, measure, width }) {
  const teams = measure.name === "wins" ? (sweep.cells.find(({ duels }) => duels)?.teams ?? []) : [];
  const key = (/** @type {TeamOdds} */ { name }, /** @type {number} */ n) => {
    const [x, y] = [(n % 2) * (width / 2), LINE * (1.9 + Math.floor(n / 2))];
    return [
      svg("circle", { class: `team-${n}`, cx: x + 5, cy: y - 4, r: 5 }),
      text(fitted(name, width / 2 - 20), x + 15, y, "start", "strong"),
    ];
  };
  const unit = teams.length ? "" : ` ${measure.unit}`;
  const title = svg("text", { y: 0.8 * LINE }, svg("tspan", { class: "title" }, measure.title), unit);
  return { marks: [title, teams.map(key)], width, height: LINE * (1.2 + Math.ceil(teams.length / 2)) };
}

/** One picture with a panel for each measure, so that it can be saved as one.
 * @param {Omit<Subject, "measure">} common @param {MeasureEntry[]} measures */
export function chart(common, measures) {
  const { sizes } = common.sweep;
  const body = sizes.length > 1 ? heatMap : sizes[0] > MOST_BARS ? curve : bars;
  let [width, height] = [0, 0];
  const below = (/** @type {Drawing} */ drawing, /** @type {number} */ gap) => {
    const top = height + gap;
    [width, height] = [Math.max(width, drawing.width), top + drawing.height];
    return svg("g", { transform: `translate(0 ${top})` }, drawing.marks);
  };
  const panels = measures.map((measure, n) => [
    below(heading({ ...common, measure }), n && LINE),
    below(body({ ...common, measure }), 0),
  ]);
  const about = `${measures.map(({ title }) => title).join(", ")}, by ${common.axes.join(" and ")}.`;
  return svg("svg", { class: "chart", width, height, role: "img", "aria-label": about }, panels);
}
