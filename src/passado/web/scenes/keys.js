// This browser's keys to its scenes. `seats` is by a fighter's number in the scene.

import { ask } from "../server.js";
import { keyring, remember } from "../wallet.js";

export const {
  keysTo: sceneKeys,
  remember: rememberScene,
  keep: keepSceneKey,
  anyKey: bestKey,
  forget: forgetScene,
  ids: scenes,
} = keyring("passado.scene.");

/** @param {string} id @param {Bout} bout */
export function playsIn(id, { parts }) {
  return parts.some((number) => number in sceneKeys(id).seats);
}

/** A scene's keys open its duels too. @param {string} id @param {Bout} bout */
export function unlock(id, bout) {
  const { gm, watch, seats } = sceneKeys(id);
  const held = bout.parts.flatMap((number, n) => (number in seats ? [[n + 1, seats[number]]] : []));
  remember(bout.id, { gm, watch, seats: Object.fromEntries(held) });
}

/** Ask something of the scene, with the best key that this browser has.
 * @param {string} id @param {string} path @param {import("../server.js").Call} call */
export function askScene(id, path, call = {}) {
  return ask(`ui/scenes/${id}${path}`, { key: bestKey(id), ...call });
}
