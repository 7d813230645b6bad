// Reading the JSON schemas that check duel files, from which forms and summaries are made.

export type Fields = Record<string, Json>;

/** A field's schema, with references followed and "or nothing" set aside. */
export function resolve(schema: Json, root: Json): Json {
  const { anyOf, $ref, ...own } = schema;
  if (anyOf) return resolve({ ...anyOf[0], ...own }, root);
  return $ref ? { ...root.$defs[$ref.split("/").pop()], ...own } : own;
}

export function fighterSchema(root: Json) {
  return resolve(root.properties.fighters.items, root);
}

export function optionsSchema(root: Json) {
  return resolve(root.properties.options, root);
}

export function only(fields: Json, wanted: (key: string) => boolean): Json {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => wanted(key)));
}

export function without(fields: Json, ...keys: string[]) {
  return only(fields, (key) => !keys.includes(key));
}

/** Whether two values are the same, whatever the order of their keys. */
export function alike(one: Json, other: Json): boolean {
  if (!(one instanceof Object && other instanceof Object)) return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => alike(one[key], other[key]));
}
