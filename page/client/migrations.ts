// Brings what earlier releases kept in this browser up to date. It runs at the start, and after a restore.
// Each step removes what it has read, and so happens once.

import { getItem, namesAfter, read, setItem, write } from "./storage.ts";

export function migrateStorage() {
  moveCurtainSwitch();
}

/** One switch served all the duels that had none of their own. */
function moveCurtainSwitch() {
  if (getItem("no-curtain") === "on")
    for (const id of namesAfter("duel.")) write(`duel.${id}`, { curtain: false, ...read(`duel.${id}`) });
  if (getItem("no-curtain")) setItem("no-curtain", null);
}
