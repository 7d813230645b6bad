// The game master's characters, kept from one evening to the next.

import { button, fill, form, h, messageOf } from "../dom.js";
import { fields } from "../fields.js";
import { saveAs } from "../files.js";
import { importButton } from "../roster/importing.js";
import { company, freeName, onRoster, removeFromRoster, roster, saveToRoster } from "../roster/storage.js";
import { hurts, summary } from "../roster/summary.js";
import { call } from "../transport.js";

/** The referee checks a character, and writes its file. @param {Character} character */
const checked = (character) => call("write-character", { character });

async function exportRoster() {
  saveAs("roster", await call("write-roster", { characters: roster() }));
}

/** @param {Character | null} original @param {Json} schema @param {() => void} close */
function editor(original, schema, close) {
  const draft = structuredClone(original ?? { name: "" });
  const { bot: _, team: __, ...properties } = schema.properties;
  const problem = h("p", { class: "error", role: "alert" });
  const save = async () => {
    const { character } = await checked(draft);
    const namesake = onRoster(character.name);
    if (namesake && namesake.name !== original?.name)
      throw new Error(`${namesake.name} is on the roster already.`);
    await saveToRoster([character], original?.name);
    close();
  };
  const saveFile = async () => saveAs(draft.name, (await checked(draft)).text);
  const remove = async () => {
    if (original && confirm(`Remove ${original.name} from the roster?`))
      await removeFromRoster(original.name).then(close);
  };
  return form(
    { class: "box stack", novalidate: true, "aria-label": "Character" },
    () => save().catch((error) => fill(problem, messageOf(error))),
    h("h2", {}, h("bdi", {}, original?.name ?? "A new character")),
    fields(properties, schema, draft),
    problem,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, "Save"),
      button("Cancel", close),
      button("Download", saveFile),
      original && button("Remove", remove, { class: "quiet danger" }),
    ),
  );
}

/** @param {Character} character @param {Json} schema @param {Child[]} actions */
function row(character, schema, ...actions) {
  const hurt = hurts(character);
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("b", {}, h("bdi", {}, character.name)),
      hurt && h("span", { class: "hurt" }, hurt),
      h("p", { class: "muted" }, summary(character, schema)),
    ),
    h("div", { class: "buttons" }, actions),
  );
}

/** @type {ScreenMaker} */
export async function rosterScreen(_, leaving) {
  const { cast, schema } = await company();
  const [editing, list] = [h("div", { hidden: true }), h("ul", { class: "rows" })];
  const add = button("New character", () => edit(null), { class: "primary" });
  const exporter = button("Export", exportRoster);

  /** @param {Character | null} character */
  function edit(character) {
    editing.hidden = false;
    fill(editing, editor(character, schema, closeEditor));
    editing.querySelector("input")?.focus();
  }

  function closeEditor() {
    editing.hidden = true;
    fill(editing);
    add.focus();
  }

  /** @param {Character} character @param {number} n */
  function ownRow(character, n) {
    const { name, injuries, wounds_taken, ...rest } = character;
    const heal = () =>
      saveToRoster([{ name, ...rest }]).then(() => document.getElementById(`edit-${n}`)?.focus());
    return row(
      character,
      schema,
      (injuries || wounds_taken) > 0 && button("Heal", heal, { "aria-label": `Heal ${name}` }),
      button("Edit", () => edit(character), { id: `edit-${n}`, "aria-label": `Edit ${name}` }),
    );
  }

  /** @param {Character} member */
  function castRow(member) {
    const adopt = () => saveToRoster([{ ...member, name: freeName(member.name, roster()) }]);
    return row(member, schema, button("Add", adopt, { "aria-label": `Add ${member.name} to the roster` }));
  }

  function draw() {
    const rows = roster().map(ownRow);
    exporter.hidden = rows.length === 0;
    fill(list, rows.length ? rows : h("li", { class: "muted" }, "Nobody yet."));
  }

  draw();
  addEventListener("roster", draw, { signal: leaving });
  document.title = "Roster · Passado";
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Your roster"),
    h(
      "p",
      {},
      "Kept in this browser. To import a Foundry export, a character file or a roster, drop it here.",
    ),
    h("div", { class: "buttons" }, add, importButton(), exporter),
    editing,
    list,
    h("h2", {}, "The cast"),
    h("ul", { class: "rows" }, cast.map(castRow)),
  );
}
