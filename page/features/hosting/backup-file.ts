// The file of a backup. Any part of one may be damaged, so nothing is assumed of its values.

import type { Fields } from "#client/schema.ts";
import { counted } from "#controls/text.ts";

/** Backup 1 has no dates, and has the roster and the house rules among the browser's items too. */
export const FORMAT = 2;
const LIST_NAMES = ["roster", "house-rules"];
/** These tie a browser to one table, or to one roster. */
const NOT_CARRIED = ["host", "agreed", "sharing", "last-import", "told-of-storage", ...LIST_NAMES];

export type Backup = { passado_backup: number; browser: Fields; kept: Fields; entries: Json[] };

export const isCarried = (item: string) => !NOT_CARRIED.includes(item) && !item.startsWith("draft.");
export const duelsAndScenes = (count: number) => counted(count, "duel or scene", "duels and scenes");
const isObject = (value: Json) => value instanceof Object && !Array.isArray(value);

export function backupName(now: Date) {
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `passado-backup-${date.map((part) => `${part}`.padStart(2, "0")).join("-")}.json`;
}

export function parsed(text: Json): Json {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** With the number of its parts that are not what they should be, and are taken as empty. */
export function readBackup(text: string, name: string): Backup & { unreadable: number } {
  const { passado_backup, browser, kept, entries } = parsed(text) ?? {};
  if (passado_backup > FORMAT) throw new Error(`${name} is from a newer Passado. Upgrade this one.`);
  if (!passado_backup)
    throw new Error(`${name} is not a backup of Passado, or is not whole. Nothing has changed.`);
  const sound = [isObject(browser), isObject(kept), Array.isArray(entries)];
  return {
    passado_backup,
    browser: sound[0] ? browser : {},
    kept: sound[1] ? kept : {},
    entries: sound[2] ? entries : [],
    unreadable: sound.filter((is) => !is).length,
  };
}

const isKeyring = (item: string) => /^(duel|scene)\./.test(item);

/** Whether the page could read this item of a browser's storage. */
export function isSound(item: string, text: Json) {
  if (typeof text !== "string") return false;
  if (!isKeyring(item)) return true;
  const keyring = parsed(text);
  if (!isObject(keyring)) return false;
  const { title = "", gm = "", watch = "", seats = {} } = keyring;
  return isObject(seats) && [title, gm, watch, ...Object.values(seats)].every((it) => typeof it === "string");
}

/** An item that both the browser and the backup have. `first` wins, but keys and progress gain what it lacks. */
export function joined(item: string, first: string, second: string) {
  const [one, other] = [parsed(first), parsed(second)];
  if (!isObject(one) || !isObject(other)) return first;
  if (isKeyring(item)) return JSON.stringify({ ...other, ...one, seats: { ...other.seats, ...one.seats } });
  if (!item.startsWith("progress.")) return first;
  const furthest = (field: string) => [field, other[field] > (one[field] ?? -1) ? other[field] : one[field]];
  return JSON.stringify(Object.fromEntries(Object.keys({ ...one, ...other }).map(furthest)));
}
