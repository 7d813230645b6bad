// The games, bots, examples and ladders that the referee knows. The page names none of its own.

import type { Option } from "#controls";
import { call } from "./transport.ts";

/** These are loaded before any screen is drawn. */
export let catalogue: Catalogue;
/** By the game's name. */
export let ladders: Record<string, Ladder>;

export async function loadCatalogue() {
  [catalogue, ladders] = await Promise.all([call("catalogue", {}), call("ladders", {})]);
}

export function gameNamed(name: string) {
  const game = catalogue.games.find((each) => each.name === name);
  if (!game) throw new Error("There is no such game.");
  return game;
}

/** Each game has an example of its own name. The first game's stands in for an unknown one. */
export function exampleNamed(name: string) {
  const named = (wanted: string) => catalogue.examples.find((each) => each.name === wanted);
  return named(name) ?? named(catalogue.games[0].name) ?? catalogue.examples[0];
}

/** The bots that a menu offers for a seat. `random` is a yardstick, for files and the lab. */
export function opponents() {
  return Object.keys(catalogue.bots).filter((name) => name !== "random");
}

export function botOptions(label: (name: string) => string, bots = opponents()): Option[] {
  return bots.map((name) => [name, label(name)]);
}
