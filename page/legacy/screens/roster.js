// The game master's characters and house rules, kept from one evening to the next.

import { gameNamed } from "../catalogue.js";
import { button, fill, h } from "../dom.js";
import { optionsSchema, without } from "../fields.js";
import { saveAs } from "../files.js";
import { face } from "../forms/looks.js";
import { editor } from "../roster/editor.js";
import { importButton } from "../roster/importing.js";
import { followRoster, houseRules, loadRoster, roster } from "../roster/storage.js";
import { fieldsInWords, hurts, summary } from "../roster/summary.js";
import { call } from "../transport.js";

async function exportRoster() {
  await loadRoster();
  saveAs("roster", await call("write-roster", { characters: roster.all, house_rules: houseRules.all }));
}

/** @param {Child} picture @param {Child} title @param {string} about @param {Child[]} actions */
function row(picture, title, about, ...actions) {
  const words = h("div", {}, title, h("p", { class: "muted" }, about));
  return h("li", {}, picture, words, h("div", { class: "buttons" }, actions));
}

/** @param {Character} character @param {Json} schema @param {Child[]} actions */
function characterRow(character, schema, ...actions) {
  const hurt = hurts(character);
  const title = [h("b", {}, h("bdi", {}, character.name)), hurt ? h("span", { class: "hurt" }, hurt) : null];
  return row(face(character).element, title, summary(character, schema), actions);
}

/** @param {Character} base @param {Json} schema */
function ownRow(base, schema) {
  const { name } = base;
  const heal = async () => {
    await roster.change([{ base, next: without(base, "injuries", "wounds_taken") }], "Healed");
    document.getElementById(`edit-${name}`)?.focus();
  };
  const link = {
    id: `edit-${name}`,
    href: `#/roster/edit/${encodeURIComponent(name)}`,
    "aria-label": `Edit ${name}`,
  };
  return characterRow(
    base,
    schema,
    hurts(base) ? button("Heal", heal, { "aria-label": `Heal ${name}` }) : null,
    h("a", { class: "button", ...link }, "Edit"),
  );
}

/** @param {Character} next @param {Json} schema */
function castRow(next, schema) {
  const adopt = () => roster.change([{ next }], "In the cast");
  const add = button("Add", adopt, { "aria-label": `Add ${next.name} to the roster` });
  return characterRow(next, schema, roster.named(next.name) ? h("span", { class: "muted" }, "Added") : add);
}

/** @param {Character} set */
function houseRulesRow({ name, rules, options }) {
  const { title, schema } = gameNamed(rules);
  const about = [title, ...fieldsInWords(options, optionsSchema(schema).properties, schema)].join(" · ");
  const remove = () => confirm(`Remove the house rules called “${name}”?`) && houseRules.remove(name);
  const removal = button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` });
  return row(null, h("b", {}, h("bdi", {}, name)), about, removal);
}

/** @param {Child[]} rows @param {string} otherwise */
function list(rows, otherwise) {
  return h("ul", { class: "rows" }, rows.length ? rows : h("li", { class: "muted" }, otherwise));
}

/** @type {ScreenMaker} */
export async function rosterScreen([action, name = ""], leaving) {
  const { cast, schema } = await loadRoster();
  document.title = "Roster · Passado";
  if (action === "edit") return editor(decodeURIComponent(name), schema, leaving);
  const [lists, exporter] = [h("div", { class: "stack" }), button("Export", exportRoster)];
  const where = roster.inDatabase ? "Kept at your table, and in this browser." : "Kept in this browser.";

  function draw() {
    const [own, sets] = [roster.all.map((each) => ownRow(each, schema)), houseRules.all.map(houseRulesRow)];
    exporter.hidden = own.length + sets.length === 0;
    fill(
      lists,
      list(own, "Nobody yet."),
      h("h2", {}, "House rules"),
      list(sets, "None yet. Name yours under “Keep these rules”, in the form for a duel or a scene."),
      h("h2", {}, "The cast"),
      h("ul", { class: "rows" }, ...cast.map((member) => castRow(member, schema))),
    );
  }

  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Your roster"),
    h("p", {}, `${where} Import a Foundry export, a character file or a roster, or drop it here.`),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button primary", href: "#/roster/edit" }, "New character"),
      importButton(),
      exporter,
    ),
    followRoster(lists, draw),
  );
}
