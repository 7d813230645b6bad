// A jointed figure: the parts of a look, moved to where a pose puts them.

import { BUILDS, COATS, COMPLEXIONS, fist, openHand, PALETTES } from "./costumes.js";
import { eye, head, mouth } from "./heads.js";
import { flat, group, oval } from "./ink.js";
import { BLADES, pistol } from "./weapons.js";

/** @typedef {import("./poses.js").Pose} Pose */
/** @typedef {{wields: SeatView["wields"], gun: boolean}} Arms */

const LEG = 42;
const ARM = 29;
const ANKLE = 7;
export const DEGREE = Math.PI / 180;

/** The point `x`, `y` of a part that is at `origin` and turned by `angle`.
 * @param {number[]} origin @param {number} angle @param {number} x @param {number} y */
export function along(origin, angle, x, y = 0) {
  const [sin, cos] = [Math.sin(angle * DEGREE), Math.cos(angle * DEGREE)];
  return [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos];
}

/** @param {number[]} from @param {number[]} to */
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]) / DEGREE;

/** @param {number[]} from @param {number[]} to */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** The three joints of a limb that reaches for `goal`. A bend of less than 1 turns it towards the viewer.
 * @param {number[]} root @param {number[]} goal @param {number} bone @param {number} bend */
function limb(root, goal, bone, bend) {
  const [angle, half] = [bearing(root, goal), Math.min(distance(root, goal) / 2, bone)];
  return [
    root,
    along(root, angle, half, -bend * Math.sqrt(bone ** 2 - half ** 2)),
    along(root, angle, 2 * half),
  ];
}

/** @param {Pose} pose */
export function joints({ body, front, back, hand, off }) {
  const trunk = (/** @type {number} */ x, /** @type {number} */ y) => along(body, body[2], x, y);
  return {
    neck: trunk(1, -54),
    chest: trunk(8, -34),
    waist: trunk(0, -13),
    frontLeg: limb(trunk(3, 0), [front[0], front[1] - ANKLE], LEG, front[3]),
    backLeg: limb(trunk(-3, 0), [back[0], back[1] - ANKLE], LEG, back[3]),
    swordArm: limb(trunk(8, -44), hand, ARM, hand[3]),
    offArm: limb(trunk(-9, -44), off, ARM, off[3]),
  };
}

/** @param {Element} part @param {number[]} point */
function put(part, point, angle = 0, wide = 1, tall = 1) {
  const [sin, cos] = [Math.sin(angle * DEGREE), Math.cos(angle * DEGREE)];
  // Short numbers are far quicker to write and to read back.
  const matrix = [cos * wide, sin * wide, -sin * tall, cos * tall, point[0], point[1]].map(
    (it) => Math.round(it * 1000) / 1000,
  );
  part.setAttribute("transform", `matrix(${matrix})`);
}

/** @param {Element[]} parts the upper bone, then the lower @param {number[][]} points @param {number} bone */
function putLimb(parts, points, bone, wide = 1) {
  parts.forEach((part, n) => {
    const [from, to] = points.slice(n);
    put(part, from, bearing(from, to) - 90, wide, distance(from, to) / bone);
  });
}

/** A mob dresses alike, and each member has a complexion of their own. @param {Look} look @param {number} member */
function paletteOf(look, member) {
  const all = Object.values(COMPLEXIONS);
  const own = all[(all.indexOf(COMPLEXIONS[look.complexion]) + member * 3) % all.length];
  return { ...PALETTES[look.colour], ...own };
}

/** @param {Look} look */
export function makePuppet(look, member = 0) {
  const [paint, build] = [paletteOf(look, member), BUILDS[look.figure]];
  const costume = COATS[look.coat](paint, build);
  const part = (/** @type {Child[]} */ ...drawing) => group("", drawing);
  const leg = () => [part(costume.thigh()), part(costume.shin())];
  const arm = () => [part(costume.upperArm()), part(costume.forearm())];
  const [frontLeg, backLeg, swordArm, offArm] = [leg(), leg(), arm(), arm()];
  const [frontFoot, backFoot] = [part(costume.foot()), part(costume.foot())];
  const [cape, tails, skirt, trunk] = [costume.cape, costume.tails, costume.skirt, costume.trunk()].map(
    (it) => part(it),
  );
  const [lid, lips, grip, offHand] = [part(eye()), part(mouth()), part(), part()];
  const face = part(head(look, paint), lid, lips);
  const shadow = flat("#1a0f2040", oval(0, 0, 50, 5));
  const backToFront = [
    [shadow, cape, offArm[1], offArm[0]],
    [backFoot, backLeg[1], backLeg[0], frontFoot, frontLeg[1], frontLeg[0]],
    [skirt, tails, face, trunk, offHand, swordArm[1], swordArm[0], grip],
  ];
  let [held, struck] = ["", ""];

  /** @param {Arms} arms */
  function hold({ wields, gun }) {
    if (held === wields + gun) return;
    held = wields + gun;
    const weapon = { blade: BLADES[look.blade].draw, gun: pistol, fists: () => [] }[wields]();
    const spare = gun && wields !== "gun" && group("rotate(70)", pistol());
    grip.replaceChildren(part(weapon, fist(costume.glove)));
    offHand.replaceChildren(part(spare, (spare || wields === "fists" ? fist : openHand)(costume.glove)));
  }

  /** @param {Pose & {slope?: number}} pose @param {Arms} arms */
  function strike(pose, arms) {
    const wanted = JSON.stringify([pose, arms]);
    if (wanted === struck) return;
    struck = wanted;
    const { body, front, back, drape, slope = 0 } = pose;
    const now = joints(pose);
    const turned = back[3] < 0 ? -1 : 1;
    const cloth = 1 - 0.72 * drape[1] ** 2; // it lies flat under someone who has fallen
    hold(arms);
    const middle = (front[0] + back[0]) / 2 - 36 * drape[1];
    put(shadow, [middle, (middle * slope) / 60], slope, 0.4 + Math.abs(front[0] - back[0]) / 100 + drape[1]);
    put(trunk, body, body[2]);
    put(cape, along(now.neck, body[2], -3, 3), drape[0], cloth);
    put(tails, now.waist, drape[0], cloth);
    put(skirt, now.frontLeg[0], 0.7 * (bearing(now.frontLeg[0], now.frontLeg[1]) - 90));
    put(face, now.neck, pose.head[0], 1.08, 1.08);
    put(lid, [7.6, -16.2], 0, 1, 1 - 0.75 * pose.head[1]);
    put(lips, [10, -7.8], 0, 1, pose.head[2]);
    putLimb(frontLeg, now.frontLeg, LEG, (1 + build.girth) / 2);
    putLimb(backLeg, now.backLeg, LEG, (turned * (1 + build.girth)) / 2);
    putLimb(swordArm, now.swordArm, ARM, build.girth);
    putLimb(offArm, now.offArm, ARM, build.girth);
    put(frontFoot, now.frontLeg[2], front[2]);
    put(backFoot, now.backLeg[2], back[2], turned < 0 ? -0.8 : 1);
    put(grip, now.swordArm[2], pose.hand[2]);
    put(offHand, now.offArm[2], bearing(now.offArm[1], now.offArm[2]) - 90 + pose.off[2]);
  }

  return { element: part(backToFront), strike };
}
