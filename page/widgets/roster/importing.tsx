// Foundry exports, character files and rosters, with an account of what became of each.

import "./importing.css";
import { alike, only } from "#client/schema.ts";
import { fieldsInWords } from "#client/summary.ts";
import { table } from "#client/table.ts";
import { call } from "#client/transport.ts";
import { FileButton, messageOf, openSheet, reporting, upload } from "#controls";
import { type Brought, bring, noRoomFor } from "./bringing.ts";
import { loadLists } from "./company.ts";
import { company, houseRules, roster } from "./lists.ts";
import { rememberImport, UndoButton } from "./undoing.tsx";

function Lines({ heading, lines }: { heading: string; lines: string[] | null }) {
  if (!lines?.length) return null;
  return (
    <>
      <h3>{heading}</h3>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </>
  );
}

function Names({ label, brought }: { label: string; brought: Brought[] }) {
  const names = brought.flatMap(({ after }) => after?.name ?? []);
  if (!names.length) return null;
  return (
    <p>
      {label}: <b dir="auto">{names.join(", ")}</b>
    </p>
  );
}

function Report({ file, brought, schema }: { file: CharactersRead; brought: Brought[]; schema: Json }) {
  const of = (entries: Json[]) => brought.filter(({ arrival }) => entries.includes(arrival.entry));
  const stayed = of(file.characters).flatMap(({ arrival: { entry }, after }) => {
    const own = only(after ?? {}, (field) => field !== "name" && !alike(after?.[field], entry[field]));
    return fieldsInWords(own, schema.properties, schema).map((line) => `${entry.name} · ${line}`);
  });
  return (
    <>
      <Names label="On the roster now" brought={of(file.characters)} />
      <Lines heading="Kept as it was" lines={stayed} />
      <Names label="House rules" brought={of(file.house_rules)} />
      <Lines heading="Taken" lines={file.taken} />
      <Lines heading="Left out" lines={file.left_out} />
    </>
  );
}

async function importFiles(given: File[]) {
  const [files, faults]: [CharactersRead[], string[]] = [[], []];
  for (const file of given)
    try {
      files.push(await call("read-characters", await upload(file)));
    } catch (error) {
      faults.push(messageOf(error));
    }
  const characters = files.flatMap(({ characters, holds }) => characters.map((entry) => ({ entry, holds })));
  const sets = files.flatMap(({ house_rules }) => house_rules.map((entry) => ({ entry })));
  const [{ schema }] = await Promise.all([company(), loadLists()]);
  const brought = await bring(
    [
      [roster, characters],
      [houseRules, sets],
    ],
    "In the file",
  );
  const changed = rememberImport(brought ?? []);
  openSheet("Import", (close) => (
    <>
      {brought &&
        files.map((file) => (
          <section class="report">
            <Report file={file} brought={brought} schema={schema} />
          </section>
        ))}
      {[...faults, noRoomFor(brought ?? [])].filter(Boolean).map((fault) => (
        <p class="error">{fault}</p>
      ))}
      {changed ? <UndoButton onUndone={close} /> : <p>The roster is as it was.</p>}
    </>
  ));
}

export function ImportButton() {
  return (
    <FileButton id="import" multiple onOpen={importFiles}>
      Import…
    </FileButton>
  );
}

/** On any screen: left to itself, the browser would leave the page to show the file. A visitor may drop none. */
export function acceptDrops() {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (!table.value?.may_open) event.dataTransfer.dropEffect = "none";
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    if (table.value?.may_open) reporting(() => importFiles(files));
  });
}
