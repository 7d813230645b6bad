// What this browser remembers. There are no accounts.
// Whoever reads an item is drawn again when it changes, in this tab or in another.

import { batch, type Signal, signal } from "@preact/signals";

const PREFIX = "passado.";
/** Stands for the list of all names. */
const ANY = "";

/** Named, since even looking at a blocked one throws. */
type Area = "localStorage" | "sessionStorage";

/** What the browser would not store, and null for what it would not remove. The tab's history carries it over a reload. */
const unkept = new Map<string, string | null>(history.state?.unkept);
const revisions = new Map<string, Signal<number>>();

/** Whether the browser has refused to keep something. */
export const storageFailed = signal(false);
/** Whether the static site's table could not store its latest change. */
export const movesUnkept = signal(false);

function attempt<T>(action: () => T) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function watch(name: string) {
  const revision = revisions.get(name) ?? signal(0);
  revisions.set(name, revision);
  revision.value;
}

function changed(...names: string[]) {
  batch(() => {
    for (const revision of names.map((name) => revisions.get(name)))
      if (revision) revision.value = revision.peek() + 1;
  });
}

function carryUnkept() {
  if (unkept.size || history.state?.unkept)
    attempt(() => history.replaceState({ ...history.state, unkept: [...unkept] }, ""));
}

addEventListener("hashchange", carryUnkept);
addEventListener("storage", ({ key }) =>
  key ? changed(key.slice(PREFIX.length), ANY) : changed(...revisions.keys()),
);

export function getItem(name: string, area: Area = "localStorage") {
  watch(name);
  return (unkept.has(name) ? unkept.get(name) : attempt(() => window[area].getItem(PREFIX + name))) ?? null;
}

export function setItem(name: string, text: string | null, area: Area = "localStorage") {
  unkept.delete(name);
  try {
    if (text === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, text);
  } catch {
    unkept.set(name, text);
    if (area === "localStorage") storageFailed.value = true;
  }
  carryUnkept();
  changed(name, ...(area === "localStorage" ? [ANY] : []));
}

export function namesAfter(prefix: string) {
  watch(ANY);
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const items = new Set([...stored, ...[...unkept.keys()].map((name) => PREFIX + name)]);
  return [...items]
    .filter((item) => item.startsWith(PREFIX + prefix))
    .map((item) => item.slice((PREFIX + prefix).length))
    .filter((rest) => getItem(prefix + rest));
}

/** The value kept under a name, or null. */
export function read(name: string, area?: Area): Json {
  return attempt(() => JSON.parse(getItem(name, area) ?? "null")) ?? null;
}

/** Null removes it. */
export function write(name: string, value: Json, area?: Area) {
  setItem(name, value == null ? null : JSON.stringify(value), area);
}

export function isOn(name: string) {
  return getItem(name) === "on";
}

export function toggle(name: string) {
  setItem(name, isOn(name) ? "off" : "on");
}
