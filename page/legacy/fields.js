// Form fields made from the JSON schema that checks duel files, so a new option needs no work here.

import { capital, h, select } from "./dom.js";

/** A field's schema, with references followed and "or nothing" set aside. @param {Json} schema @param {Json} root */
export function resolve(schema, root) {
  const { anyOf, $ref, ...own } = schema;
  if (anyOf) return resolve({ ...anyOf[0], ...own }, root);
  return $ref ? { ...root.$defs[$ref.split("/").pop()], ...own } : own;
}

/** @param {Json} root */
export function fighterSchema(root) {
  return resolve(root.properties.fighters.items, root);
}

/** @param {Json} root */
export function optionsSchema(root) {
  return resolve(root.properties.options, root);
}

/** @param {Json} table @param {(key: string) => boolean} wanted @returns {Json} */
export function only(table, wanted) {
  return Object.fromEntries(Object.entries(table).filter(([key]) => wanted(key)));
}

/** @param {Json} table @param {string[]} keys */
export function without(table, ...keys) {
  return only(table, (key) => !keys.includes(key));
}

/** Whether two values are the same, whatever the order of their keys. @param {Json} one @param {Json} other @returns {boolean} */
export function alike(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => alike(one[key], other[key]));
}

/** @typedef {(value: Json) => void} Setter told each new value, and undefined for a field left empty */

/** @param {Json} schema @param {Json} value @param {Setter} set @param {import("./dom.js").Attributes} attributes */
export function control(schema, value, set, attributes = {}) {
  const shown = `${value ?? schema.default ?? ""}`;
  if (schema.enum) {
    const option = (/** @type {Json} */ each) => [`${each}`, capital(`${each}`.replaceAll("-", " "))];
    const options = [...(schema.default == null ? [["", "—"]] : []), ...schema.enum.map(option)];
    const onchange = () => set(schema.enum.find((/** @type {Json} */ each) => `${each}` === menu.value));
    const menu = select(options, { ...attributes, onchange }, shown);
    return menu;
  }
  if (schema.type === "boolean") {
    const onchange = () => set(box.checked);
    /** @type {HTMLInputElement} */
    const box = h("input", { ...attributes, type: "checkbox", checked: shown === "true", onchange });
    return box;
  }
  // A number field would drop the minus sign of a pasted "−2". So the referee reads whatever is not plain digits.
  const isNumber = () => schema.type === "integer" && /^-?\d{1,9}$/.test(input.value);
  /** @type {HTMLInputElement} */
  const input = h("input", {
    ...attributes,
    type: "text",
    value: shown,
    placeholder: schema.default,
    autocomplete: "off",
    inputmode: schema.minimum >= 0 && "numeric", // a phone's number pad has no minus
    oninput: () => set(isNumber() ? Number(input.value) : input.value || undefined),
  });
  return input;
}

/** The parts of a field that holds several values, each with its own schema. @param {Json} schema @returns {Json[][] | undefined} */
export function partsOf({ type, properties, propertyNames, additionalProperties, items, maxItems, columns }) {
  if (properties) return Object.entries(properties);
  if (type === "array")
    return Array.from({ length: maxItems }, (_, n) => [n, { ...items, title: columns?.[n] ?? `${n + 1}` }]);
  return propertyNames?.enum.map((/** @type {string} */ key) => [
    key,
    { ...additionalProperties, columns, title: capital(key) },
  ]);
}

/** Sets one part of a value that has several. A gap in a list keeps its place.
 * @param {Json} schema @param {Json} value @param {Setter} set @returns {(key: string | number) => Setter} */
export function partSetter(schema, value, set) {
  const parts = { ...value };
  return (key) => (each) => {
    parts[key] = each;
    const given = only(parts, (name) => (parts[name] ?? "") !== "");
    if (Object.keys(given).length === 0) set(undefined);
    else if (schema.type !== "array") set(given);
    else set(Array.from({ length: schema.maxItems }, (_, n) => given[n] ?? ""));
  };
}

/** By these, `showFault` finds the field that the referee names, and the keyboard keeps its place.
 * @param {string} path such as "fighters.0.skill" */
export function located(path) {
  return { id: `field-${path}`, "data-field": path };
}

/** @param {Json} schema @param {Json} root @param {Json} value @param {Setter} set @param {string} path */
export function parts(schema, root, value, set, path) {
  const setter = partSetter(schema, value, set);
  const part = (/** @type {Json[]} */ [key, inner]) =>
    field(inner, root, value?.[key], setter(key), `${path}.${key}`);
  return h("div", { class: schema.properties ? "fields" : "fields narrow" }, partsOf(schema)?.map(part));
}

/** @param {Json} raw @param {Json} root @param {Json} value @param {Setter} set @param {string} path @returns {HTMLElement} */
export function field(raw, root, value, set, path) {
  const schema = resolve(raw, root);
  if (partsOf(schema)) {
    const legend = h("legend", {}, schema.title);
    return h("fieldset", { class: "entry", ...located(path) }, legend, parts(schema, root, value, set, path));
  }
  const input = control(schema, value, set, located(path));
  const help = schema.title !== "Name" && h("small", {}, schema.description);
  const label =
    schema.type === "boolean"
      ? h("label", { class: "check" }, input, schema.title)
      : h("label", { class: "field" }, h("span", {}, schema.title), input);
  return schema.description ? h("div", { class: "entry" }, label, help) : label;
}
