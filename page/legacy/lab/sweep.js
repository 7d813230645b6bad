// What does a change do? One field of a set-up or two, tried at each of their values.

import { botOptions, gameNamed } from "../catalogue.js";
import { capital, fill, form, h, labelled, select } from "../dom.js";
import { inquiry } from "./inquiry.js";
import { sweepResults } from "./sweep-results.js";

/** @typedef {import("../setup-link.js").Matchup} Matchup */
/** @typedef {{field: string, values: string}} AxisChoice */
/** @typedef {{axes: AxisChoice[], bot: string, measure: string}} SweepChoice */

/** @param {Variable} variable */
function titleOf({ title, owner }) {
  return owner ? `${title} (${owner})` : title;
}

/** @param {Variable[]} variables */
function optionGroups(variables) {
  const option = (/** @type {Variable} */ it) => h("option", { value: it.name }, titleOf(it));
  return [...new Set(variables.map(({ owner }) => owner))].map((owner) =>
    h("optgroup", { label: owner || "The rules" }, variables.filter((it) => it.owner === owner).map(option)),
  );
}

/** @param {AxisChoice} choice @param {string[]} labels @param {{picked: () => void, typed: () => void}} on */
function axisFields(choice, [label, valuesLabel], on) {
  const menu = select([], { onchange: pick });
  const values = h("input", {
    type: "text",
    maxlength: 150,
    autocapitalize: "none",
    oninput: type,
    value: choice.values,
  });
  const typedField = labelled(valuesLabel, values);
  /** @type {Variable[]} */
  let offered = [];
  const variable = () => offered.find(({ name }) => name === choice.field);

  function pick() {
    choose(menu.value);
    on.picked();
  }

  function type() {
    choice.values = values.value;
    on.typed();
  }

  /** @param {string} field */
  function choose(field) {
    const isNew = field !== choice.field;
    choice.field = menu.value = field;
    const { example = "", has_all = true } = variable() ?? {};
    if (isNew) choice.values = values.value = has_all ? "" : example;
    values.placeholder = has_all ? `All, or ${example}` : example;
    typedField.hidden = !field;
  }

  return {
    element: h("div", { class: "fields" }, labelled(label, menu), typedField),
    variable,
    text: () => (choice.values.trim() ? `${choice.field}=${choice.values}` : choice.field),
    /** @param {Variable[]} variables @param {string} usual nothing, where it may be left out */
    offer(variables, usual) {
      offered = variables;
      fill(menu, !usual && h("option", { value: "" }, "Nothing"), optionGroups(variables));
      choose(variable() ? choice.field : usual);
    },
  };
}

/** @param {Matchup} matchup @param {string} bot @returns {Matchup} */
function playedBy({ setup, moves }, bot) {
  const fighters = setup.fighters.map((/** @type {Json} */ each) => ({ ...each, bot: bot || each.bot }));
  return { setup: { ...setup, fighters }, moves };
}

/** @param {SweepChoice} choice @param {() => void} changed @param {AbortSignal} leaving */
export function sweepPanel(choice, changed, leaving) {
  const on = { picked: submit, typed: forget };
  const axes = [
    axisFields(choice.axes[0], ["Vary", "Values"], on),
    axisFields(choice.axes[1], ["Also vary", "Its values"], on),
  ];
  const players = select(
    [["", "As set up, or master"], ...botOptions(capital)],
    { onchange: submit },
    choice.bot,
  );
  const results = sweepResults(choice, changed);
  const varied = () => axes.flatMap((axis) => axis.variable() ?? []);
  const reword = (/** @type {string} */ refusal) =>
    varied().reduce((words, it) => words.replaceAll(it.name, () => titleOf(it)), refusal);
  let matchup = { setup: {}, moves: [""], title: "" };
  const sweep = inquiry((findings) => results.show(findings, matchup.title, varied().map(titleOf)), leaving, {
    reword,
  });

  function run() {
    const vary = axes.filter((axis) => axis.variable()).map((axis) => axis.text());
    sweep.ask({ ...playedBy(matchup, choice.bot), vary });
  }

  function submit() {
    choice.bot = players.value;
    changed();
    run();
  }

  function forget() {
    changed();
    sweep.clear();
  }

  const more = h(
    "details",
    { open: Boolean(choice.bot || choice.axes[1].field) },
    h("summary", {}, "A second field, or other players"),
    h("div", { class: "stack" }, axes[1].element, labelled("Played by", players)),
  );
  return {
    element: form(
      { class: "box stack", "aria-label": "What if?" },
      submit,
      h("h2", {}, "What if?", h("button", { class: "primary" }, "Run")),
      axes[0].element,
      more,
      results.words,
      sweep.element,
      results.element,
    ),
    /** @param {Matchup & {title: string}} chosen @param {Variable[]} variables */
    open(chosen, variables) {
      matchup = chosen;
      axes[0].offer(variables, gameNamed(chosen.setup.rules).swept);
      axes[1].offer(variables, "");
      run();
    },
    close: sweep.clear,
  };
}
