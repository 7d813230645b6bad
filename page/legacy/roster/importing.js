// Bringing Foundry exports, character files and rosters onto the roster, with an account of each.

import { h, messageOf, openSheet } from "../dom.js";
import { alike, only } from "../fields.js";
import { fileButton, upload } from "../files.js";
import { read, write } from "../storage.js";
import { call } from "../transport.js";
import { sameName } from "./merging.js";
import { company, houseRules, roster } from "./storage.js";
import { fieldsInWords } from "./summary.js";

/** @param {string} heading @param {string[] | null} lines */
function reportList(heading, lines) {
  if (!lines?.length) return null;
  const items = lines.map((line) => h("li", {}, line));
  return [h("h3", {}, heading), h("ul", {}, items)];
}

/** @param {(Character | null)[]} entries */
const namesOf = (entries) => entries.map((entry) => entry?.name).join(", ");

/** Only what has changed in a file since it was last imported is taken again, so injuries and edits stay.
 * Where it never was, the file has no say on the fields that it leaves out.
 * @param {Character} character @returns {import("./merging.js").Change} */
function changeFor(character) {
  const base = imported().find(({ name }) => sameName(name, character.name));
  return base ? { base, next: character } : { next: { ...roster.named(character.name), ...character } };
}

/** Each character as it last came from a file. @returns {Character[]} */
function imported() {
  return read("imported") ?? [];
}

/** @param {Character[]} characters */
async function importCharacters(characters) {
  await roster.sync();
  const changes = characters.map(changeFor);
  const results = await roster.change(changes, "In the file");
  if (!results) return null;
  // One who was kept under another name is not the roster's namesake.
  const fresh = characters.filter(({ name }, n) => sameName(name, results[n]?.name ?? ""));
  const others = imported().filter(
    ({ name }) => roster.named(name) && !fresh.some((it) => sameName(it.name, name)),
  );
  write("imported", [...others, ...fresh]);
  const { schema } = await company();
  const stayed = results.flatMap((now, n) => {
    const differing = only(
      now ?? {},
      (field) => field !== "name" && !alike(now?.[field], characters[n][field]),
    );
    return fieldsInWords(differing, schema.properties, schema).map((line) => `${now?.name} · ${line}`);
  });
  return [
    h("p", {}, "On the roster now: ", h("b", {}, namesOf(results))),
    reportList("Kept as it was", stayed),
  ];
}

/** @param {Character[]} sets */
async function importHouseRules(sets) {
  const results = await houseRules.change(
    sets.map((next) => ({ next })),
    "In the file",
  );
  return results && h("p", {}, "House rules: ", h("b", {}, namesOf(results)));
}

/** @param {File} file */
async function importFile(file) {
  const { characters, house_rules, taken, left_out } = await call("read-characters", await upload(file));
  const people = characters.length > 0 && (await importCharacters(characters));
  const rules = people !== null && house_rules.length > 0 && (await importHouseRules(house_rules));
  if (!people && !rules) return h("p", {}, `Nothing was taken from ${file.name}.`);
  return [people, rules, reportList("Taken", taken), reportList("Left out", left_out)];
}

/** @param {File[]} files */
async function importFiles(files) {
  const reports = [];
  for (const file of files) {
    const report = await importFile(file).catch((error) => h("p", { class: "error" }, messageOf(error)));
    reports.push(h("section", { class: "report" }, report));
  }
  openSheet("Import", reports);
}

export function importButton() {
  return fileButton("Import…", { multiple: true }, importFiles, "import");
}

/** On any screen: left to itself, the browser would leave the page to show the file. */
export function acceptDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    importFiles([...event.dataTransfer.files]);
  });
}
