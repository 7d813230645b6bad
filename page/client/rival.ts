// What the bot `rival` remembers of this browser's player. Only the referee reads it or adds to it.

import { Keyring } from "./keys.ts";
import { getItem, read, write } from "./storage.ts";
import { call, isRefused } from "./transport.ts";

export const RIVAL = "rival";

export const rivalMemory = (): Json => read(RIVAL) ?? {};

const unstudied = () => Keyring.all("duel").filter(({ stored }) => stored.toStudy);
const dismiss = (keys: Keyring<"duel">) => keys.remember({ toStudy: 0, opened: keys.stored.opened });

async function studyIfOver(keys: Keyring<"duel">) {
  try {
    if (!(await call("standing", keys.access())).over) return;
  } catch (error) {
    if (isRefused(error, "wrong-key") || isRefused(error, "not-found")) dismiss(keys);
    return;
  }
  // Another tab may study this duel, or some other, while the referee works.
  while (keys.stored.toStudy) {
    const [before, seat] = [getItem(RIVAL), keys.stored.toStudy];
    const memory = await call("rival-study", { ...keys.access(), seat, memory: rivalMemory() });
    if (keys.stored.toStudy && before === getItem(RIVAL)) {
      write(RIVAL, memory);
      dismiss(keys);
    }
  }
}

/** The memory with every finished duel in it. The computer makes a duel's last move even if the player has left. */
export async function latestMemory() {
  for (const keys of unstudied().toReversed()) await studyIfOver(keys);
  return rivalMemory();
}

export function wipeMemory() {
  unstudied().forEach(dismiss);
  write(RIVAL, null);
}
