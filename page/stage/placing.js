// Where everyone stands, and in what pose, while nothing is happening.

import { STYLES } from "./acts.js";
import { blend, POSES } from "./poses.js";
import { byTeam } from "./situation.js";

/** @typedef {import("./situation.js").Fighter} Fighter */
/** @typedef {import("./situation.js").Situation} Situation */

/** @typedef {object} Figure
 * @property {Look} look
 * @property {number} member of a mob
 * @property {number} x
 * @property {number} depth 0 for the pair who fight, and 1 or more for those behind
 * @property {number} facing 1 for right and -1 for left
 * @property {number} opacity
 * @property {import("./poses.js").Pose} pose
 * @property {import("./puppet.js").Arms} arms
 * @property {Fighter["lost"]} [lost] a weapon on the floor
 */

/** How far from the middle of a setting anyone may stand, and the most `ground` that the engine gives. */
export const [EDGE, FARTHEST] = [292, 3];

/** Half the distance at which each weapon is used. @type {Record<string, number>} */
const MEASURE = { rapier: 106, sabre: 102, cudgel: 90, fists: 68, gun: 122, grapple: 37 };

/** @type {Record<string, string>} */
const EXITS = { defeat: "fallen", touches: "yield", yield: "yield", flight: "run on" };

/** @param {Fighter} fighter @returns {import("./puppet.js").Arms} */
export function armsOf({ wields, gun, lost }, pose = "") {
  const hasGun = gun && !lost?.gun;
  if (hasGun && (pose === "aim" || pose === "fire")) return { wields: "gun", gun: true };
  return { wields: wields === "gun" && !hasGun ? "fists" : wields, gun: hasGun };
}

/** @param {Fighter} fighter */
function weaponOf(fighter) {
  const { wields } = armsOf(fighter);
  return wields === "blade" ? fighter.look.blade : wields;
}

/** The name of the pose that best does `deed` with this weapon and on this line.
 * @param {string} deed @param {string} weapon @param {string} line */
export function poseName(deed, weapon, line) {
  const onLine = `${deed} ${line}`;
  return STYLES[weapon][onLine] ?? STYLES[weapon][deed] ?? (onLine in POSES ? onLine : deed);
}

/** @param {Fighter} fighter @param {string} deed @param {string} line */
export function poseOf(fighter, deed, line) {
  const pose = POSES[poseName(deed, weaponOf(fighter), line)];
  if (!fighter.down || pose.drape[1] || fighter.out) return pose;
  return deed === "guard" || deed === "waiting" ? POSES.down : POSES["fend from the floor"];
}

/** @param {Situation} situation @param {Fighter} fighter @param {boolean} forward */
function restOf({ pair, winners }, fighter, forward) {
  if (fighter.out) return EXITS[fighter.out] ?? "waiting";
  if (winners.includes(fighter.seat)) return "victory";
  if (!forward) return fighter.members > 1 ? "guard" : "waiting";
  const foe = pair[1 - pair.indexOf(fighter)];
  if (fighter.held_by === foe.seat) return "held";
  if (foe.held_by === fighter.seat && !foe.out) return "hold";
  return fighter.intent ?? "guard";
}

/** A mob's hits fell its members, and so do not show in those who still stand. @param {Fighter} fighter */
function weariness({ hits, members, standing, full_hand }) {
  const fallen = members - standing;
  return standing > 1
    ? 0
    : Math.min(1, Math.max(0, hits - fallen) ** 0.8 / Math.max(1, full_hand - fallen - 1) ** 0.8);
}

/** @param {Situation} situation @param {Fighter} fighter @param {number} member @param {boolean} forward */
function standing(situation, fighter, member, forward) {
  const rest = restOf(situation, fighter, forward);
  let pose = poseOf(fighter, rest, situation.line);
  if (!fighter.down && !fighter.out) {
    const shows = { guard: 1, waiting: 0.7, ready: 0.5, threaten: 0.3 }[rest] ?? 0;
    pose = blend(pose, POSES.wounded, shows * weariness(fighter));
    // No two of a mob stand quite alike.
    if (!forward && (rest === "guard" || rest === "victory"))
      pose = blend(pose, POSES[["waiting", "brandish", "ready"][member % 3]], 0.7);
  }
  return { look: fighter.look, member, pose, arms: armsOf(fighter, rest) };
}

/** @param {Fighter} fighter */
const leader = (fighter) => Math.max(0, fighter.standing - 1);

/** The figure of a fighter, or of the one who fights for a mob. @param {Fighter} fighter */
export const keyOf = (fighter, member = leader(fighter)) => `${fighter.seat} ${member}`;

/** @param {Situation} situation */
function measureOf({ pair: [left, right] }) {
  const holding = left.held_by === right.seat || right.held_by === left.seat;
  if (holding && !left.out && !right.out) return MEASURE.grapple;
  return Math.max(left.out || right.out ? 90 : 0, (MEASURE[weaponOf(left)] + MEASURE[weaponOf(right)]) / 2);
}

/** Those who wait behind one of the pair. @param {Situation} situation @param {number} side */
function backers({ fighters, pair }, side) {
  const present = fighters.filter(
    (it) =>
      !it.reserve &&
      (!it.out || (pair.includes(it) && EXITS[it.out] === "yield")) &&
      +(byTeam(it, pair[1]) >= 0) === side,
  );
  return present.flatMap((fighter) =>
    Array.from({ length: leader(fighter) + +!pair.includes(fighter) }, (_, member) => ({
      fighter,
      member,
    })).reverse(),
  );
}

/** @param {Situation} situation */
export function place(situation) {
  const measure = measureOf(situation);
  // Whoever is driven back stops short of the edge, to leave room for those behind them.
  const room = Math.min(backers(situation, +(situation.ground > 0)).length, 3) * 16;
  const centre = (situation.ground / FARTHEST) * (EDGE - measure - (room && room + 40));
  /** @type {Map<string, Figure>} */
  const figures = new Map();
  situation.pair.forEach((fighter, side) => {
    const facing = side ? -1 : 1;
    const x = centre - facing * measure;
    if (fighter.lost) fighter.lost.x ??= x + facing * 8;
    const fled = fighter.out === "flight";
    const shift = fled ? -180 : fighter.out === "defeat" ? 36 : 0;
    const where = { x: x + facing * shift, depth: 0, facing: fled ? -facing : facing, opacity: +!fled };
    figures.set(keyOf(fighter), {
      ...standing(situation, fighter, leader(fighter), true),
      ...where,
      lost: fighter.lost,
    });

    const behind = backers(situation, side);
    const outermost = Math.min(-facing * centre + 168 + 9 * Math.min(behind.length, 6), EDGE);
    const gap = Math.min(50, (outermost + facing * centre - 40) / behind.length);
    behind.forEach(({ fighter, member }, n) => {
      const x = -facing * (outermost - (behind.length - 1 - n) * gap);
      const lost = member === leader(fighter) && fighter.lost?.x !== undefined ? fighter.lost : undefined;
      const where = { x, depth: 1 + (n % 2) * 0.35, facing, opacity: 1, lost };
      figures.set(keyOf(fighter, member), { ...standing(situation, fighter, member, false), ...where });
    });
  });
  const target = situation.pair.findIndex((_, side) => situation.pair[1 - side].intent === "threaten");
  const threat = situation.hasLines && target >= 0 ? { line: situation.line, side: target } : null;
  return { centre, figures, threat };
}
