// One file with everything: what this browser keeps and, for the host, every duel and scene of the table.

import { getItem, namesAfter } from "#client/storage.ts";
import { table } from "#client/table.ts";
import { call, isRefused } from "#client/transport.ts";
import { download } from "#controls";
import { LISTS, loadLists } from "#widgets/roster";
import { type Backup, backupName, duelsAndScenes, FORMAT, isCarried } from "./backup-file.ts";

const IDS_A_CALL = 200;

/** Gives how many were damaged. */
async function addTable({ entries }: Backup) {
  const { duels, scenes } = await call("host-list", {});
  let unreadable = 0;
  for (let at = 0; at < Math.max(duels.length, scenes.length); at += IDS_A_CALL) {
    const some = (all: Listed[]) => all.slice(at, at + IDS_A_CALL).map(({ id }) => id);
    const part = await call("back-up", { duels: some(duels), scenes: some(scenes) });
    entries.push(...part.entries);
    unreadable += part.unreadable;
  }
  return unreadable;
}

/** Gives whether they could be read. */
async function addLists({ kept }: Backup) {
  try {
    await loadLists();
    for (const list of LISTS) kept[list.name] = await list.refresh().then(() => list.all);
    return true;
  } catch (error) {
    if (isRefused(error, "damaged")) return false;
    throw error;
  }
}

/** Gives its report. */
export async function backUp() {
  const [{ is_host }, name] = [table.value, backupName(new Date())];
  const items = namesAfter("").filter(isCarried);
  const browser = Object.fromEntries(items.map((item) => [item, getItem(item)]));
  const backup: Backup = { passado_backup: FORMAT, browser, kept: {}, entries: [] };
  const unreadable = is_host ? await addTable(backup) : 0;
  const hasLists = await addLists(backup);
  download(name, new Blob([JSON.stringify(backup)], { type: "application/json" }));
  return [
    `Saved as ${name}.`,
    is_host
      ? "It holds your keys and every hand, so keep it to yourself."
      : "It holds your keys, so keep it to yourself.",
    unreadable && `${duelsAndScenes(unreadable)} could not be read, and had to be left out.`,
    !hasLists && "The roster could not be read, and had to be left out.",
  ];
}
