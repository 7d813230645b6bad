// The frames between two keyframes.

import { between, blend } from "./poses.js";

/** @typedef {import("./placing.js").Figure} Figure */
/** @typedef {import("./keyframes.js").Keyframe} Keyframe */

const STRIDE = 62;

/** @param {number} share */
export const clamp = (share) => Math.max(0, Math.min(share, 1));

/** @param {number} share */
const smooth = (share) => share * share * (3 - 2 * share);

/** A blow gathers speed, and what follows it loses speed. @param {Keyframe} from @param {Keyframe} to @param {number} share */
function eased(from, to, share) {
  if (to.effect && to.effect.name !== "swish") return share ** 1.7;
  return from.effect ? 1 - (1 - share) ** 2 : smooth(share);
}

/** Feet step, the leading one first, and do not slide. @param {Figure} from @param {Figure} to @param {number} share */
function walking(from, to, share) {
  const pose = blend(from.pose, to.pose, share);
  if (pose.drape[1]) return pose;
  const distance = (to.x - from.x) * to.facing;
  const strides = Math.ceil(Math.abs(distance) / STRIDE) || 1;
  const phase = (share * strides) % 1;
  for (const foot of /** @type {const} */ (["front", "back"])) {
    const [x, y, ...rest] = pose[foot];
    const own = clamp(phase * 1.5 - ((foot === "front") === distance > 0 ? 0 : 0.5));
    const travel = Math.abs(distance / strides + to.pose[foot][0] - from.pose[foot][0]);
    const lift = Math.min(travel / 6, 9) * Math.sin(Math.PI * own);
    pose[foot] = [x + (distance / strides) * (own - phase), y - lift, ...rest];
  }
  return pose;
}

/** A weapon that has left the hand, on its way to the floor or back.
 * @param {Figure} from @param {Figure} to @param {number} share */
function looseWeapon(from, to, share) {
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

/** Whoever is in only one of the frames fades in or out.
 * @param {Figure} figure @returns {Figure} */
const absent = (figure) => ({ ...figure, opacity: 0 });

/** @param {Keyframe} from @param {Keyframe} to @param {number} elapsed the share of the time between them */
export function tween(from, to, elapsed) {
  const share = eased(from, to, elapsed);
  const keys = new Set([...(elapsed < 1 ? from.figures.keys() : []), ...to.figures.keys()]);
  const figures = [...keys].map((key) => {
    const [was, will] = [from.figures.get(key), to.figures.get(key)];
    const known = /** @type {Figure} */ (was ?? will);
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
    return /** @type {const} */ ([key, figure]);
  });
  return { ...to, centre: between(from.centre, to.centre, smooth(elapsed)), figures: new Map(figures) };
}
