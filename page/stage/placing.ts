// Where everyone stands, and in what pose, while nothing is happening.

import { STYLES } from "./acts.ts";
import { blend, POSES, type Pose } from "./poses.ts";
import type { Arms } from "./puppet.ts";
import { byTeam, type Fighter, type Situation } from "./situation.ts";

export interface Figure {
  look: Look;
  /** Of a mob. */
  member: number;
  x: number;
  /** 0 for the pair who fight, and 1 or more for those behind. */
  depth: number;
  /** 1 for right and -1 for left. */
  facing: number;
  opacity: number;
  pose: Pose;
  arms: Arms;
  /** A weapon on the floor. */
  lost?: Fighter["lost"];
}

/** How far from the middle of a setting anyone may stand, and the most `ground` that the engine gives. */
export const [EDGE, FARTHEST] = [292, 3];

/** Half the distance at which each weapon is used. */
const MEASURE: Record<string, number> = {
  rapier: 106,
  sabre: 102,
  cudgel: 90,
  fists: 68,
  gun: 122,
  grapple: 37,
};

const EXITS: Record<string, string> = {
  defeat: "fallen",
  touches: "yield",
  yield: "yield",
  flight: "run on",
};

export function armsOf({ wields, gun, lost }: Fighter, pose = ""): Arms {
  const hasGun = gun && !lost?.gun;
  if (hasGun && (pose === "aim" || pose === "fire")) return { wields: "gun", gun: true };
  return { wields: wields === "gun" && !hasGun ? "fists" : wields, gun: hasGun };
}

function weaponOf(fighter: Fighter) {
  const { wields } = armsOf(fighter);
  return wields === "blade" ? fighter.look.blade : wields;
}

/** The name of the pose that best does `deed` with this weapon and on this line. */
export function poseName(deed: string, weapon: string, line: string) {
  const onLine = `${deed} ${line}`;
  return STYLES[weapon][onLine] ?? STYLES[weapon][deed] ?? (onLine in POSES ? onLine : deed);
}

export function poseOf(fighter: Fighter, deed: string, line: string) {
  const pose = POSES[poseName(deed, weaponOf(fighter), line)];
  if (!fighter.down || pose.drape[1] || fighter.out) return pose;
  return deed === "guard" || deed === "waiting" ? POSES.down : POSES["fend from the floor"];
}

function restOf({ pair, winners }: Situation, fighter: Fighter, forward: boolean) {
  if (fighter.out) return EXITS[fighter.out] ?? "waiting";
  if (winners.includes(fighter.seat)) return "victory";
  if (!forward) return fighter.members > 1 ? "guard" : "waiting";
  const foe = pair[1 - pair.indexOf(fighter)];
  if (fighter.held_by === foe.seat) return "held";
  if (foe.held_by === fighter.seat && !foe.out) return "hold";
  return fighter.intent ?? "guard";
}

/** A mob's hits fell its members, and so do not show in those who still stand. */
function weariness({ hits, members, standing, full_hand }: Fighter) {
  const fallen = members - standing;
  return standing > 1
    ? 0
    : Math.min(1, Math.max(0, hits - fallen) ** 0.8 / Math.max(1, full_hand - fallen - 1) ** 0.8);
}

function standing(situation: Situation, fighter: Fighter, member: number, forward: boolean) {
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

const leader = (fighter: Fighter) => Math.max(0, fighter.standing - 1);

/** The figure of a fighter, or of the one who fights for a mob. */
export const keyOf = (fighter: Fighter, member = leader(fighter)) => `${fighter.seat} ${member}`;

function measureOf({ pair: [left, right] }: Situation) {
  const holding = left.held_by === right.seat || right.held_by === left.seat;
  if (holding && !left.out && !right.out) return MEASURE.grapple;
  return Math.max(left.out || right.out ? 90 : 0, (MEASURE[weaponOf(left)] + MEASURE[weaponOf(right)]) / 2);
}

/** Those who wait behind one of the pair. */
function backers({ fighters, pair }: Situation, side: number) {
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

export function place(situation: Situation) {
  const measure = measureOf(situation);
  // Whoever is driven back stops short of the edge, to leave room for those behind them.
  const room = Math.min(backers(situation, +(situation.ground > 0)).length, 3) * 16;
  const centre = (situation.ground / FARTHEST) * (EDGE - measure - (room && room + 40));
  const figures: Map<string, Figure> = new Map();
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
