// What the stage can act out, as steps from pose to pose. `a` does the deed and `b` is the foe. Whoever has no
// pose in a step stands at rest, and both come to rest after the last one.

export interface Step {
  /** How long it takes to get there. */
  ms: number;
  /** A pose, which takes the line of attack and the weapon into account where it can. */
  a?: string;
  b?: string;
  /** How far `a` has stepped forward. */
  advance?: number;
  /** How far `b` has stepped back. */
  retreat?: number;
  /** `a` steps to where the weapon's point, or the fist, is this far short of `b`. */
  reach?: number;
  /** `a` steps to this far from `b`. */
  apart?: number;
  /** Degrees by which the weapon of `a` is beaten off its line. */
  turn?: number;
  /** On the line that was threatened, and not the true one. */
  decoy?: boolean;
  /** `a` and `b` change roles. */
  swap?: boolean;
  /** `a` is gone. */
  fade?: boolean;
  /** On getting there. */
  effect?: "spark" | "hit" | "shot" | "scuffle" | "thud" | "swish";
  /** What is so from then on. */
  result?: "held" | "freed" | "disarmed" | "rearmed" | "floored" | "thinned";
}

const ATTACK: Step[] = [{ ms: 230, a: "prepare", b: "ready", advance: 6, effect: "swish" }];

const FEINT: Step[] = [
  { ms: 170, a: "threaten", b: "parry", reach: 30, decoy: true, effect: "swish" },
  { ms: 70, a: "threaten", b: "parry", reach: 30, decoy: true },
  { ms: 120, a: "threaten", b: "parry", reach: 44, effect: "swish" },
];

const HIT: Step[] = [
  { ms: 130, a: "lunge", b: "caught", reach: 2, effect: "hit" },
  { ms: 110, a: "lunge", b: "recoil", reach: -2, retreat: 12 },
  { ms: 170, a: "lunge", b: "recoil", reach: 0, retreat: 22 },
];

const PARRY: Step[] = [
  { ms: 130, a: "lunge", b: "parry", reach: 12, effect: "spark" },
  { ms: 110, a: "lunge", b: "parry", reach: 16, turn: 16, retreat: 4 },
];

const DODGE: Step[] = [
  { ms: 130, a: "lunge", b: "dodge", reach: 0, retreat: 10 },
  { ms: 260, a: "lunge", b: "dodge", reach: -10, retreat: 22 },
];

const BIND: Step[] = [
  PARRY[0],
  { ms: 150, a: "bind", b: "bind", apart: 148, retreat: -18, effect: "spark" },
  { ms: 190, a: "bind", b: "bind", apart: 142, retreat: -12 },
];

const PAUSE: Step = { ...PARRY[1], ms: 130, turn: 20 };

const HIT_BACK: Step[] = HIT.map((step) => ({ ...step, swap: true }));

const RIPOSTE: Step[] = [...PARRY, ...HIT_BACK];

const GRAB: Step = { ms: 300, a: "reach", b: "flinch", apart: 96 };

const FIRE: Step[] = [
  { ms: 260, a: "aim" },
  { ms: 110, a: "aim", effect: "shot" },
];

const FALL: Step[] = [
  { ms: 200, a: "stagger" },
  { ms: 250, a: "topple", advance: 12 },
  { ms: 170, a: "fallen", advance: 36, effect: "thud" },
];

/** By a passage's cue, or by how its clash went. */
export const ACTS: Record<string, Step[]> = {
  hit: [...ATTACK, ...HIT],
  parry: [...ATTACK, ...PARRY, PAUSE],
  dodge: [...ATTACK, ...DODGE],
  bind: [...ATTACK, ...BIND],
  riposte: [...ATTACK, ...RIPOSTE],
  "both hit": [...ATTACK, ...HIT.slice(0, 2), ...HIT_BACK],
  "feint both hit": [...FEINT, ...HIT.slice(0, 2), ...HIT_BACK],
  "feint hit": [...FEINT, ...HIT],
  "feint parry": [...FEINT, ...PARRY, PAUSE],
  "feint bind": [...FEINT, ...BIND],
  "feint riposte": [...FEINT, ...RIPOSTE],
  "stop-hit landed": [
    { ms: 250, a: "ready", b: "wind up", retreat: -20, effect: "swish" },
    { ms: 110, a: "stop", b: "wind up", reach: 2, retreat: -34, effect: "hit" },
    { ms: 110, a: "stop", b: "recoil", reach: 6, retreat: -20 },
    { ms: 170, a: "stop", b: "recoil", reach: 14, retreat: -10 },
  ],
  "stop-hit failed": [
    { ms: 250, a: "ready", b: "wind up", retreat: -14, effect: "swish" },
    { ms: 110, a: "stop", b: "parry", reach: 10, retreat: -22, effect: "spark" },
    { ms: 220, a: "stop", b: "wind up", reach: 30, retreat: -22, turn: 30 },
  ],
  "grapple landed": [GRAB, { ms: 130, a: "hold", b: "held", apart: 74, effect: "scuffle", result: "held" }],
  "grapple failed": [
    GRAB,
    { ms: 130, a: "hold", b: "shove", apart: 92, effect: "scuffle" },
    { ms: 200, a: "flinch", b: "shove", apart: 140 },
  ],
  "escape landed": [
    { ms: 280, a: "strain", b: "hold", retreat: -6 },
    { ms: 130, a: "shove", b: "flinch", retreat: 20, effect: "scuffle", result: "freed" },
  ],
  "escape failed": [
    { ms: 240, a: "strain", b: "hold", advance: -12, retreat: -12 },
    { ms: 170, a: "held", b: "hold", advance: 6, retreat: 6, effect: "scuffle" },
    { ms: 200, a: "strain", b: "hold", advance: -8, retreat: -8 },
  ],
  "shot landed": [
    ...FIRE,
    { ms: 60, a: "fire", b: "caught", effect: "hit" },
    { ms: 110, a: "fire", b: "recoil", retreat: 12 },
    { ms: 170, a: "fire", b: "recoil", retreat: 20 },
  ],
  "shot failed": [
    FIRE[0],
    { ...FIRE[1], b: "duck" },
    { ms: 90, a: "fire", b: "duck" },
    { ms: 260, a: "fire", b: "duck" },
  ],

  threaten: [],
  guard: [],
  "stop-hit": [],
  aim: [],
  grab: [],
  enter: [],
  pass: [{ ms: 220, a: "ready", advance: -12 }],
  "something-else": [
    { ms: 260, a: "ready", advance: -24 },
    { ms: 700, a: "waiting", advance: -24 },
  ],
  disarm: [
    { ms: 200, a: "bind", b: "bind", apart: 148, retreat: -18, effect: "spark", result: "disarmed" },
    { ms: 600, a: "victory", b: "flinch", apart: 160 },
  ],
  recover: [
    { ms: 260, a: "stoop", effect: "swish", result: "rearmed" },
    { ms: 400, a: "victory" },
  ],
  "knock-down": [
    { ms: 240, a: "shove", b: "flinch", apart: 96, effect: "scuffle" },
    { ms: 190, a: "shove", b: "topple", apart: 96 },
    { ms: 150, a: "shove", b: "down", apart: 110, effect: "thud", result: "floored" },
  ],
  "knock-back": [
    { ms: 180, a: "ready", b: "ready", advance: 30 },
    { ms: 150, a: "kick", b: "caught", reach: 6, effect: "scuffle" },
    { ms: 180, a: "kick", b: "flinch", reach: 6, retreat: 26 },
  ],
  reposition: [
    { ms: 160, a: "duck" },
    { ms: 240, a: "leap", b: "prepare", advance: -26, effect: "swish" },
  ],
  fall: FALL,
  "one falls": [...FALL, { ms: 160, a: "fallen", advance: 36, fade: true, result: "thinned" }],
  yield: [{ ms: 500, a: "yield" }],
  run: [1, 2, 3, 4].map((n) => ({ ms: 170, a: n % 2 ? "run" : "run on", advance: -45 * n, fade: n === 4 })),
  end: [],
};

/** How a fighter waits, by the cue that led there or the kind of cards that they have laid. */
export const INTENTS: Record<string, string> = {
  threaten: "threaten",
  attack: "threaten",
  guard: "ready",
  parry: "ready",
  "stop-hit": "coiled",
  aim: "aim",
  shot: "aim",
  grab: "reach",
  grapple: "reach",
};

/** The poses that take the place of others, by what is in the hand. */
export const STYLES: Record<string, Record<string, string>> = {
  rapier: {},
  sabre: { guard: "sabre guard", "prepare upper": "wind up" },
  cudgel: { guard: "cudgel guard", prepare: "wind up", threaten: "brandish" },
  fists: {
    guard: "boxing",
    ready: "boxing",
    coiled: "cocked fist",
    prepare: "cocked fist",
    threaten: "cocked fist",
    "wind up": "cocked fist",
    "lunge upper": "punch",
    "lunge middle": "body blow",
    "lunge lower": "kick",
    stop: "punch",
    "parry lower": "low block",
    parry: "block",
    bind: "hold",
  },
};
STYLES.gun = { ...STYLES.fists, guard: "pistol ready", ready: "pistol ready" };

export function actOfClash({ kind, outcome, attack, defence, line }: ClashView) {
  const landed = outcome === "landed";
  if (`${kind} landed` in ACTS) return `${kind} ${landed ? "landed" : "failed"}`;
  const opening = kind === "feint" ? "feint " : "";
  if (attack.hits) return `${opening}${defence.hits ? "both hit" : "riposte"}`;
  if (defence.hits || landed) return `${opening}hit`;
  if (outcome !== "beaten") return `${opening}bind`;
  // The story tells a lone spade, which answers any line, as a twist away.
  return line && /^\w+S$/.test(defence.cards.join()) ? "dodge" : `${opening}parry`;
}
