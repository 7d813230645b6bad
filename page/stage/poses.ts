// Poses, for a fighter who faces right. The floor under them is at the origin, up is negative, and angles are
// in degrees, clockwise. Knees and elbows follow from where the hands and feet are.

export interface Pose {
  /** The hip's x and y, and the trunk's lean. */
  body: number[];
  /** Its tilt, how far the eye is shut, and how far the mouth is open. */
  head: number[];
  /** The leading foot: x, y, its angle, and which way the knee bends (-1 to 1). */
  front: number[];
  /** The other foot. */
  back: number[];
  /** The sword hand: x, y, the weapon's angle, and which way the elbow bends. */
  hand: number[];
  /** The other hand, with the angle of its wrist. */
  off: number[];
  /** How far the cloth flies out behind, and how far the body lies along the floor. */
  drape: number[];
}

const guard: Pose = {
  body: [0, -75, 3],
  head: [0, 0, 0],
  front: [33, 0, 0, 1],
  back: [-33, 0, 0, -0.7],
  hand: [53, -103, -19, -1],
  off: [-43, -146, 65, 1],
  drape: [4, 0],
};

const lunge: Pose = {
  body: [42, -53, 27],
  head: [6, 0, 0.8],
  front: [88, 0, 0, 1],
  back: [-30, 0, 0, -0.3],
  hand: [128, -98, 0, -1],
  off: [-2, -88, -15, 1],
  drape: [48, 0],
};

const parry: Pose = {
  ...guard,
  body: [-9, -72, -9],
  head: [-3, 0, 0],
  back: [-42, 0, 0, -0.8],
  off: [-60, -136, 40, 1],
  drape: [-4, 0],
};

const boxing: Pose = {
  ...guard,
  body: [0, -78, 10],
  head: [8, 0, 0],
  front: [28, 0, 0, 1],
  back: [-28, 0, 0, 0.6],
  hand: [50, -128, -60, -1],
  off: [30, -116, 0, -1],
};

const upright: Pose = {
  ...guard,
  body: [0, -89, -3],
  front: [16, 0, 0, 1],
  back: [-15, 0, 0, -0.4],
  off: [-15, -98, -20, -1],
  drape: [0, 0],
};

const down: Pose = {
  body: [-14, -12, -34],
  head: [-6, 0, 0],
  front: [40, 0, 0, 1],
  back: [64, -2, -50, 1],
  hand: [18, -62, -32, -1],
  off: [-66, -4, 60, -1],
  drape: [34, 0.8],
};

const recoil: Pose = {
  ...guard,
  body: [-12, -78, -23],
  head: [-32, 1, 1],
  front: [30, -7, -30, 1],
  back: [-40, 0, 0, -0.6],
  hand: [20, -146, -72, -1],
  off: [-80, -116, 30, 1],
  drape: [-14, 0],
};

const held: Pose = {
  ...guard,
  body: [0, -76, -17],
  head: [-20, 0.6, 1],
  front: [20, 0, 0, 1],
  back: [-36, 0, 0, -0.7],
  hand: [6, -168, -118, -1],
  off: [18, -118, 0, -1],
  drape: [-6, 0],
};

/** A name that ends in a line is used in place of the bare name, on that line. */
export const POSES: Record<string, Pose> = {
  guard,
  "sabre guard": { ...guard, hand: [50, -98, -42, -1], off: [-12, -86, -20, -1] },
  "cudgel guard": {
    ...guard,
    body: [0, -75, 13],
    head: [4, 0, 0],
    hand: [54, -100, -62, -1],
    off: [-28, -78, -30, -1],
  },
  boxing,
  "pistol ready": { ...upright, hand: [30, -136, -72, -1] },
  // Whoever is hurt stands somewhere between their guard and this.
  wounded: {
    ...guard,
    body: [-5, -68, 24],
    head: [14, 0.5, 0.5],
    front: [28, 0, 0, 1],
    hand: [52, -72, 6, -1],
    off: [9, -84, -20, -1],
    drape: [0, 0],
  },
  waiting: { ...upright, hand: [30, -86, 52, -1] },

  "threaten upper": {
    ...guard,
    body: [10, -74, 9],
    front: [46, 0, 0, 1],
    hand: [68, -140, -4, -1],
    drape: [14, 0],
  },
  "threaten middle": {
    ...guard,
    body: [10, -71, 11],
    front: [46, 0, 0, 1],
    hand: [78, -108, 0, -1],
    drape: [14, 0],
  },
  "threaten lower": {
    ...guard,
    body: [10, -65, 17],
    head: [8, 0, 0],
    front: [48, 0, 0, 1],
    hand: [72, -78, 14, -1],
    off: [-28, -138, 60, 1],
    drape: [16, 0],
  },
  prepare: {
    ...guard,
    body: [2, -68, 8],
    head: [3, 0.2, 0],
    front: [42, -10, -22, 1],
    hand: [40, -102, -8, -1],
    drape: [10, 0],
  },
  brandish: {
    ...guard,
    body: [6, -76, 4],
    front: [42, 0, 0, 1],
    head: [0, 0, 0.6],
    hand: [44, -146, -100, -1],
    off: [-36, -84, -20, -1],
    drape: [12, 0],
  },
  coiled: {
    ...guard,
    body: [-10, -62, 16],
    head: [4, 0.3, 0],
    back: [-42, 0, 0, -0.8],
    hand: [26, -92, -5, -1],
    off: [-42, -122, 40, 1],
  },
  "wind up": {
    ...guard,
    body: [4, -78, -7],
    front: [40, -9, -20, 1],
    hand: [42, -160, -142, -1],
    off: [-52, -104, 0, 1],
    head: [-3, 0, 0.7],
    drape: [14, 0],
  },
  "lunge upper": {
    ...lunge,
    body: [40, -57, 21],
    head: [0, 0, 0.8],
    hand: [122, -116, -8, -1],
    off: [-8, -88, -15, 1],
  },
  "lunge middle": lunge,
  "lunge lower": {
    ...lunge,
    body: [46, -44, 42],
    head: [16, 0, 0.8],
    front: [94, 0, 0, 1],
    hand: [138, -64, 8, -1],
    off: [16, -106, 20, 1],
    drape: [62, 0],
  },
  stop: {
    ...guard,
    body: [6, -85, 24],
    head: [6, 0, 0],
    front: [18, 0, 0, 1],
    back: [-38, -4, 30, 0.5],
    hand: [90, -128, 0, -1],
    off: [-40, -138, 10, 1],
    drape: [34, 0],
  },
  "stop lower": {
    ...lunge,
    body: [6, -36, 62],
    head: [14, 0, 0.6],
    front: [44, 0, 0, 1],
    back: [-70, -3, 35, 0.4],
    hand: [106, -62, -10, -1],
    off: [40, -5, -60, -1],
    drape: [74, 0],
  },

  ready: { ...parry, body: [-5, -72, -3], hand: [42, -98, -46, -1] },
  "parry upper": { ...parry, hand: [38, -108, -58, -1] },
  "parry middle": { ...parry, hand: [34, -80, -66, -1] },
  "parry lower": { ...parry, body: [-10, -76, 6], head: [12, 0, 0], hand: [42, -92, 60, -1] },
  bind: {
    ...guard,
    body: [12, -70, 19],
    head: [2, 0.3, 0.6],
    front: [44, 0, 0, 1],
    back: [-44, 0, 0, -0.3],
    hand: [60, -110, -62, -1],
    off: [-24, -92, 0, 1],
    drape: [24, 0],
  },
  dodge: {
    ...parry,
    body: [-20, -70, -27],
    head: [-14, 0, 0.7],
    back: [-52, 0, 0, -0.8],
    hand: [0, -128, -84, -1],
    off: [-84, -88, 0, 1],
    drape: [-8, 0],
  },
  flinch: {
    ...recoil,
    body: [-8, -78, -14],
    head: [-10, 0, 1],
    front: [28, 0, 0, 1],
    hand: [26, -134, -76, -1],
    off: [-62, -112, 30, 1],
  },
  caught: { ...parry, body: [-4, -75, 0], head: [-6, 0, 1], hand: [40, -128, -70, -1] },
  "caught upper": { ...parry, body: [-4, -77, -2], head: [-10, 0, 1], hand: [42, -90, 42, -1] },
  recoil,
  "recoil lower": {
    ...guard,
    body: [-18, -80, 26],
    head: [16, 1, 1],
    front: [6, -26, 30, 1],
    back: [-32, 0, 0, 0.6],
    hand: [52, -124, -54, -1],
    off: [10, -76, -20, -1],
    drape: [-4, 0],
  },
  stagger: {
    ...guard,
    body: [-22, -74, 36],
    head: [28, 1, 1],
    front: [16, -3, -20, 1],
    back: [-40, 0, 0, 0.7],
    hand: [42, -72, 48, -1],
    off: [0, -80, -20, -1],
    drape: [-4, 0],
  },

  punch: {
    ...boxing,
    body: [22, -70, 24],
    head: [8, 0, 0.8],
    front: [56, 0, 0, 1],
    back: [-34, -3, 30, 0.5],
    hand: [106, -120, 0, -1],
    off: [46, -102, 0, -1],
    drape: [36, 0],
  },
  "cocked fist": {
    ...boxing,
    body: [2, -74, 4],
    front: [34, 0, 0, 1],
    head: [6, 0.2, 0.4],
    hand: [14, -94, -10, -1],
    off: [46, -124, 0, -1],
  },
  "body blow": {
    ...boxing,
    body: [22, -60, 34],
    head: [14, 0, 0.8],
    front: [58, 0, 0, 1],
    back: [-36, -3, 30, 0.5],
    hand: [106, -90, 0, -1],
    off: [52, -104, 0, -1],
    drape: [44, 0],
  },
  kick: {
    ...boxing,
    body: [6, -82, -24],
    head: [0, 0, 0.8],
    front: [86, -52, -78, 1],
    back: [-8, 0, 0, 0.6],
    hand: [26, -132, -60, -1],
    off: [-66, -104, 0, 1],
    drape: [6, 0],
  },
  "low block": {
    ...boxing,
    body: [-12, -76, 22],
    head: [18, 0.4, 0],
    front: [20, -14, 20, 1],
    hand: [34, -68, 50, -1],
    off: [26, -112, 0, -1],
  },
  shove: {
    ...boxing,
    body: [10, -70, 28],
    head: [8, 0.2, 0.7],
    front: [44, 0, 0, 1],
    back: [-44, -3, 30, 0.5],
    hand: [58, -98, -78, -1],
    off: [76, -116, -70, -1],
    drape: [34, 0],
  },
  block: {
    ...boxing,
    body: [-8, -74, -2],
    head: [14, 0.6, 0],
    hand: [26, -144, -85, -1],
    off: [20, -132, 0, -1],
  },
  reach: {
    ...boxing,
    body: [8, -70, 24],
    front: [42, 0, 0, 1],
    hand: [36, -76, 40, -1],
    off: [72, -116, -20, -1],
    drape: [20, 0],
  },
  hold: {
    ...boxing,
    body: [4, -72, 22],
    head: [4, 0, 0.6],
    front: [34, 0, 0, 1],
    back: [-46, -3, 30, 0.5],
    hand: [62, -104, 60, -1],
    off: [66, -124, -10, -1],
    drape: [20, 0],
  },
  held,
  strain: {
    ...held,
    body: [-10, -68, -26],
    head: [-8, 1, 0.6],
    front: [26, 0, -14, 1],
    back: [-46, 0, 0, -0.7],
    hand: [10, -152, -110, -1],
    off: [16, -112, 0, -1],
  },
  aim: {
    ...upright,
    body: [0, -87, 0],
    head: [4, 0.4, 0],
    front: [22, 0, 0, 1],
    back: [-22, 0, 0, -0.4],
    hand: [66, -134, 0, -1],
  },
  fire: {
    ...upright,
    body: [-3, -87, -7],
    head: [-4, 0.7, 0],
    front: [22, 0, 0, 1],
    back: [-22, 0, 0, -0.4],
    hand: [50, -152, -34, -1],
    off: [-19, -98, -20, -1],
    drape: [14, 0],
  },

  stoop: {
    ...guard,
    body: [-12, -48, 58],
    head: [34, 0, 0],
    front: [26, 0, 0, 1],
    back: [-44, -4, 40, 0.8],
    hand: [40, -18, 10, -1],
    off: [-26, -84, 0, 1],
    drape: [58, 0],
  },
  duck: {
    ...guard,
    body: [-14, -46, 42],
    head: [22, 1, 0.6],
    front: [28, 0, 0, 1],
    back: [-40, -3, 30, 0.8],
    hand: [46, -52, -14, -1],
    off: [26, -112, 60, 1],
    drape: [44, 0],
  },
  leap: {
    ...guard,
    body: [0, -104, 12],
    head: [6, 0, 0.6],
    front: [40, -52, 10, 1],
    back: [-34, -48, 60, 1],
    hand: [62, -140, -24, -1],
    off: [-52, -166, 30, 1],
    drape: [60, 0],
  },
  down,
  "fend from the floor": { ...down, hand: [16, -72, -62, -1], head: [-12, 0.3, 0.8] },
  topple: {
    ...guard,
    body: [-22, -52, -48],
    head: [-52, 1, 1],
    front: [46, -26, -50, 1],
    back: [6, 0, 0, 1],
    hand: [-16, -124, -70, -1],
    off: [-100, -100, 20, 1],
    drape: [-10, 0],
  },
  fallen: {
    body: [-10, -11, -88],
    head: [-92, 1, 0],
    front: [48, 0, 0, 1],
    back: [72, -1, -65, 1],
    hand: [-16, -5, 3, -0.5],
    off: [-104, -5, 0, -0.4],
    drape: [-88, 1],
  },
  yield: {
    ...guard,
    body: [-4, -46, 14],
    head: [26, 0.8, 0],
    front: [36, 0, 0, 1],
    back: [-50, -10, 75, 1],
    hand: [54, -76, 58, -1],
    off: [14, -80, 0, -1],
    drape: [22, 0],
  },
  salute: { ...upright, hand: [25, -116, -88, -1], off: [-14, -77, 0, 1] },
  victory: {
    ...upright,
    body: [0, -88, -6],
    head: [-12, 0, 0.5],
    front: [22, 0, 0, 1],
    back: [-20, 0, 0, -0.4],
    hand: [40, -146, -56, -1],
    off: [-16, -97, -20, -1],
    drape: [22, 0],
  },
  run: {
    body: [0, -80, 22],
    head: [6, 0, 0.6],
    front: [50, -8, -20, 1],
    back: [-54, -28, 80, 1],
    hand: [-14, -96, 160, -1],
    off: [52, -122, 0, -1],
    drape: [62, 0],
  },
  "run on": {
    body: [0, -84, 20],
    head: [6, 0, 0.6],
    front: [-40, -8, 50, 1],
    back: [26, -30, 20, 1],
    hand: [52, -108, -40, -1],
    off: [-30, -98, 0, -1],
    drape: [50, 0],
  },
};

POSES["dodge upper"] = POSES.duck;
POSES["dodge lower"] = POSES.leap;

export const between = (from: number, to: number, share: number) => from + (to - from) * share;

export function blend(from: Pose, to: Pose, share: number): Pose {
  const mixed = { ...from };
  for (const part of Object.keys(from) as (keyof Pose)[]) {
    mixed[part] = from[part].map((value, n) => between(value, to[part][n], share));
  }
  return mixed;
}
