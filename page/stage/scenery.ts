// The settings. Each is wider than the view, and the floor in its middle is at the origin.

import { at } from "./ink.ts";
import type { Figure } from "./placing.ts";
import { ballroom } from "./settings/ballroom.ts";
import { deck } from "./settings/deck.ts";
import { docks } from "./settings/docks.ts";
import { stair } from "./settings/stair.ts";
import { street } from "./settings/street.ts";
import { tavern } from "./settings/tavern.ts";

export interface Setting {
  /** What is drawn in the distance, and so moves slowly. */
  far: () => Child;
  near: () => Child;
  /** Parts that stage.css keeps moving. */
  lively: { motion: string; x: number; y: number; draw: () => Child }[];
  /** The colour of the air between the pair who fight and everything else. */
  haze: string;
  /** The floor's height, smoothed, where it is not level. */
  slope?: (x: number) => number;
  /** Its true height. */
  footing?: (x: number) => number;
}

export const SETTINGS: Record<string, Setting> = { stair, deck, docks, ballroom, tavern, street };

/** A setting as one drawing. */
export const backdrop = ({ far, near, lively }: Setting) => [
  far(),
  near(),
  lively.map(({ x, y, draw }) => at(x, y, draw())),
];

/** How high a figure stands, and how it is tilted or its feet are moved to meet a floor that is not level. */
export function onFloor(
  { slope, footing }: Setting,
  { x, facing, depth, pose }: Pick<Figure, "x" | "facing" | "depth" | "pose">,
) {
  if (!slope || !footing) return { y: 0, tilt: 0, pose };
  const [y, lying] = [slope(x), pose.drape[1]];
  const rise = Math.round(slope(x + 30) - slope(x - 30)); // which is near enough its angle in degrees
  // Those behind stand on the slope itself, so that they need not be redrawn as they move.
  const under = (ahead: number) =>
    depth >= 1 ? (facing * ahead * rise) / 60 : footing(x + facing * ahead) - y;
  const planted = (foot: number[]) => foot.with(1, foot[1] + Math.round(under(foot[0]) * (1 - lying)));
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
