// Restoring a backup. It adds what is missing, and replaces nothing without the user's word.

import { migrateStorage } from "#client/migrations.ts";
import { alike, type Fields } from "#client/schema.ts";
import { getItem, setItem } from "#client/storage.ts";
import { table } from "#client/table.ts";
import { call } from "#client/transport.ts";
import { counted, messageOf } from "#controls";
import {
  type Arrival,
  bring,
  type KeptList,
  LISTS,
  loadLists,
  noRoomFor,
  rememberImport,
} from "#widgets/roster";
import {
  type Backup,
  duelsAndScenes,
  isCarried,
  isSound,
  joined,
  parsed,
  readBackup,
} from "./backup-file.ts";
import { inParts } from "./parts.ts";

/** Gives how many were unreadable. */
function restoreItems(browser: Fields) {
  const items = Object.entries(browser).filter(([item]) => isCarried(item));
  const sound = items.filter(([item, text]) => isSound(item, text));
  for (const [item, text] of sound) {
    // Two browsers with one identity would both be the host of a friend's link, so the site asks first.
    if (item === "identity") setItem("former-identity", text);
    else setItem(item, joined(item, getItem(item) ?? text, text));
  }
  migrateStorage();
  return items.length - sound.length;
}

/** By the list's name. */
export async function restoreLists(lists: Fields) {
  const arrivals: [KeptList, Arrival[]][] = [];
  let unreadable = 0;
  for (const list of LISTS) {
    const [{ name }, saved, sound] = [list, lists[list.name] ?? [], [] as Arrival[]];
    const check = async (entries: Json[]) =>
      sound.push(...(await call("check-entries", { name, entries })).map((entry) => ({ entry })));
    unreadable += Array.isArray(saved) ? await inParts(saved, check) : 1;
    arrivals.push([list, sound]);
  }
  await loadLists();
  const brought = await bring(arrivals, "In the backup");
  const changed = rememberImport(brought ?? []);
  return [
    changed ? "The roster has gained from the backup." : "The roster is as it was.",
    noRoomFor(brought ?? []),
    unreadable && `${counted(unreadable, "entry", "entries")} of the roster could not be read.`,
  ];
}

/** Where backup 1 has a list twice, the table's is the true one. The browser's may be stale, so it is only offered. */
function listsIn({ kept, browser }: Backup) {
  const [lists, others]: Fields[] = [{}, {}];
  for (const { name } of LISTS) {
    const copy = name in browser ? (parsed(browser[name]) ?? "unreadable") : [];
    const isNew = (entry: Json) => !lists[name].some((each: Json) => alike(each, entry));
    lists[name] = Array.isArray(kept[name]) || !(name in browser) ? kept[name] : copy;
    if ([copy, lists[name]].every(Array.isArray) && copy !== lists[name] && copy.some(isNew))
      others[name] = copy.filter(isNew);
  }
  return { lists, others: Object.keys(others).length ? others : undefined };
}

async function restoreEntries(entries: Json[]) {
  const total: Restored = { added: 0, there_already: 0, unreadable: 0, differing: [] };
  async function send(part: Json[]) {
    const done = await call("restore", { entries: part });
    for (const count of ["added", "there_already", "unreadable"] as const) total[count] += done[count];
    total.differing.push(...done.differing);
  }
  const oldestFirst = entries.toReversed();
  const [refused, stopped] = await inParts(oldestFirst, send).then(
    (refused) => [refused, ""] as const,
    (error) => [0, `The rest of the duels and scenes were left out. ${messageOf(error)}`] as const,
  );
  return { ...total, unreadable: total.unreadable + refused, stopped };
}

export async function restore(file: File) {
  const [backup, { is_host }] = [readBackup(await file.text(), file.name), table.value];
  const unreadable = backup.unreadable + restoreItems(backup.browser);
  const { lists, others } = listsIn(backup);
  const aboutLists = await restoreLists(lists).catch((error) => [
    `The roster was left out. ${messageOf(error)}`,
  ]);
  const done = await restoreEntries(is_host ? backup.entries : []);
  const leftOut = is_host ? 0 : backup.entries.length;
  const report = [
    done.added
      ? `Restored your keys and settings, and ${duelsAndScenes(done.added)}.`
      : "Restored your keys and settings.",
    done.there_already && `Here already, and left unchanged: ${duelsAndScenes(done.there_already)}.`,
    done.differing.length && `The backup has more of ${duelsAndScenes(done.differing.length)}: choose below.`,
    done.unreadable && `${duelsAndScenes(done.unreadable)} could not be read.`,
    done.stopped,
    ...aboutLists,
    unreadable && `${counted(unreadable, "other part")} of the file could not be read.`,
    leftOut && `Only a table's host can restore the ${duelsAndScenes(leftOut)} in this file.`,
  ];
  return { report, backup, others, differing: done.differing };
}

/** Puts the backup's in place of the table's. Gives how the two differ now, if that is not what the host was told. */
export async function take(
  { entries, browser }: Backup,
  { of, id, progress }: Differing,
): Promise<Differing | undefined> {
  const entry = entries.find((each) => each?.id === id);
  const done = await call("restore", { entries: [entry], replacing: progress });
  // Its seats are the backup's again, and so are the keys that open them.
  const items = done.added ? [`${of}.${id}`, ...entry.duels.map((duel: Json) => `duel.${duel.id}`)] : [];
  for (const item of items.filter((item) => isSound(item, browser[item])))
    setItem(item, joined(item, browser[item], getItem(item) ?? ""));
  return done.differing[0];
}
