// A jointed figure: the parts of a look, moved to where a pose puts them.

import { BUILDS, COATS, COMPLEXIONS, fist, openHand, PALETTES } from "./costumes.ts";
import { eye, head, mouth } from "./heads.ts";
import { flat, group, oval } from "./ink.ts";
import { type Layer, sheet } from "./layers.ts";
import type { Pose } from "./poses.ts";
import { BLADES, pistol } from "./weapons.ts";

export type Arms = { wields: SeatView["wields"]; gun: boolean };

const LEG = 42;
const ARM = 29;
const ANKLE = 7;
const HEAD = 1.08; // larger than it is drawn
const DEGREE = Math.PI / 180;

/** The point `x`, `y` of a part that is at `origin` and turned by `angle`. */
export function along(origin: number[], angle: number, x: number, y = 0) {
  const [sin, cos] = [Math.sin(angle * DEGREE), Math.cos(angle * DEGREE)];
  return [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos];
}

const bearing = (from: number[], to: number[]) => Math.atan2(to[1] - from[1], to[0] - from[0]) / DEGREE;

const distance = (from: number[], to: number[]) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** The three joints of a limb that reaches for `goal`. A bend of less than 1 turns it towards the viewer. */
function limb(root: number[], goal: number[], bone: number, bend: number) {
  const [angle, half] = [bearing(root, goal), Math.min(distance(root, goal) / 2, bone)];
  return [
    root,
    along(root, angle, half, -bend * Math.sqrt(bone ** 2 - half ** 2)),
    along(root, angle, 2 * half),
  ];
}

export function joints({ body, front, back, hand, off }: Pose) {
  const trunk = (x: number, y: number) => along(body, body[2], x, y);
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

/** A mob dresses alike, and each member has a complexion of their own. */
function paletteOf(look: Look, member: number) {
  const all = Object.values(COMPLEXIONS);
  const own = all[(all.indexOf(COMPLEXIONS[look.complexion]) + member * 3) % all.length];
  return { ...PALETTES[look.colour], ...own };
}

/** Every drawing of one figure, by name. */
function drawingsOf(look: Look, member: number) {
  const paint = paletteOf(look, member);
  const costume = COATS[look.coat](paint, BUILDS[look.figure]);
  const holding = (weapon: () => Child) => () => [weapon(), fist(costume.glove)];
  const drawings: Record<string, () => Child> = {
    shadow: () => flat("#1a0f2040", oval(0, 0, 50, 5)),
    cape: () => costume.cape,
    tails: () => costume.tails,
    skirt: () => costume.skirt,
    trunk: costume.trunk,
    thigh: costume.thigh,
    shin: costume.shin,
    foot: costume.foot,
    upperArm: costume.upperArm,
    forearm: costume.forearm,
    face: () => head(look, paint),
    eye,
    mouth,
    blade: holding(BLADES[look.blade].draw),
    gun: holding(pistol),
    spareGun: holding(() => group("rotate(70)", pistol())),
    fists: () => fist(costume.glove),
    openHand: () => openHand(costume.glove),
  };
  return drawings;
}

/** A drawing's name, with a word before it where there are two, and its origin, angle, width and height. */
export type BodyPart = [string, number[], number?, number?, number?];

/** The lower bone, and over it the upper. */
function bones(names: string[], points: number[][], bone: number, wide: number): BodyPart[] {
  return [1, 0].map((n) => {
    const [from, to] = points.slice(n);
    return [names[n], from, bearing(from, to) - 90, wide, distance(from, to) / bone];
  });
}

/** From back to front. */
function partsOf(pose: Pose & { slope?: number }, { wields, gun }: Arms, girth: number): BodyPart[] {
  const { body, front, back, drape, slope = 0 } = pose;
  const { neck, waist, frontLeg, backLeg, swordArm, offArm } = joints(pose);
  const [nod, wince, gape] = pose.head;
  const turned = back[3] < 0 ? -1 : 1;
  const cloth = 1 - 0.72 * drape[1] ** 2; // it lies flat under someone who has fallen
  const middle = (front[0] + back[0]) / 2 - 36 * drape[1];
  const offHand = gun && wields !== "gun" ? "spareGun" : wields === "fists" ? "off fists" : "openHand";
  return [
    ["shadow", [middle, (middle * slope) / 60], slope, 0.4 + Math.abs(front[0] - back[0]) / 100 + drape[1]],
    ["cape", along(neck, body[2], -3, 3), drape[0], cloth],
    ...bones(["off upperArm", "off forearm"], offArm, ARM, girth),
    ["back foot", backLeg[2], back[2], turned < 0 ? -0.8 : 1],
    ...bones(["back thigh", "back shin"], backLeg, LEG, (turned * (1 + girth)) / 2),
    ["foot", frontLeg[2], front[2]],
    ...bones(["thigh", "shin"], frontLeg, LEG, (1 + girth) / 2),
    ["skirt", frontLeg[0], 0.7 * (bearing(frontLeg[0], frontLeg[1]) - 90)],
    ["tails", waist, drape[0], cloth],
    ["face", neck, nod, HEAD, HEAD],
    ["eye", along(neck, nod, 7.6 * HEAD, -16.2 * HEAD), nod, HEAD, HEAD * (1 - 0.75 * wince)],
    ["mouth", along(neck, nod, 10 * HEAD, -7.8 * HEAD), nod, HEAD, HEAD * gape],
    ["trunk", body, body[2]],
    [offHand, offArm[2], bearing(offArm[1], offArm[2]) - 90 + pose.off[2]],
    ...bones(["upperArm", "forearm"], swordArm, ARM, girth),
    [wields, swordArm[2], pose.hand[2]],
  ];
}

/** A function that gives a figure's layers in any pose. */
export function makePuppet(look: Look, member = 0) {
  const drawings = drawingsOf(look, member);
  const drawn: Record<string, SVGElement> = {};
  /** Most of a mob stands still through a beat. */
  let last: { key: string; layers: Layer[] } = { key: "", layers: [] };

  function layerOf([name, [x, y], angle = 0, wide = 1, tall = 1]: BodyPart): Layer[] {
    drawn[name] ??= sheet(drawings[name.replace(/.* /, "")]());
    return drawn[name].firstChild ? [{ element: drawn[name], x, y, angle, wide, tall }] : [];
  }

  return (pose: Pose, arms: Arms) => {
    const key = JSON.stringify([pose, arms]);
    if (key !== last.key)
      last = { key, layers: partsOf(pose, arms, BUILDS[look.figure].girth).flatMap(layerOf) };
    return last.layers;
  };
}
