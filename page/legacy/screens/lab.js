// The odds lab: a verdict on a set-up, and what a change to it does. #/lab/EXAMPLE/FIELD/MEASURE opens with a sweep.

import { catalogue, gameNamed } from "../catalogue.js";
import { button, fill, h, labelled, messageOf, select } from "../dom.js";
import { optionsSchema } from "../fields.js";
import { sweepPanel } from "../lab/sweep.js";
import { verdictPanel } from "../lab/verdict.js";
import { fieldsInWords } from "../roster/summary.js";
import { openInForm } from "../setup-draft.js";
import { checked, shareButtons } from "../setup-link.js";
import { readDraft, writeDraft } from "../storage.js";
import { call } from "../transport.js";

/** @typedef {import("../setup-link.js").Matchup} Matchup */
/** @typedef {import("../lab/sweep.js").SweepChoice & {brought?: Matchup, example: string, tab: string}} LabDraft */

const TABS = { verdict: "The verdict", sweep: "Try a change" };

/** @param {Matchup} brought */
export function openLab(brought) {
  writeDraft("lab", { ...readDraft("lab"), brought, example: "", tab: "verdict" });
  location.hash = "#/lab";
}

/** @param {string[]} parts @returns {LabDraft} */
function draftFor([example, field = "", measure = ""]) {
  const axes = [field, ""].map((each) => ({ field: each, values: "" }));
  const fresh = {
    example: example ?? catalogue.games[0].name,
    tab: field ? "sweep" : "verdict",
    axes,
    bot: "",
    measure,
  };
  return example ? { ...fresh, brought: readDraft("lab")?.brought } : { ...fresh, ...readDraft("lab") };
}

/** @param {Json} setup */
function inWords({ rules, options }) {
  const { title, schema } = gameNamed(rules);
  const fields = Object.entries(optionsSchema(schema).properties).filter(([, { cosmetic }]) => !cosmetic);
  const changes = fieldsInWords(options, Object.fromEntries(fields), schema);
  return [title, ...(changes.length ? changes : ["no house rules"])].join(" · ");
}

/** @type {ScreenMaker} */
export async function labScreen(parts, leaving) {
  const draft = draftFor(parts);
  const titles = catalogue.examples.map(({ name, setup }) => [name, setup.title]);
  const source = select(
    draft.brought ? [["", "Your set-up"], ...titles] : titles,
    { onchange: pick },
    draft.example,
  );
  const about = h("p", { class: "muted" });
  const problem = h("p", { class: "error", role: "alert" });
  const panels = { verdict: verdictPanel(leaving), sweep: sweepPanel(draft, keep, leaving) };
  const tabs = Object.entries(TABS).map(([tab, title]) => button(title, () => turnTo(tab), { value: tab }));
  let latest = 0;

  /** @returns {Matchup} */
  function current() {
    const { setup, moves } =
      catalogue.examples.find(({ name }) => name === source.value) ?? draft.brought ?? catalogue.examples[0];
    return { setup, moves };
  }

  function keep() {
    writeDraft("lab", draft);
    if (parts.length) history.replaceState(history.state, "", "#/lab"); // The address is no longer what is shown.
  }

  function pick() {
    draft.example = source.value;
    return turnTo(draft.tab);
  }

  /** @param {string} tab */
  function turnTo(tab) {
    draft.tab = tab;
    keep();
    open();
  }

  async function open() {
    const turn = ++latest;
    for (const panel of Object.values(panels)) {
      panel.close();
      panel.element.hidden = true;
    }
    for (const tab of tabs) tab.setAttribute("aria-pressed", `${tab.value === draft.tab}`);
    fill(problem);
    try {
      const { setup, moves, title } = await checked(current());
      const variables = draft.tab === "sweep" ? await call("variables", { setup }) : null;
      if (turn !== latest) return;
      fill(about, inWords(setup));
      panels[variables ? "sweep" : "verdict"].element.hidden = false;
      if (variables) panels.sweep.open({ setup, moves, title }, variables);
      else panels.verdict.open({ setup, moves });
    } catch (error) {
      if (turn !== latest) return;
      fill(about);
      fill(problem, messageOf(error));
    }
  }

  open();
  document.title = "The odds lab · Passado";
  return h(
    "div",
    { class: "page lab" },
    h("h1", {}, "The odds lab"),
    h(
      "div",
      { class: "box stack" },
      h(
        "div",
        { class: "lab-duel" },
        labelled("Duel", source),
        button("Edit", () => openInForm(current())),
      ),
      about,
      problem,
    ),
    h("div", { class: "lab-tabs" }, tabs),
    panels.verdict.element,
    panels.sweep.element,
    h("div", { class: "buttons" }, shareButtons(current)),
  );
}
