// The settings. Each is wider than the view, and the floor in its middle is at the origin.

import { at } from "./ink.js";
import { ballroom } from "./settings/ballroom.js";
import { deck } from "./settings/deck.js";
import { docks } from "./settings/docks.js";
import { stair } from "./settings/stair.js";

/** @typedef {object} Setting
 * @property {() => Child} far what is drawn in the distance, and so moves slowly
 * @property {() => Child} near
 * @property {{motion: string, x: number, y: number, draw: () => Child}[]} lively parts that stage.css keeps moving
 * @property {string} haze the colour of the air between the pair who fight and everything else
 * @property {(x: number) => number} [slope] the floor's height, smoothed, where it is not level
 * @property {(x: number) => number} [footing] its true height
 */

/** @type {Record<string, Setting>} */
export const SETTINGS = { stair, deck, docks, ballroom };

/** A setting as one drawing. @param {Setting} setting */
export const backdrop = ({ far, near, lively }) => [
  far(),
  near(),
  lively.map(({ x, y, draw }) => at(x, y, draw())),
];

/** How high a figure stands, and how it is tilted or its feet are moved to meet a floor that is not level.
 * @param {Setting} setting @param {Pick<import("./placing.js").Figure, "x" | "facing" | "depth" | "pose">} figure */
export function onFloor({ slope, footing }, { x, facing, depth, pose }) {
  if (!slope || !footing) return { y: 0, tilt: 0, pose };
  const [y, lying] = [slope(x), pose.drape[1]];
  const rise = Math.round(slope(x + 30) - slope(x - 30)); // which is near enough its angle in degrees
  // Those behind stand on the slope itself, so that they need not be redrawn as they move.
  const under = (/** @type {number} */ ahead) =>
    depth >= 1 ? (facing * ahead * rise) / 60 : footing(x + facing * ahead) - y;
  const planted = (/** @type {number[]} */ foot) =>
    foot.with(1, foot[1] + Math.round(under(foot[0]) * (1 - lying)));
  // A thrust follows the slope too, or it would pass over the head of a foe below.
  const [ahead, height, angle, bend] = pose.hand;
  const aim = facing * rise * (1 - lying);
  const hand = [ahead, height + (ahead * aim) / 60, angle + aim, bend];
  return {
    y,
    tilt: lying * rise,
    pose: { ...pose, hand, slope: aim, front: planted(pose.front), back: planted(pose.back) },
  };
}
