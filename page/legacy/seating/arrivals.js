// Where a latecomer can go, and the calls that send them there.

import { SceneClient } from "../scene-client.js";
import { Keyring } from "../storage.js";
import { call, RefusedError } from "../transport.js";

/** A running duel, and the side in it. @typedef {{id: string, label: string, duel: string, beside: number | null}} Side */
/** @typedef {{fighter: Json, sheet: Character | null, player: string}} Newcomer */

/** One place beside each side that still fights, and one against them all.
 * @param {string} duel @param {Snapshot} snapshot @returns {Side[]} */
export function sidesOf(duel, { fighters }) {
  const inPlay = fighters.filter(({ out, reserve }) => !out && !reserve);
  const leaders = inPlay.filter(
    ({ seat, allies }) => !inPlay.some((it) => it.seat < seat && allies.includes(it.seat)),
  );
  const everyone = leaders.map(({ name }) => name).join(" and ");
  return [
    ...leaders.map(({ seat, name }) => ({
      id: `${duel}/${seat}`,
      label: `Beside ${name}`,
      duel,
      beside: seat,
    })),
    { id: duel, label: `Against ${leaders.length === 2 ? "both " : ""}${everyone}`, duel, beside: null },
  ];
}

/** @param {string} player */
function holding(player) {
  const holder = player === "here" ? "gm" : player === "guest" ? "guest" : "bot";
  return /** @type {const} */ ({ holder, bot: holder === "bot" ? player : "" });
}

/** The route of the invitation, for a guest.
 * @param {Keyring<"duel">} keys @param {number} version @param {Newcomer} newcomer @param {Side} side */
export async function bringIntoDuel(keys, version, { fighter, sheet, player }, { beside }) {
  const request = { ...keys.access(), version, fighter, beside, sheet, ...holding(player) };
  const { seat, key, invite } = await call("bring", request);
  if (key) keys.keep(seat, key);
  return invite && `join/${keys.id}/${invite}`;
}

/** With no side, they wait to be paired off. The route of the invitation, for a guest.
 * @param {Keyring<"scene">} keys @param {SceneView} scene @param {Newcomer} newcomer @param {Side} [side] */
export async function bringIntoScene(keys, scene, newcomer, side) {
  await (side ? joinDuel(keys, scene, newcomer, side) : joinScene(keys, newcomer));
  const { fighters, watch } = await unlockDuels(keys);
  const invite = fighters.at(-1)?.invite;
  return invite && `scene-join/${keys.id}/${invite}/${watch}`;
}

/** Someone who is in the scene already. @param {Keyring<"scene">} keys @param {number} number @param {Side} side */
export async function sendIn(keys, number, { duel, beside }) {
  await call("send-in", { ...keys.access(), number, duel, beside });
  await unlockDuels(keys);
}

/** @param {Keyring<"scene">} keys @param {SceneView} scene @param {Newcomer} newcomer @param {Side} side */
async function joinDuel(keys, { duels, fighters }, { fighter, sheet, player }, { duel, beside }) {
  const { live, participants = [] } = duels.find(({ id }) => id === duel) ?? {};
  const team = beside ? fighters[participants[beside - 1] - 1]?.character.team : undefined;
  const request = {
    id: duel,
    key: keys.best,
    version: live?.version ?? 0,
    beside,
    sheet,
    ...holding(player),
  };
  const { number, key } = await call("bring", { ...request, fighter: { ...fighter, team } });
  if (number && key) keys.keep(number, key);
}

/** @param {Keyring<"scene">} keys @param {Newcomer} newcomer */
async function joinScene(keys, { fighter, sheet, player }) {
  const { holder, bot } = holding(player);
  const request = { ...keys.access(), fighters: [{ ...fighter, bot: bot || undefined }], sheets: [sheet] };
  await call("add-fighters", request).catch((error) => {
    throw new RefusedError({ ...error, error: error.message, field: ["fighter", ...error.field.slice(2)] });
  });
  if (holder !== "gm") return;
  const seat = (await call("scene", keys.access())).fighters.length;
  keys.keep(seat, (await call("reseat", { ...keys.access(), seat, holder }))?.key);
}

/** A duel that this browser has open may have gained one of its fighters. @param {Keyring<"scene">} keys */
async function unlockDuels(keys) {
  const [scene, client] = [await call("scene", keys.access()), new SceneClient(keys.id)];
  for (const duel of client.calledTo(scene)) if (new Keyring("duel", duel.id).best) client.unlock(duel);
  return scene;
}
