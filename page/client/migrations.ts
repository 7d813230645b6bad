// Brings what earlier releases kept in this browser up to date. It runs at the start, and after a restore.
// Each step removes what it has read, and so happens once.
// A second copy of the roster needs the table and perhaps a question, so widgets/roster/company.ts moves that.

import { getItem, namesAfter, read, setItem, write } from "./storage.ts";

export function migrateStorage() {
  moveCurtainSwitch();
  // Each character as a file last gave it. Nothing in it was typed here.
  if (getItem("imported")) setItem("imported", null);
}

/** One switch served all the duels that had none of their own. */
function moveCurtainSwitch() {
  if (getItem("no-curtain") === "on")
    for (const id of namesAfter("duel.")) write(`duel.${id}`, { curtain: false, ...read(`duel.${id}`) });
  if (getItem("no-curtain")) setItem("no-curtain", null);
}
