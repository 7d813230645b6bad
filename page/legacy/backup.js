// One file with everything: what this browser keeps and, for the host, every duel and scene of the table.

import { button, fill, h } from "./dom.js";
import { download, fileButton } from "./files.js";
import { getItem, namesAfter, setItem } from "./storage.js";
import { call } from "./transport.js";

const FORMAT = 1;
const NOT_CARRIED = ["host", "agreed", "sharing"]; // these tie a browser to one table
const [IDS_A_CALL, CHARACTERS_A_CALL] = [200, 500_000];
const NOTHING = { added: 0, there_already: 0, unreadable: 0 };
const PAUSE_MS = 25; // between parts, to stay within the table's limit of uploads a second

/** @typedef {{passado_backup: number, browser: Record<string, string>, kept: Json, entries: Json[]}} Backup */

/** @param {string | null} host */
export function backupButtons(host) {
  const report = h("p", { role: "status" });
  const save = async () => fill(report, await backUp(host));
  const open = async (/** @type {File[]} */ [file]) => {
    const reload = button("Show it", () => location.reload());
    fill(report, await restore(host, parse(await file.text(), file.name)), " ", reload);
  };
  const label = host ? "Back up everything" : "Back up this browser";
  const buttons = [button(label, save, { id: "back-up" }), fileButton("Restore", {}, open, "restore")];
  return h("div", { class: "stack" }, h("div", { class: "buttons" }, buttons), report);
}

/** @param {string | null} host */
async function backUp(host) {
  const names = namesAfter("").filter((name) => !NOT_CARRIED.includes(name) && !name.startsWith("draft."));
  const browser = Object.fromEntries(names.map((name) => [name, getItem(name) ?? ""]));
  /** @type {Backup} */
  const backup = { passado_backup: FORMAT, browser, kept: {}, entries: [] };
  const unreadable = host ? await addTable(host, backup) : 0;
  const name = `passado-backup-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, new Blob([JSON.stringify(backup)], { type: "application/json" }));
  const damage = unreadable ? ` ${counted(unreadable)} could not be read, and had to be left out.` : "";
  return `Saved as ${name}. It holds your keys${host ? " and every hand" : ""}, so keep it to yourself.${damage}`;
}

/** @param {string} host @param {Backup} backup @returns {Promise<number>} how many were damaged */
async function addTable(host, backup) {
  const listing = await call("host-list", { host });
  let [at, unreadable] = [0, 0];
  const some = (/** @type {Listed[]} */ all) => all.slice(at, at + IDS_A_CALL).map(({ id }) => id);
  do {
    const part = await call("back-up", { host, duels: some(listing.duels), scenes: some(listing.scenes) });
    backup.entries.push(...part.entries);
    backup.kept = part.kept;
    unreadable += part.unreadable;
    at += IDS_A_CALL;
  } while (at < Math.max(listing.duels.length, listing.scenes.length));
  return unreadable;
}

/** @param {string} text @param {string} name @returns {Backup} */
function parse(text, name) {
  const backup = parsed(text);
  if (backup?.passado_backup > FORMAT) throw new Error(`${name} is from a newer Passado. Upgrade this one.`);
  const whole = backup?.passado_backup && backup.browser && backup.kept && Array.isArray(backup.entries);
  if (!whole) throw new Error(`${name} is not a backup of Passado, or is not whole. Nothing has changed.`);
  return backup;
}

/** It only ever adds. @param {string | null} host @param {Backup} backup */
async function restore(host, { browser, kept, entries }) {
  const total = host ? await restoreTable(host, kept, entries) : NOTHING;
  for (const [name, text] of Object.entries(browser))
    if (!NOT_CARRIED.includes(name)) restoreItem(name, `${text}`);
  return [
    total.added
      ? `Restored your keys, roster and settings, and ${counted(total.added)}.`
      : "Restored your keys, roster and settings.",
    total.there_already && `Here already, and left unchanged: ${counted(total.there_already)}.`,
    total.unreadable && `${counted(total.unreadable)} could not be read.`,
    !host && entries.length && `Only a table's host can restore the ${counted(entries.length)} in this file.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {string} host @param {Json} kept @param {Json[]} entries */
async function restoreTable(host, kept, entries) {
  const total = { ...NOTHING };
  const oldestFirst = [...entries].reverse();
  for (const part of partsOf(oldestFirst)) {
    const done = await call("restore", { host, entries: part }).catch((error) => {
      if (error.kind !== "too-large") throw error;
      return { ...NOTHING, unreadable: part.length };
    });
    for (const name of /** @type {(keyof Restored)[]} */ (Object.keys(total))) total[name] += done[name];
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  for (const [name, saved] of Object.entries(kept)) {
    const { value, revision } = await call("read-kept", { host, name });
    await call("keep", { host, name, revision, value: joined(name, value, saved) });
  }
  return total;
}

/** @param {string} name @param {string} text */
function restoreItem(name, text) {
  const here = getItem(name);
  if (!here) setItem(name, text);
  else if (parsed(here)) setItem(name, JSON.stringify(joined(name, parsed(here), parsed(text))));
}

/** What is here stays. Lists gain the names that they lack, and keys and progress whatever the backup has more.
 * @param {string} name @param {Json} here @param {Json} saved @returns {Json} */
function joined(name, here, saved) {
  if (Array.isArray(here) && Array.isArray(saved)) {
    const nameOf = (/** @type {Json} */ item) => JSON.stringify(item?.name ?? item).toLowerCase();
    const known = new Set(here.map(nameOf));
    return [...here, ...saved.filter((item) => !known.has(nameOf(item)))];
  }
  return /^(duel|scene|progress)\./.test(name) ? furthest(here, saved) : (here ?? saved);
}

/** @param {Json} here @param {Json} saved @returns {Json} */
function furthest(here, saved) {
  if (here == null || saved == null || typeof here === "string") return here ?? saved;
  if (typeof here === "number") return Math.max(here, Number(saved) || 0);
  if (typeof here === "boolean") return here || saved === true;
  const fields = Object.keys({ ...saved, ...here });
  return Object.fromEntries(fields.map((field) => [field, furthest(here[field], saved[field])]));
}

/** @param {Json[]} entries */
function* partsOf(entries) {
  /** @type {Json[]} */
  let part = [];
  let size = 0;
  for (const entry of entries) {
    const length = JSON.stringify(entry).length;
    if (part.length && size + length > CHARACTERS_A_CALL) {
      yield part;
      [part, size] = [[], 0];
    }
    part.push(entry);
    size += length;
  }
  if (part.length) yield part;
}

/** @param {string} text @returns {Json} */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {number} count */
function counted(count) {
  return count === 1 ? "1 duel or scene" : `${count} duels and scenes`;
}
