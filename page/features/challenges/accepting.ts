// The way into a challenge.

import { Keyring } from "#client/keys.ts";
import { enterAlone } from "#client/setups.ts";
import { call } from "#client/transport.ts";
import { dayOf } from "./days.ts";

/** Only on its own day does a duel of the day count towards a streak. */
export function accept({ seed, day, ...opened }: Accepted) {
  const daily = day === dayOf(new Date()) ? `${opened.rules}.${day}` : undefined;
  new Keyring("duel", opened.keys.id).remember({ seed, daily });
  return enterAlone(opened);
}

/** The latest duel of this browser's that fits, and that the table still has. */
export async function foughtWith(fits: (stored: Keyring["stored"]) => boolean) {
  for (const keys of Keyring.all("duel").filter(({ stored }) => fits(stored))) {
    const duel = await call("standing", keys.access()).catch(() => null);
    if (duel) return { keys, duel };
  }
  return null;
}
