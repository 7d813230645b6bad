// The reader of a link takes the first seat that is not the computer's, and the computer every other.

import { catalogue } from "#client/catalogue.ts";
import type { Matchup } from "#client/links.ts";
import { seated, startDuel } from "#client/setups.ts";

/** `chosen` takes the place of the set-up's own bots. */
export function playersAlone(fighters: Json[], chosen?: string): string[] {
  const mine = Math.max(
    fighters.findIndex(({ bot }) => !bot),
    0,
  );
  return fighters.map(({ bot }, n) => (n === mine ? "here" : chosen || bot || catalogue.default_bot));
}

export function playAlone(matchup: Matchup, chosen?: string) {
  return startDuel({ ...seated(matchup), players: playersAlone(matchup.setup.fighters, chosen) });
}
