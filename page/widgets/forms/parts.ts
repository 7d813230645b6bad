// Fields that hold several values, such as a weapon or a row of numbers.

import { only } from "#client/schema.ts";
import { capital } from "#controls/text.ts";

export type Part = [key: string | number, schema: Json];

/** Nothing for a field with one value. */
export function partsOf(schema: Json): Part[] | undefined {
  const { type, properties, propertyNames, additionalProperties, items, maxItems, columns } = schema;
  if (properties) return Object.entries(properties);
  if (type === "array")
    return Array.from({ length: maxItems }, (_, n) => [n, { ...items, title: columns?.[n] ?? `${n + 1}` }]);
  return propertyNames?.enum.map((key: string) => [
    key,
    { ...additionalProperties, columns, title: capital(key) },
  ]);
}

/** The value with one part changed, or nothing if all are empty. A gap in a list keeps its place. */
export function withPart(schema: Json, value: Json, key: Part[0], part: Json): Json {
  const parts = { ...value, [key]: part };
  const given = only(parts, (name) => (parts[name] ?? "") !== "");
  if (Object.keys(given).length === 0) return undefined;
  return schema.type === "array" ? Array.from({ length: schema.maxItems }, (_, n) => given[n] ?? "") : given;
}
