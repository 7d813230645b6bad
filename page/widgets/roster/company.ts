// Loading the lists, and moving in a copy that lies outside their owner: the roster of a browser that has become
// the host's, or the second copy that release 0.1 kept.

import { hostKey } from "#client/keys.ts";
import { alike, without } from "#client/schema.ts";
import { read, storageFailed, write } from "#client/storage.ts";
import { call, isRefused, transport } from "#client/transport.ts";
import { messageOf, toast, useLoaded } from "#controls";
import { bring, noRoomFor } from "./bringing.ts";
import { company, entriesIn, type KeptList, LISTS, tableOwnsLists } from "./lists.ts";

const hasCopy = (list: KeptList) =>
  tableOwnsLists() ? read(list.name) !== null : transport.isSite && list.announced > 0;

async function copyOf(list: KeptList) {
  const { name } = list;
  const { value, revision } = await call("read-kept", { name });
  const entries = entriesIn(tableOwnsLists() ? read(name) : value);
  // What both copies once had, the owner has still, or has changed since. That cannot be said of another database.
  const agreed = read("agreed")?.[name];
  const common = agreed?.host === hostKey() && agreed.revision <= revision ? entriesIn(agreed.value) : [];

  async function cutTo(rest: Character[]) {
    if (tableOwnsLists()) write(name, rest.length ? rest : null);
    else if (entries.length && !storageFailed.value) await call("keep", { name, value: rest, revision });
    const others = without(read("agreed") ?? {}, name);
    write("agreed", Object.keys(others).length ? others : null);
  }

  return { list, cutTo, news: entries.filter((entry) => !common.some((each) => alike(each, entry))) };
}

/** If the user backs out of a question, the copies stay for the next visit. */
async function moveIn(lists: KeptList[]) {
  const copies = await Promise.all(lists.map(copyOf));
  const brought = await bring(
    copies.map(({ list, news }) => [list, news.map((entry) => ({ entry }))]),
    tableOwnsLists() ? "In this browser" : "In an earlier copy",
  );
  if (!brought) return;
  if (noRoomFor(brought)) toast(noRoomFor(brought));
  const placed = brought.filter(({ after }) => after).map(({ arrival }) => arrival.entry);
  for (const { news, cutTo } of copies) await cutTo(news.filter((entry) => !placed.includes(entry)));
}

let moving: Promise<void> | undefined;

export async function loadLists() {
  await Promise.all(LISTS.map((list) => list.isBehind && list.refresh()));
  if (LISTS.some(hasCopy))
    moving ??= moveIn(LISTS.filter(hasCopy)).catch((error) => {
      moving = undefined;
      toast(messageOf(error));
    });
  await moving;
}

/** Keeps both lists fresh, and gives the cast and a character's schema. A screen that offers either waits for it. */
export function useCompany() {
  async function load() {
    await loadLists().catch((error) => {
      if (!isRefused(error, "damaged")) throw error;
      toast(error.message); // A duel can be set up without them.
    });
    return company();
  }
  return useLoaded(load, [tableOwnsLists(), LISTS.map((list) => list.announced)]);
}
