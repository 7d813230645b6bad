// Fields that are tables. One that has rows and columns of its own is typed once, and remembered.

import type { ComponentChildren } from "preact";
import { namesAfter, read, write } from "#client/storage.ts";
import { Control, type FieldProps } from "./inputs.tsx";
import { partsOf, withPart } from "./parts.ts";

type Row = [title: string, cells: ComponentChildren[]];

function Table({ columns, rows }: { columns: string[]; rows: Row[] }) {
  return (
    <table class="grid">
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([title, cells]) => (
          <tr>
            <th scope="row">{title}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function isGrid(schema: Json) {
  return Boolean(schema.columns && schema.propertyNames);
}

export function Grid({ schema, value, onChange, path }: FieldProps) {
  const rows = (partsOf(schema) ?? []).map(([name, row]): Row => {
    const setCell = (n: string | number, cell: Json) =>
      onChange(withPart(schema, value, name, withPart(row, value?.[name], n, cell)));
    const cells = partsOf(row)?.map(([n, inner]) => (
      <Control
        schema={inner}
        path={`${path}.${name}.${n}`}
        aria-label={`${name}, ${inner.title}`}
        value={value?.[name]?.[n]}
        onChange={(cell) => setCell(n, cell)}
      />
    ));
    return [`${name}`, cells ?? []];
  });
  return <Table columns={schema.columns} rows={rows} />;
}

/** An emptied grid is no longer filled in for new duels, but can be had back. */
export function rememberGrid(key: string, value: Json) {
  const hasGaps = Object.values<Json[]>(value ?? {}).some((row) => row.includes(""));
  if (!hasGaps) write(`grid.${key}`, { value: value ?? rememberedGrid(key), used: Boolean(value) });
}

export function rememberedGrid(key: string): Json {
  return read(`grid.${key}`)?.value;
}

/** The options that a new duel, scene or rules card begins with. */
export function usualOptions() {
  const used = namesAfter("grid.").filter((key) => read(`grid.${key}`)?.used);
  return Object.fromEntries(used.map((key) => [key, rememberedGrid(key)]));
}
