// The frames between two keyframes.

import type { Keyframe } from "./keyframes.ts";
import type { Figure } from "./placing.ts";
import { between, blend } from "./poses.ts";

const STRIDE = 62;

export const clamp = (share: number) => Math.max(0, Math.min(share, 1));

const smooth = (share: number) => share * share * (3 - 2 * share);

/** A blow gathers speed, and what follows it loses speed. */
function eased(from: Keyframe, to: Keyframe, share: number) {
  if (to.effect && to.effect.name !== "swish") return share ** 1.7;
  return from.effect ? 1 - (1 - share) ** 2 : smooth(share);
}

/** Feet step, the leading one first, and do not slide. */
function walking(from: Figure, to: Figure, share: number) {
  const pose = blend(from.pose, to.pose, share);
  if (pose.drape[1]) return pose;
  const distance = (to.x - from.x) * to.facing;
  const strides = Math.ceil(Math.abs(distance) / STRIDE) || 1;
  const phase = (share * strides) % 1;
  for (const foot of ["front", "back"] as const) {
    const [x, y, ...rest] = pose[foot];
    const own = clamp(phase * 1.5 - ((foot === "front") === distance > 0 ? 0 : 0.5));
    const travel = Math.abs(distance / strides + to.pose[foot][0] - from.pose[foot][0]);
    const lift = Math.min(travel / 6, 9) * Math.sin(Math.PI * own);
    pose[foot] = [x + (distance / strides) * (own - phase), y - lift, ...rest];
  }
  return pose;
}

/** A weapon that has left the hand, on its way to the floor or back. */
function looseWeapon(from: Figure, to: Figure, share: number) {
  const lost = to.lost ?? (share < 1 ? from.lost : undefined);
  if (!lost) return undefined;
  const fallen = between(+!!from.lost, +!!to.lost, share);
  const { x, facing, pose } = to.lost ? from : to;
  return {
    gun: lost.gun,
    x: between(x + facing * pose.hand[0], lost.x ?? x, fallen),
    y: between(pose.hand[1], 8, fallen) - (to.lost ? 520 : 300) * fallen * (1 - fallen),
    angle: between(pose.hand[2], to.lost ? -722 : -362, fallen),
  };
}

/** Whoever is in only one of the frames fades in or out. */
const absent = (figure: Figure): Figure => ({ ...figure, opacity: 0 });

/** `elapsed` is the share of the time between them. */
export function tween(from: Keyframe, to: Keyframe, elapsed: number) {
  const share = eased(from, to, elapsed);
  const keys = new Set([...(elapsed < 1 ? from.figures.keys() : []), ...to.figures.keys()]);
  const figures = [...keys].map((key) => {
    const [was, will] = [from.figures.get(key), to.figures.get(key)];
    const known = (was ?? will) as Figure;
    const [start, end] = [was ?? absent(known), will ?? absent(known)];
    const figure = {
      ...end,
      x: between(start.x, end.x, share),
      depth: between(start.depth, end.depth, share),
      opacity: between(start.opacity, end.opacity, share),
      // Only the pair who fight are redrawn in every frame, however large the mob.
      pose: elapsed === 1 || (start.depth && end.depth) ? end.pose : walking(start, end, share),
      arms: start.lost && !end.lost && elapsed < 1 ? start.arms : end.arms,
      loose: looseWeapon(start, end, elapsed),
    };
    return [key, figure] as const;
  });
  return { ...to, centre: between(from.centre, to.centre, smooth(elapsed)), figures: new Map(figures) };
}
