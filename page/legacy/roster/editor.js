// One character of the roster, with the fields of each game apart.

import { catalogue } from "../catalogue.js";
import { button, form, h } from "../dom.js";
import { alike, fighterSchema, only, without } from "../fields.js";
import { saveAs } from "../files.js";
import { faultAt, faults, showFault } from "../forms/faults.js";
import { fold } from "../forms/folds.js";
import { face } from "../forms/looks.js";
import { fields } from "../forms/sections.js";
import { gameInUse } from "../setup-draft.js";
import { keepDraft, readDraft } from "../storage.js";
import { call } from "../transport.js";
import { sameName } from "./merging.js";
import { roster } from "./storage.js";
import { summary } from "./summary.js";

/** The referee checks a character, and writes its file. @param {Json} character */
const checked = (character) => call("write-character", { character });

/** @param {Json} values @param {Json} root @param {Child} portrait */
function groups(values, root, portrait) {
  const all = without(root.properties, "bot", "team", "reserve");
  const isOf = (/** @type {GameEntry} */ game, /** @type {string} */ key) =>
    key in fighterSchema(game.schema).properties;
  const shared = only(all, (key) => catalogue.games.every((game) => isOf(game, key)));
  const group = (/** @type {GameEntry} */ game) => {
    const properties = only(all, (key) => isOf(game, key) && !(key in shared));
    const brief = () =>
      summary(
        only(values, (key) => key in properties),
        root,
      );
    return fold(
      { id: game.name, title: game.title, brief, open: game.name === gameInUse() },
      fields({ properties, root, values, path: "" }, { id: `${game.name}.more` }),
    );
  };
  const common = fields(
    { properties: shared, root, values, path: "" },
    { shown: () => true, extras: { look: portrait } },
  );
  return [common, ...catalogue.games.map(group)].map((part) => h("div", { class: "box stack group" }, part));
}

/** With no name, a new one. @param {string} name @param {Json} schema @param {AbortSignal} leaving */
export function editor(name, schema, leaving) {
  const [draftName, entry] = [`character/${name}`, name ? roster.named(name) : null];
  /** @type {{base: Character | null, values: Json}} */
  const draft = readDraft(draftName) ?? { base: entry, values: structuredClone(entry ?? {}) };
  const { base, values } = draft;
  if (name && !base) throw new Error(`${name} is not on the roster.`);
  let done = false;
  keepDraft(draftName, () => (done || alike(base ?? {}, values) ? null : draft), leaving);
  const [small, large] = [face(values), face(values)];
  const refused = (/** @type {unknown} */ error) => showFault(screen, error);

  function close() {
    done = true;
    if (!leaving.aborted) location.replace("#/roster");
  }

  async function save() {
    const next = (await checked(values)).character;
    await roster.sync();
    const namesake = !sameName(next.name, base?.name ?? "") && roster.named(next.name);
    if (namesake) throw faultAt(`${namesake.name} is on the roster already.`, "name");
    if (await roster.change([{ base, next }], "As you edited it")) close();
  }

  async function remove() {
    if (confirm(`Remove ${name} from the roster?`)) await roster.remove(name).then(close);
  }

  const saveFile = () => checked(values).then(({ character, text }) => saveAs(character.name, text), refused);
  const screen = form(
    { class: "page editor", novalidate: true, onchange: () => [small, large].map((each) => each.refresh()) },
    () => save().catch(refused),
    h("h1", { class: "with-face" }, small.element, h("bdi", {}, base?.name ?? "A new character")),
    groups(values, schema, large.element),
    faults(),
    h(
      "div",
      { class: "buttons" },
      button("Download", saveFile),
      base && button("Remove", remove, { class: "quiet danger" }),
    ),
    h(
      "div",
      { class: "buttons main-action" },
      h("button", { class: "primary" }, "Save"),
      button("Cancel", close),
    ),
  );
  return screen;
}
