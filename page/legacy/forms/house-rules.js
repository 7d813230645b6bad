// A game's options, with its presets and the group's own house rules a tap away.

import { gameNamed } from "../catalogue.js";
import { button, fill, h, labelled, toast } from "../dom.js";
import { alike, located, only, optionsSchema, without } from "../fields.js";
import { followRoster, houseRules } from "../roster/storage.js";
import { call, RefusedError } from "../transport.js";
import { faultAt, showFault } from "./faults.js";
import { edited, fold, following } from "./folds.js";
import { settingField } from "./looks.js";
import { fields } from "./sections.js";

const OF_ONE_DUEL = ["first", "setting"];

/** The options that the set-up's game has. A form also keeps those of the other game. @param {Json} setup */
export function optionsOf({ rules, options }) {
  const { properties } = optionsSchema(gameNamed(rules).schema);
  return only(options, (key) => key in properties);
}

/** A preset speaks of some options, and a group's house rules of all.
 * @param {string} rules @param {Json} properties @returns {[string, Json][]} */
function choices(rules, properties) {
  const keys = Object.keys(without(properties, ...OF_ONE_DUEL));
  const whole = (/** @type {Json} */ options) => Object.fromEntries(keys.map((key) => [key, options[key]]));
  const own = houseRules.all.filter((each) => each.rules === rules);
  const presets = Object.entries(gameNamed(rules).presets);
  if (presets.length === 0) presets.push(["The usual rules", whole({})]);
  return presets.concat(own.map(({ name, options }) => [name, whole(options)]));
}

/** @param {Json} setup @param {string} name */
async function saveUnder(setup, name) {
  const options = without(optionsOf(setup), ...OF_ONE_DUEL);
  const next = await call("check-house-rules", { house_rules: { name, rules: setup.rules, options } });
  await houseRules.sync();
  const base = houseRules.named(name);
  if (base && !alike(base, next) && !confirm(`Replace the house rules called “${base.name}”?`)) return;
  if (await houseRules.change([{ base, next }], "In this form"))
    toast(`Saved beside your roster: ${next.name}.`);
}

/** @param {Json} setup @param {Element} form */
function saving(setup, form) {
  const refused = (/** @type {unknown} */ error) => {
    const isOfTheName = error instanceof RefusedError && error.field[0] !== "options";
    showFault(
      form,
      isOfTheName || error instanceof RangeError ? faultAt(error.message, "rules-name") : error,
    );
  };
  const save = button("Save", () => saveUnder(setup, name.value).catch(refused), {
    "aria-label": "Save these house rules",
  });
  const onkeydown = (/** @type {Event} */ event) => {
    if (!(event instanceof KeyboardEvent) || event.key !== "Enter") return;
    event.preventDefault(); // or the duel would start
    save.click();
  };
  const name = h("input", { ...located("rules-name"), autocomplete: "off", onkeydown });
  const row = h("div", { class: "adder" }, labelled("Call them", name), save);
  return fold({ id: "saving", title: "Keep these rules" }, h("div", { class: "entry" }, row));
}

/** It edits `setup.options` in place. @param {Json} setup @param {string[]} omitted */
export function houseRulesFields(setup, ...omitted) {
  const { rules, options } = setup;
  const root = gameNamed(rules).schema;
  const { properties } = optionsSchema(root);
  const element = h("div", { class: "stack" });
  const chips = h("div", { class: "chips", role: "group", "aria-label": "Sets of rules" });
  const keep = saving(setup, element);
  const holds = (/** @type {[string, Json]} */ [key, value]) =>
    alike(options[key] ?? properties[key].default, value ?? properties[key].default);

  /** @param {[string, Json]} choice @param {number} n */
  function chip([label, values], n) {
    const choose = () => {
      for (const [key, value] of Object.entries(structuredClone(values))) {
        delete options[key];
        if (!holds([key, value])) options[key] = value;
      }
      draw();
      edited(element);
    };
    return button(label, choose, { id: `rules-${n}` });
  }

  function drawChips() {
    fill(chips, choices(rules, properties).map(chip));
    markChips();
  }

  function draw() {
    const shown = without(properties, "setting", ...omitted);
    const [common, folds] = fields({ properties: shown, root, values: options, path: "options" });
    if (!omitted.includes("setting")) folds.append(settingField(properties.setting, root, setup));
    folds.append(keep);
    fill(element, chips, common, folds);
  }

  function markChips() {
    for (const [n, [, values]] of choices(rules, properties).entries())
      chips.children[n]?.setAttribute("aria-pressed", `${Object.entries(values).every(holds)}`);
  }

  followRoster(chips, drawChips);
  draw();
  return following(element, markChips);
}
