// Bringing Foundry exports, character files and rosters onto the roster, with an account of each.

import { button, h, messageOf } from "../dom.js";
import { fileButton, upload } from "../files.js";
import { call } from "../transport.js";
import { onRoster, saveToRoster } from "./storage.js";

/** @param {string} heading @param {string[] | null} lines */
function reportList(heading, lines) {
  if (!lines?.length) return null;
  const items = lines.map((line) => h("li", {}, line));
  return [h("h3", {}, heading), h("ul", {}, items)];
}

/** @param {Character[]} characters */
const namesOf = (characters) => characters.map(({ name }) => name).join(", ");

/** @param {File} file */
async function importFile(file) {
  const read = await call("read-characters", await upload(file));
  const known = read.characters.filter(({ name }) => onRoster(name));
  const replace = known.length === 0 || confirm(`On the roster already: ${namesOf(known)}. Replace?`);
  const added = read.characters.filter((character) => replace || !known.includes(character));
  await saveToRoster(added);
  if (added.length === 0) return h("p", {}, `Nobody was added from ${file.name}.`);
  return [
    h("p", {}, "On the roster now: ", h("b", {}, namesOf(added))),
    reportList("Taken", read.taken),
    reportList("Left out", read.left_out),
  ];
}

/** @param {File[]} files */
async function importFiles(files) {
  const reports = [];
  for (const file of files) {
    const report = await importFile(file).catch((error) => h("p", { class: "error" }, messageOf(error)));
    reports.push(h("section", {}, report));
  }
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "box report", "aria-label": "Import", onclose: () => dialog.remove() },
    h("h2", { tabindex: -1, autofocus: true }, "Import"),
    reports,
    button("Close", () => dialog.close(), { class: "primary" }),
  );
  document.body.append(dialog);
  dialog.showModal();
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
