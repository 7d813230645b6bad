// Fields that are tables. One that has rows and columns of its own is typed once, and remembered.

import { h } from "../dom.js";
import { control, located, partSetter, partsOf } from "../fields.js";
import { namesAfter, read, write } from "../storage.js";

/** @param {string[]} columns @param {[string, Child[]][]} rows */
function table(columns, rows) {
  const head = h("tr", {}, h("td"), ...columns.map((column) => h("th", { scope: "col" }, column)));
  const row = (/** @type {[string, Child[]]} */ [title, cells]) =>
    h("tr", {}, h("th", { scope: "row" }, title), ...cells.map((cell) => h("td", {}, cell)));
  return h("table", { class: "grid" }, h("thead", {}, head), h("tbody", {}, rows.map(row)));
}

/** Several fields, each of which names its column and its row.
 * @param {Json} properties @param {(key: string) => Child} cell */
export function fieldsTable(properties, cell) {
  const keys = Object.keys(properties);
  const [columns, rows] = [0, 1].map((axis) => [...new Set(keys.map((key) => properties[key].grid[axis]))]);
  const inRow = (/** @type {string} */ row) => keys.filter((key) => properties[key].grid[1] === row);
  return table(
    columns,
    rows.map((row) => [row, inRow(row).map(cell)]),
  );
}

/** @param {Json} schema */
export function isGrid(schema) {
  return Boolean(schema.columns && schema.propertyNames);
}

/** @param {Json} schema @param {Json} value @param {import("../fields.js").Setter} set @param {string} path */
export function grid(schema, value, set, path) {
  const setRow = partSetter(schema, value, set);
  /** @param {Json[]} part @returns {[string, Child[]]} */
  const row = ([name, cells]) => {
    const setCell = partSetter(cells, value?.[name], setRow(name));
    const cell = (/** @type {Json[]} */ [n, inner]) =>
      control(inner, value?.[name]?.[n], setCell(n), {
        ...located(`${path}.${name}.${n}`),
        "aria-label": `${name}, ${inner.title}`,
      });
    return [name, partsOf(cells)?.map(cell) ?? []];
  };
  return table(schema.columns, partsOf(schema)?.map(row) ?? []);
}

/** An emptied grid is no longer filled in for new duels, but can be had back. @param {string} key @param {Json} value */
export function rememberGrid(key, value) {
  const hasGaps = Object.values(value ?? {}).some((row) => row.includes(""));
  if (!hasGaps) write(`grid.${key}`, { value: value ?? rememberedGrid(key), used: Boolean(value) });
}

/** @param {string} key */
export function rememberedGrid(key) {
  return read(`grid.${key}`)?.value;
}

/** The options that a new duel, scene or rules card begins with. */
export function usualOptions() {
  const used = namesAfter("grid.").filter((key) => read(`grid.${key}`)?.used);
  return Object.fromEntries(used.map((key) => [key, rememberedGrid(key)]));
}
