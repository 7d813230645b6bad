// This browser's keys to its scenes. `seats` is by a fighter's number in the scene.

import { ask } from "../server.js";
import { remember } from "../wallet.js";

const SCENE = "passado.scene.";

/** @param {string} id @returns {Keys} */
export function sceneKeys(id) {
  return JSON.parse(localStorage.getItem(SCENE + id) ?? "null") ?? { title: "", opened: 0, seats: {} };
}

/** @param {string} id @param {Partial<Keys>} more */
export function rememberScene(id, more) {
  localStorage.setItem(SCENE + id, JSON.stringify({ ...sceneKeys(id), opened: Date.now(), ...more }));
}

/** With no key, the old one is dropped.
 * @param {string} id @param {number | "gm" | "watch"} role @param {string | undefined} key */
export function keepSceneKey(id, role, key) {
  const seats = { ...sceneKeys(id).seats, [role]: key };
  rememberScene(
    id,
    typeof role === "number" ? { seats: /** @type {Keys["seats"]} */ (seats) } : { [role]: key },
  );
}

/** @param {string} id @returns {string | undefined} */
export function bestKey(id) {
  const { gm, watch, seats } = sceneKeys(id);
  return gm ?? Object.values(seats)[0] ?? watch;
}

/** @param {string} id */
export function forgetScene(id) {
  localStorage.removeItem(SCENE + id);
}

/** The ids of this browser's scenes, the latest first. */
export function scenes() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(SCENE))
    .map((name) => name.slice(SCENE.length))
    .sort((one, other) => sceneKeys(other).opened - sceneKeys(one).opened);
}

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
