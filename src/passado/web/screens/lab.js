// The odds lab: vary one field of a set-up or two, and see what that does.

import { botOptions, catalogue, gameNamed } from "../catalogue.js";
import { button, capital, fill, form, h, labelled, messageOf, select } from "../dom.js";
import { fighterSchema, optionsSchema, resolve } from "../fields.js";
import { curve, figuresTable, heatMap } from "../lab/charts.js";
import { askLab, basis } from "../lab/figures.js";

/** @typedef {import("../lab/figures.js").Matchup} Matchup */

/** The set-up last brought from the form. @type {Matchup | undefined} */
let brought;

/** @param {Matchup} matchup */
export function openLab(matchup) {
  brought = structuredClone(matchup);
  location.hash = "#/lab";
}

/** Pairs of a name and a label, for each field whose values can be listed. @param {Json} setup @param {Json} root */
function variables(setup, root) {
  const of = (/** @type {Json} */ { properties }, /** @type {string} */ owner, /** @type {string} */ whose) =>
    Object.entries(properties)
      .map(([key, schema]) => ({ key, ...resolve(schema, root) }))
      .filter((schema) => schema.enum || ["integer", "boolean"].includes(schema.type))
      .map(({ key, title }) => [`${owner}.${key}`, `${title}${whose}`]);
  const ofFighter = (/** @type {Json} */ { name }, /** @type {number} */ n) =>
    of(fighterSchema(root), `p${n + 1}`, ` (${name})`);
  return [...of(optionsSchema(root), "options", ""), ...setup.fighters.flatMap(ofFighter)];
}

/** @param {string} label @param {string} valuesLabel */
function axisFields(label, valuesLabel) {
  const values = h("input", { type: "text", placeholder: "All, or 1..6, or good,great", maxlength: 150 });
  const clear = () => {
    values.value = "";
  };
  const menu = select([], { onchange: clear });
  return {
    fields: h("div", { class: "fields" }, labelled(label, menu), labelled(valuesLabel, values)),
    offer(/** @type {string[][]} */ options, chosen = "") {
      fill(menu, [...select(options, {}, chosen).options]);
      menu.value = chosen;
      clear();
    },
    label: () => menu.selectedOptions[0].text,
    text: () => menu.value && (values.value.trim() ? `${menu.value}=${values.value}` : menu.value),
  };
}

/** @param {Matchup} matchup @param {string} bot @returns {Matchup} */
function playedBy({ setup, moves }, bot) {
  const fighters = setup.fighters.map((/** @type {Json} */ each) => ({ ...each, bot: bot || each.bot }));
  return { setup: { ...setup, fighters }, moves };
}

/** @type {ScreenMaker} */
export async function labScreen() {
  const matchups = [...(brought ? [brought] : []), ...catalogue.examples];
  const titles = matchups.map((each, n) => [`${n}`, each === brought ? "Your set-up" : each.setup.title]);
  const source = select(titles, { onchange: offerFields });
  const players = select([["", "As set up, or master"], ...botOptions(capital)]);
  const axes = [axisFields("Vary", "Values"), axisFields("Also vary", "Its values")];
  const status = h("p", { class: "muted", role: "status" });
  const problem = h("p", { class: "error", role: "alert" });
  const results = h("div", { class: "box stack", hidden: true });

  function offerFields() {
    const { setup } = matchups[source.selectedIndex];
    const game = gameNamed(setup.rules);
    const options = variables(setup, game.schema);
    axes[0].offer(options, game.swept);
    axes[1].offer([["", "Nothing"], ...options]);
  }

  async function sweep() {
    const vary = axes.map((axis) => axis.text()).filter(Boolean);
    const labels = axes.map((axis) => axis.label());
    fill(problem);
    fill(status, "Playing…");
    try {
      const matchup = playedBy(matchups[source.selectedIndex], players.value);
      const found = await askLab(matchup, vary, (why) => fill(status, why));
      found.axes = found.axes.map((axis, n) => ({ ...axis, name: labels[n] }));
      const width = status.clientWidth - 36;
      fill(results, vary.length > 1 ? heatMap(found) : [curve(found, width), figuresTable(found)]);
      fill(status, basis(found));
      results.hidden = false;
    } catch (error) {
      fill(status);
      fill(problem, messageOf(error));
      results.hidden = true;
    }
  }

  const run = button("Run the sweep", sweep, { class: "primary", type: "submit" });
  offerFields();
  document.title = "The odds lab · Passado";
  return form(
    { class: "page" },
    () => {}, // Enter in a field clicks the button, which does the work.
    h("h1", {}, "The odds lab"),
    h("p", { class: "lead" }, "Change one thing, and let the computer fight it out thousands of times."),
    h(
      "div",
      { class: "box stack" },
      h("div", { class: "fields" }, labelled("Duel", source), labelled("Played by", players)),
      axes.map((axis) => axis.fields),
      h("div", { class: "buttons" }, run, h("a", { class: "button", href: "#/new" }, "Set up your own")),
    ),
    problem,
    status,
    results,
  );
}
