// The fields of a fighter or of the options: the common ones laid out, and the others in folds.

import { button, fill, h } from "../dom.js";
import { alike, control, field, located, only, parts, partsOf, resolve } from "../fields.js";
import { fieldsInWords, valueInWords } from "../roster/summary.js";
import { edited, fold, following } from "./folds.js";
import { fieldsTable, grid, isGrid, rememberedGrid, rememberGrid } from "./grids.js";

/** @typedef {{properties: Json, root: Json, values: Json, path: string}} Section its `values` are edited in place */

/** @param {Section} section @param {string} key */
function pathOf({ path }, key) {
  return path ? `${path}.${key}` : key;
}

/** A default is left out, so that merging takes it for no change.
 * @param {Section} section @param {string} key @returns {import("../fields.js").Setter} */
function setter({ properties, values }, key) {
  return (value) => {
    if (value === undefined || alike(value, properties[key].default)) delete values[key];
    else values[key] = value;
  };
}

/** @param {Section} section @param {string[]} keys */
function plainFields(section, keys) {
  const { properties, root, values } = section;
  return keys.map((key) =>
    field(properties[key], root, values[key], setter(section, key), pathOf(section, key)),
  );
}

/** @param {Section} section @param {string[]} keys */
function brief({ properties, root, values }, keys) {
  const some = only(properties, (key) => keys.includes(key));
  return () => fieldsInWords(values, some, root).join(" · ");
}

/** A field with several parts, such as a weapon. @param {Section} section @param {string} key @param {Child} extra */
function foldedField(section, key, extra) {
  const { root, values } = section;
  const [schema, path, body] = [resolve(section.properties[key], root), pathOf(section, key), h("div")];
  const clear = button("Clear", () => replace(undefined), { "aria-label": `Clear: ${schema.title}` });
  const recall = button("Use the one you typed before", () => replace(rememberedGrid(key)));

  /** @param {Json} value */
  function set(value) {
    setter(section, key)(value);
    if (isGrid(schema)) rememberGrid(key, value);
  }

  /** @param {Json} value */
  function replace(value) {
    set(value);
    draw();
    edited(body);
    document.getElementById(`fold-${path}`)?.focus();
  }

  function draw() {
    fill(
      body,
      isGrid(schema) ? grid(schema, values[key], set, path) : parts(schema, root, values[key], set, path),
    );
  }

  function offer() {
    clear.hidden = !values[key];
    recall.hidden = !rememberedGrid(key) || Boolean(values[key]);
  }

  draw();
  const help = h("small", {}, schema.description, isGrid(schema) && " It is remembered for later duels.");
  const buttons = h("div", { class: "buttons" }, recall, clear);
  const entry = h(
    "div",
    { class: "entry" },
    help,
    extra,
    h("div", { class: "entry", ...located(path) }, body),
    buttons,
  );
  const inWords = () =>
    schema.cosmetic ? Object.values(values[key] ?? {}).join(", ") : values[key] && valueInWords(values[key]);
  return fold({ id: path, title: schema.title, brief: inWords }, following(entry, offer));
}

/** @param {Section} section @param {string[]} keys */
function foldedTable(section, keys) {
  const { properties, values } = section;
  const cell = (/** @type {string} */ key) =>
    control(properties[key], values[key], setter(section, key), {
      ...located(pathOf(section, key)),
      "aria-label": properties[key].title,
    });
  const table = fieldsTable(
    only(properties, (key) => keys.includes(key)),
    cell,
  );
  return fold(
    { id: pathOf(section, "outcomes"), title: "Outcomes", brief: brief(section, keys) },
    h("div", { class: "entry" }, h("small", {}, properties[keys[0]].description), table),
  );
}

/**
 * @param {Section} section
 * @param {{lead?: Child, shown?: (key: string) => boolean, extras?: Record<string, Child>, id?: string}} layout
 * `lead` comes after a name and before the rest, and each of the `extras` inside the fold of its field.
 */
export function fields(section, { lead, shown, extras = {}, id = pathOf(section, "more") } = {}) {
  const { properties, root } = section;
  const kindOf = (/** @type {string} */ key) => {
    if (properties[key].grid) return "cell";
    if (partsOf(resolve(properties[key], root))) return properties[key].cosmetic ? "cosmetic" : "several";
    if (key === "name") return "name";
    return (shown?.(key) ?? !properties[key].rare) ? "common" : "rare";
  };
  const [name, common, cells, several, rare, cosmetic] = "name common cell several rare cosmetic"
    .split(" ")
    .map((kind) => Object.keys(properties).filter((key) => kindOf(key) === kind));
  const folded = (/** @type {string} */ key) => foldedField(section, key, extras[key]);
  const more = h("div", { class: "fields" }, plainFields(section, rare));
  return [
    h("div", { class: "fields" }, plainFields(section, name), lead, plainFields(section, common)),
    h(
      "div",
      { class: "folds" },
      cells.length > 0 && foldedTable(section, cells),
      several.map(folded),
      rare.length > 0 && fold({ id, title: "More", brief: brief(section, rare) }, more),
      cosmetic.map(folded),
    ),
  ];
}
