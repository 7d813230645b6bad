// Where a latecomer can go, and the calls that send them there.

import type { Keyring } from "#client/keys.ts";
import { botOf } from "#client/setups.ts";
import { call, RefusedError } from "#client/transport.ts";
import type { InScene, SceneKeys } from "./keys.ts";

/** A side of a running duel. */
export type Place = { id: string; label: string; duel: string; version: number; beside: number | null };
export type Newcomer = { fighter: Json; sheet: Character | null; player: string };

/** One place beside each side that still fights, and one against them all. */
export function placesIn(duel: string, { fighters, version, over }: Snapshot): Place[] {
  if (over) return [];
  const inPlay = fighters.filter(({ out, reserve }) => !out && !reserve);
  const leaders = inPlay.filter(
    ({ seat, allies }) => !inPlay.some((it) => it.seat < seat && allies.includes(it.seat)),
  );
  const everyone = leaders.map(({ name }) => name).join(" and ");
  const against = leaders.length === 2 ? `Against both ${everyone}` : `Against ${everyone}`;
  return [
    ...leaders.map(({ seat, name }) => ({ id: `${duel}/${seat}`, label: `Beside ${name}`, beside: seat })),
    { id: duel, label: against, beside: null },
  ].map((place) => ({ ...place, duel, version }));
}

/** Resolves with their number among the fighters of the duel or the scene that `keys` open. */
export async function bringIntoDuel(keys: Keyring, { fighter, sheet, player }: Newcomer, place: Place) {
  const [{ duel: id, version, beside }, bot] = [place, botOf(player) ?? ""];
  const holder = bot ? "bot" : player === "here" ? "gm" : "guest";
  const brought = await call("bring", { id, key: keys.best, version, beside, fighter, sheet, holder, bot });
  const number = brought.number ?? brought.seat;
  if (brought.key) keys.keep(number, brought.key);
  return number;
}

/** With no place, someone new waits for a later fight. Beside someone, they are of that fighter's team. */
export async function sendInScene({ keys, scene }: InScene, who: Newcomer | number, place?: Place) {
  if (typeof who === "number") {
    if (place)
      await call("send-in", { ...keys.access(), number: who, duel: place.duel, beside: place.beside });
    return who;
  }
  if (!place) return addToScene(keys, who);
  const ally =
    place.beside && scene.duels.find(({ id }) => id === place.duel)?.participants[place.beside - 1];
  const team = ally ? scene.fighters[ally - 1].character?.team : undefined;
  return bringIntoDuel(keys, { ...who, fighter: { ...who.fighter, team } }, place);
}

async function addToScene(keys: SceneKeys, { fighter, sheet, player }: Newcomer) {
  const request = { ...keys.access(), fighters: [{ ...fighter, bot: botOf(player) }], sheets: [sheet] };
  const [seat] = await call("add-fighters", request).catch(({ message, kind, field }: RefusedError) => {
    throw new RefusedError({ error: message, kind, field: ["fighter", ...field.slice(2)] });
  });
  if (player === "here") await playHere(keys, seat);
  return seat;
}

export async function playHere(keys: SceneKeys, seat: number) {
  keys.keep(seat, (await call("reseat", { ...keys.access(), seat, holder: "gm" }))?.key);
}
