// From a passage of the story to the frames that act it out.

import { ACTS, actOfClash, INTENTS, type Step } from "./acts.ts";
import { armsOf, EDGE, type Figure, keyOf, place, poseOf } from "./placing.ts";
import { along, joints } from "./puppet.ts";
import { type Fighter, LINES, pairOf, RESULTS, type Situation } from "./situation.ts";
import { BLADES, MUZZLE } from "./weapons.ts";

export type Effect = { name: string; x: number; y: number; facing: number };

export type Keyframe = ReturnType<typeof place> & { ms: number; effect?: Effect };

const SETTLE_MS = 300;

export const atRest = (situation: Situation, ms = SETTLE_MS): Keyframe => ({ ...place(situation), ms });

/** The two ends of what a figure strikes with, as if it stood at the origin. */
function edge({ pose, arms, look }: Figure) {
  const { swordArm, frontLeg } = joints(pose);
  if (pose.front[1] < -40) return [frontLeg[1], along(frontLeg[2], 0, 8)];
  const [x, y] = { blade: [BLADES[look.blade].length, 0], gun: MUZZLE, fists: [4, 0] }[arms.wields];
  return [swordArm[2], along(swordArm[2], pose.hand[2], x, y)];
}

const edgeOnStage = (figure: Figure) => edge(figure).map(([x, y]) => [figure.x + figure.facing * x, y]);

/** Where the first line crosses the second, or else its nearer end. */
function crossing([[x, y], [toX, toY]]: number[][], [[u, v], [toU, toV]]: number[][]) {
  const share = ((u - x) * (toV - v) - (v - y) * (toU - u)) / ((toX - x) * (toV - v) - (toY - y) * (toU - u));
  const within = Math.max(0.1, Math.min(share || 1, 1));
  return [x + (toX - x) * within, y + (toY - y) * within];
}

function effectOf(name: string, a: Figure, b: Figure): Effect {
  const point = edgeOnStage(a)[1];
  const isSteel = [a, b].every(({ arms, look }) => arms.wields === "blade" && look.blade !== "cudgel");
  const [x, y] =
    {
      spark: crossing(edgeOnStage(a), edgeOnStage(b)),
      hit: [b.x + b.facing * 4, b.pose.drape[1] ? -44 : a.arms.wields === "gun" ? -112 : point[1]],
      scuffle: [b.x + b.facing * 18, -108],
      thud: [(a.pose.drape[1] ? a : b).x, 0],
    }[name] ?? point;
  return { name: name === "spark" && !isSteel ? "scuffle" : name, x, y, facing: a.facing };
}

function frameOf(situation: Situation, step: Step, roles: Fighter[], line: string): Keyframe {
  const frame = { ...atRest(situation, step.ms), threat: null };
  const [a, b] = roles.map((fighter, n) => {
    const figure = frame.figures.get(keyOf(fighter)) as Figure;
    const deed = n ? step.b : step.a;
    return deed
      ? Object.assign(figure, { pose: poseOf(fighter, deed, line), arms: armsOf(fighter, deed) })
      : figure;
  });
  const stood = b.x;
  b.x -= b.facing * Math.min(step.retreat ?? 0, EDGE + 10 + b.facing * b.x);
  // A thrust aims at where the foe stood, and does not follow them back.
  const gap = Math.min(Math.abs(b.x - a.x), Math.abs(stood - a.x));
  const apart = step.reach === undefined ? step.apart : edge(a)[1][0] + step.reach;
  if (!roles[0].down) a.x += a.facing * (apart === undefined ? (step.advance ?? 0) : gap - apart);
  if (step.turn)
    a.pose = {
      ...a.pose,
      hand: a.pose.hand.with(2, a.pose.hand[2] + step.turn * (line === "lower" ? 1 : -1)),
    };
  if (step.fade) a.opacity = 0;
  const effect = step.effect && effectOf(step.effect, a, b);
  if (step.a?.startsWith("run")) a.facing *= -1;
  return { ...frame, effect };
}

function actOf({ fighters }: Situation, { clash, cue, kind, seat }: Passage, latest: SeatView[]) {
  if (clash) return actOfClash(clash);
  if (kind === "hit" && seat && fighters[seat - 1].standing > Math.max(1, latest[seat - 1].standing))
    return "one falls";
  return kind === "end" ? kind : cue;
}

/** Bring forward the two whom a passage is about: who acts, and their foe. */
function takeRoles(situation: Situation, { seat, target }: Passage) {
  const others = situation.pair.filter((it) => !it.out).map((it) => it.seat);
  const seats = situation.pair.map((it) => it.seat);
  situation.pair = pairOf(situation.fighters, seat ? [seat, target, ...others] : seats);
  // A ruling names only the fighter who suffers it.
  const first = (situation.pair[0].seat === seat) !== (seat === target);
  return first ? situation.pair : situation.pair.toReversed();
}

/** What is so before an act begins. */
function begin(
  situation: Situation,
  { clash, line, move }: Passage,
  act: string,
  [a, b]: Fighter[],
  latest: Snapshot | Frame,
) {
  if (act === "threaten") situation.line = line ?? LINES[(move % 7) % 3];
  if (act === "end") situation.winners = latest.winners;
  if (act === "enter") a.reserve = false;
  if (act in INTENTS || act === "pass" || act === "something-else" || clash) a.down = false;
  a.intent = INTENTS[act];
  if (clash) b.intent = undefined;
}

/** And once it is over. */
function finish(
  situation: Situation,
  { clash, kind, seat, ground, move }: Passage,
  latest: Snapshot | Frame,
) {
  situation.ground = ground ?? situation.ground;
  if (kind === "out" && seat) situation.fighters[seat - 1].out = latest.fighters[seat - 1].out;
  for (const side of clash ? [clash.defence, clash.attack].filter(({ hits }) => hits) : []) {
    const hurt = situation.fighters[side.seat - 1];
    if (hurt.members === 1) hurt.hits = Math.min(hurt.hits + side.hits, latest.fighters[side.seat - 1].hits);
    const falls = latest.story.some((it) => it.move === move && it.cue === "fall" && it.seat === side.seat);
    if (falls) hurt.intent = "stagger";
  }
}

/** Moves the situation on. A passage with nothing to act out gives no frames. */
export function keyframes(situation: Situation, passage: Passage, latest: Snapshot | Frame): Keyframe[] {
  const act = actOf(situation, passage, latest.fighters);
  if (!ACTS[act]) return [];
  const before = situation.pair;
  // Nobody steps forward only to pass.
  if (act === "pass" && !before.some((it) => it.seat === passage.seat)) return [atRest(situation)];
  const roles = takeRoles(situation, passage);
  const steps = ACTS[act];
  const frames = steps.length && roles.some((it) => !before.includes(it)) ? [atRest(situation)] : [];
  begin(situation, passage, act, roles, latest);
  const threatened = passage.clash?.line ?? situation.line;
  const line = act.startsWith("feint") ? (threatened === "upper" ? "lower" : "upper") : threatened;
  for (const step of steps) {
    const [a, b] = step.swap ? roles.toReversed() : roles;
    frames.push(frameOf(situation, step, [a, b], step.swap ? "middle" : step.decoy ? threatened : line));
    if (step.result) RESULTS[step.result](a, b, latest.fighters);
  }
  finish(situation, passage, latest);
  const moved = Math.abs(place(situation).centre - (frames.at(-1)?.centre ?? place(situation).centre));
  return [...frames, atRest(situation, SETTLE_MS + Math.min(moved, 120))];
}
