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

/** @typedef {(value: Json) => void} Setter told each new value, and undefined for a field left empty */

/** @param {Json} schema @param {Json} value @param {Setter} set */
export function control(schema, value, set) {
  const shown = `${value ?? schema.default ?? ""}`;
  if (schema.enum) {
    const options = schema.enum.map((/** @type {Json} */ each) => [`${each}`, capital(`${each}`)]);
    const onchange = () => set(schema.enum.find((/** @type {Json} */ each) => `${each}` === menu.value));
    const menu = select(schema.default == null ? [["", "—"], ...options] : options, { onchange }, shown);
    return menu;
  }
  if (schema.type === "boolean") {
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", checked: shown === "true", onchange: () => set(box.checked) });
    return box;
  }
  const numeric = schema.type === "integer";
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: numeric ? "number" : "text",
    value: shown,
    min: schema.minimum,
    max: schema.maximum,
    oninput: () => set(input.value === "" ? undefined : numeric ? input.valueAsNumber : input.value),
  });
  return input;
}

/** The parts of a field that holds several values, each with its own schema. @param {Json} schema */
function partsOf({ type, properties, propertyNames, additionalProperties, items, maxItems }) {
  if (properties) return Object.entries(properties);
  if (type === "array")
    return Array.from({ length: maxItems }, (_, n) => [n, { ...items, title: `${n + 1}` }]);
  return propertyNames?.enum.map((/** @type {string} */ key) => [
    key,
    { ...additionalProperties, title: capital(key) },
  ]);
}

/** @param {Json} raw @param {Json} root @param {Json} value @param {Setter} set @returns {HTMLElement} */
export function field(raw, root, value, set) {
  const schema = resolve(raw, root);
  const help = schema.description && h("small", {}, schema.description);
  const parts = partsOf(schema);
  if (!parts) {
    const input = control(schema, value, set);
    const label =
      schema.type === "boolean"
        ? h("label", { class: "check" }, input, schema.title)
        : h("label", { class: "field" }, h("span", {}, schema.title), input);
    return h("div", { class: "field" }, label, help);
  }
  const whole = Object.assign(schema.type === "array" ? [] : {}, value);
  const part = (/** @type {Json} */ [key, inner]) =>
    field(inner, root, whole[key], (each) => {
      whole[key] = each;
      const given = Object.values(whole).filter((one) => one !== undefined);
      set(given.length ? (Array.isArray(whole) ? given : whole) : undefined);
    });
  return h(
    "fieldset",
    {},
    h("legend", {}, schema.title),
    help,
    h("div", { class: "fields" }, parts.map(part)),
  );
}

/**
 * Fields that edit `values` in place. The rare ones are folded away, unless one of them is in use.
 * @param {Json} properties @param {Json} root @param {Json} values @param {Child[]} first
 */
export function fields(properties, root, values, ...first) {
  const make = (/** @type {string} */ key) =>
    field(properties[key], root, values[key], (value) => {
      values[key] = value;
    });
  const keys = Object.keys(properties);
  const rare = keys.filter((key) => properties[key].rare);
  return [
    h("div", { class: "fields" }, first, keys.filter((key) => !rare.includes(key)).map(make)),
    h(
      "details",
      { open: rare.some((key) => values[key] !== undefined) },
      h("summary", {}, "More"),
      h("div", { class: "fields" }, rare.map(make)),
    ),
  ];
}
