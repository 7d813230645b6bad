// The game master's characters, kept from one evening to the next.

import { button, fill, form, h, reasonOf } from "../dom.js";
import { saveAs } from "../download.js";
import { fields } from "../fields.js";
import { importButton } from "../roster/importing.js";
import { company, freeName, onRoster, roster, shelve, unshelve } from "../roster/shelf.js";
import { hurts, summary } from "../roster/summary.js";
import { ask } from "../server.js";

/** The server checks a character, and writes its file. @param {Character} character */
const checked = (character) => ask("ui/characters/file", { body: { character } });

async function exportRoster() {
  saveAs("roster", new Blob([await ask("ui/characters/roster", { body: { characters: roster() } })]));
}

/** @param {Character | null} original @param {Json} schema @param {() => void} close */
function editor(original, schema, close) {
  const draft = structuredClone(original ?? { name: "" });
  const { bot: _, team: __, ...properties } = schema.properties;
  const fault = h("p", { class: "fault", role: "alert" });
  const save = async () => {
    const { character } = await checked(draft);
    const namesake = onRoster(character.name);
    if (namesake && namesake.name !== original?.name)
      throw new Error(`${namesake.name} is on the roster already.`);
    await shelve([character], original?.name);
    close();
  };
  const saveFile = async () => saveAs(draft.name, new Blob([(await checked(draft)).text]));
  const remove = async () => {
    if (original && confirm(`Remove ${original.name} from the roster?`))
      await unshelve(original.name).then(close);
  };
  return form(
    { class: "box stack", novalidate: true, "aria-label": "Character" },
    () => save().catch((error) => fill(fault, reasonOf(error))),
    h("h2", {}, h("bdi", {}, original?.name ?? "A new character")),
    fields(properties, schema, draft),
    fault,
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

/** @param {Character} character @param {Child[]} actions */
function row(character, ...actions) {
  const hurt = hurts(character);
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("b", {}, h("bdi", {}, character.name)),
      hurt && h("span", { class: "hurt" }, hurt),
      h("p", { class: "muted" }, summary(character)),
    ),
    h("div", { class: "buttons" }, actions),
  );
}

/** @type {ScreenMaker} */
export async function rosterScreen(_, leaving) {
  const { cast, schema } = await company();
  const [desk, list] = [h("div", { hidden: true }), h("ul", { class: "rows" })];
  const add = button("New character", () => edit(null), { class: "primary" });
  const exporter = button("Export", exportRoster);

  /** @param {Character | null} character */
  function edit(character) {
    desk.hidden = false;
    fill(desk, editor(character, schema, closeEditor));
    desk.querySelector("input")?.focus();
  }

  function closeEditor() {
    desk.hidden = true;
    fill(desk);
    add.focus();
  }

  /** @param {Character} character @param {number} n */
  function ownRow(character, n) {
    const { name, injuries, wounds_taken, ...rest } = character;
    const heal = () => shelve([{ name, ...rest }]).then(() => document.getElementById(`edit-${n}`)?.focus());
    return row(
      character,
      (injuries || wounds_taken) > 0 && button("Heal", heal, { "aria-label": `Heal ${name}` }),
      button("Edit", () => edit(character), { id: `edit-${n}`, "aria-label": `Edit ${name}` }),
    );
  }

  /** @param {Character} member */
  function castRow(member) {
    const adopt = () => shelve([{ ...member, name: freeName(member.name, roster()) }]);
    return row(member, button("Add", adopt, { "aria-label": `Add ${member.name} to the roster` }));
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
    desk,
    list,
    h("h2", {}, "The cast"),
    h("ul", { class: "rows" }, cast.map(castRow)),
  );
}
