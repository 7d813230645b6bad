// What a sweep found: what moved, a chart, and the figures.

import { button, fill, h, labelled, select, whenChanged } from "../dom.js";
import { download, fileName } from "../files.js";
import { chart, figuresOf } from "./charts.js";
import { margin, percent, spell } from "./figures.js";
import { pictureOf } from "./picture.js";

const MOST_SHOWN = 4;
const WIDEST = 640;
const STEADY = 0.75; // A measure goes up or down where its ends are this share of its whole range apart.

/** In their usual order, so that they stay put while the figures improve. @param {Sweep} sweep */
function mostMoved({ measures, moved }) {
  return measures.filter(({ name }) => moved.slice(0, MOST_SHOWN).includes(name));
}

/** @param {Sweep} sweep @param {MeasureEntry} measure */
function change({ cells, sizes, moved }, measure) {
  const played = cells.filter(({ duels }) => duels);
  const topic = h("b", {}, measure.name === "wins" ? `${played[0].teams[0].name}'s chance` : measure.title);
  if (!moved.includes(measure.name)) return [topic, ": no clear change."];
  const value = (/** @type {Cell} */ cell) => cell.figures[measure.name].value;
  const at = (/** @type {Cell} */ cell) => `${spell(measure, value(cell))} (at ${cell.values.join(", ")})`;
  const ends = (/** @type {Cell[]} */ row) => [row[0], row[row.length - 1]];
  const [first, last] = ends(played);
  const [lowest, highest] = ends([...played].sort((one, other) => value(one) - value(other)));
  const rise = (value(last) - value(first)) / (value(highest) - value(lowest));
  return sizes.length === 1 && Math.abs(rise) >= STEADY
    ? [topic, `: ${rise > 0 ? "up" : "down"} from ${at(first)} to ${at(last)}.`]
    : [topic, `: lowest ${at(lowest)}, highest ${at(highest)}.`];
}

/** @param {Sweep} sweep @param {MeasureEntry[]} shown @param {string[]} axes */
function sentences(sweep, shown, axes) {
  const fair = sweep.cells.filter(({ is_fair }) => is_fair);
  const even = (/** @type {Cell} */ { values, teams: [first] }) => [
    h("b", {}, "The fairest fight"),
    `: ${axes[0]} at ${values[0]}, where ${first.name} wins ${percent(first.chance.value)}.`,
  ];
  const blank = (/** @type {string} */ why) => {
    const cells = sweep.cells.filter(({ reason }) => reason === why);
    return [
      h("b", {}, [
        `Blank at ${cells[0].values.join(", ")}`,
        cells.length > 1 && ` and ${cells.length - 1} more`,
      ]),
      `: ${why}`,
    ];
  };
  return [
    ...[...new Set([...shown, sweep.measures[0]])].map((measure) => change(sweep, measure)),
    ...(axes.length === 1 ? fair.map(even) : fair.length ? ["A frame marks each fair fight."] : []),
    ...[...new Set(sweep.cells.map(({ reason }) => reason))].filter(Boolean).map(blank),
  ].map((words) => h("li", {}, words));
}

/** @param {Sweep} sweep @param {string[]} axes */
function table({ cells, measures }, axes) {
  const first = cells.find(({ duels }) => duels)?.teams[0].name;
  const headings = [
    ...axes,
    ...measures.map(({ name, title }) => (name === "wins" ? `${first} wins` : title)),
  ];
  const figure = (/** @type {Cell} */ cell, /** @type {MeasureEntry} */ measure) =>
    figuresOf(cell, measure)
      .slice(0, 1)
      .map((it) => spell(measure, it.value) + margin(measure, it));
  const row = (/** @type {Cell} */ cell) =>
    h(
      "tr",
      {},
      cell.values.map((value) => h("th", { scope: "row" }, value)),
      cell.reason
        ? h("td", { class: "reason", colspan: measures.length }, cell.reason)
        : measures.map((measure) => h("td", {}, figure(cell, measure))),
    );
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, cells.map(row)));
}

/** @param {{measure: string}} choice nothing, for those that moved @param {() => void} chosen */
export function sweepResults(choice, chosen) {
  const menu = select([], { onchange });
  const words = h("ul", { class: "findings" });
  const scrolling = (/** @type {string} */ name) =>
    h("section", { class: "figures", tabindex: 0, "aria-label": name });
  const [picture, figures, offered] = [scrolling("Chart"), scrolling("Figures"), whenChanged()];
  const details = h("details", {}, h("summary", {}, "All the figures"), figures);
  const buttons = h(
    "div",
    { class: "buttons" },
    button("Download chart", saveChart),
    button("Download CSV", saveCsv),
  );
  const element = h(
    "div",
    { class: "stack", hidden: true },
    labelled("Show", menu),
    picture,
    details,
    buttons,
  );
  /** @type {{sweep: Sweep, axes: string[], title: string, caption: string}} */
  let latest;

  function onchange() {
    choice.measure = menu.value;
    chosen();
    draw();
  }

  function saveChart() {
    download(fileName(latest.title, "svg"), pictureOf(picture.children[0], latest.caption));
  }

  function saveCsv() {
    // Without the mark, Excel misreads names that are not plain ASCII.
    download(fileName(latest.title, "csv"), new Blob(["\ufeff", latest.sweep.csv], { type: "text/csv" }));
  }

  function draw() {
    const { sweep, axes } = latest;
    const options = [["", "What moved"], ...sweep.measures.map(({ name, title }) => [name, title])];
    offered(options, () => fill(menu, [...select(options).options]));
    const asked = sweep.measures.filter(({ name }) => name === choice.measure);
    menu.value = asked.length ? choice.measure : "";
    const drawn = [asked, mostMoved(sweep), sweep.measures.slice(0, 1)].find(({ length }) => length) ?? [];
    fill(words, sentences(sweep, [...asked, ...mostMoved(sweep)], axes));
    fill(picture, chart({ sweep, axes, width: Math.min(picture.clientWidth || 300, WIDEST) - 1 }, drawn));
    fill(figures, table(sweep, axes));
  }

  return {
    words,
    element,
    /** @param {Findings | null} findings @param {string} title @param {string[]} axes */
    show(findings, title, axes) {
      element.hidden = !findings?.duels;
      if (!findings?.sweep || element.hidden)
        return [words, picture, figures].forEach((part) => void fill(part));
      const players = findings.bots && `, ${findings.bots}`;
      const caption = `${title}: ${findings.duels.toLocaleString("en")} duels${players}.`;
      latest = { sweep: findings.sweep, axes, title, caption };
      draw();
    },
  };
}
