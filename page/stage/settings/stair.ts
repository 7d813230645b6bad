// A castle stair by torchlight. It rises to the right, to a door.

import { at, flat, glow, line, oval, repeat, scatter, wash } from "#stage/ink.ts";
import type { Setting } from "#stage/scenery.ts";
import { arch, band, box, cloud, flame, moon, solid, stars } from "./props.ts";

const [FOOT, TREAD, RISE, STEPS] = [-250, 42, 8, 13];
const BOTTOM = 52;
const TOP = BOTTOM - STEPS * RISE;
const IRON = "#2d2836";
const WINDOW = arch(-175, -62, 23, 104) + arch(-227, -62, 23, 104);
const SLIT = "M152-108v-42h-11v-6h11v-30q4-8 8 0v30h11v6h-11v42z";

const within = (value: number, most: number) => Math.max(0, Math.min(value, most));

const slope = (x: number) => BOTTOM - RISE * within((x - FOOT) / TREAD + 0.5, STEPS);

/** Where a foot rests. It rides up over each edge, so that a step never jerks. */
function footing(x: number) {
  const steps = within((x - FOOT) / TREAD + 1.25, STEPS + 0.5);
  return BOTTOM - RISE * within(Math.floor(steps) - 1 + within((steps % 1) * 4, 1), STEPS);
}

function stone(n: number) {
  const [row, column] = [Math.floor(n / 28), n % 28];
  return box(column * 52 - 740 + (row % 2) * 26, row * 24 - 380, 49, 21);
}

/** `to` is a share of the wall's stones. */
const stones = (from: number, to: number) =>
  repeat(28 * 23, (n) => (scatter(n) >= from && scatter(n) < to ? stone(n) : ""));

function step(n: number) {
  const [x, y] = [FOOT + n * TREAD, BOTTOM + 9 - n * RISE];
  const wide = n === STEPS - 1 ? 500 : TREAD;
  return [
    flat("#6d5560", `M${x} ${y}l-22-30v${-RISE}l22 30z`),
    flat(n % 2 ? "#bda083" : "#b6987e", `M${x} ${y - RISE}l-22-30h${wide}l22 30z`),
    line("#ecd2a4", 1, `M${x - 22} ${y - RISE - 30}l22 30h${wide}`),
  ];
}

const door = () => [
  solid("#9d8574", arch(0, 0, 55, 172)),
  line("#24172144", 13, "M-48 0v-117a48 48 0 0 1 96 0V0", "1 40"),
  solid("#65402f", arch(0, 0, 42, 159)),
  line("#24172166", 1, "M-28 0v-148M-14 0v-156M0 0v-159M14 0v-156M28 0v-148"),
  line(IRON, 5, "M40-112h-62M40-36h-62"),
  line(IRON, 2.4, `M-30-120q10 8 0 16M-30-44q10 8 0 16${oval(-27, -72, 6)}`),
  line("#a99a8c", 1.8, "M34-112h-56M34-36h-56", "0 11"),
  line("#ffd477", 1.5, "M-40-1h80"),
];

const banner = () => [
  solid("#7d2a3e", "M-24 0h48v104L0 88l-24 16z"),
  flat("#24172130", "M-24 0h9v98l-9 6zM10 0h4v97l-4-2z"),
  line("#cf9f4e", 1.4, "M-19 4v90L0 82l19 12V4"),
  flat(
    "#cf9f4e",
    "M0 22q9 13 2 26 8-14 14-5 1 7-6 7-2-2-6 3h4v3H3l4 9-5-2-2 6-2-6-5 2 4-9h-5v-3h4q-4-5-6-3-7 0-6-7 6-9 14 5-7-13 2-26z",
  ),
  line(IRON, 3, "M-30 0h60"),
];

const arms = () => [
  line("#3d2c2b", 3, "M-44 62 40-52M44 62-40-52"),
  solid("#aeb2c0", "M38-48l18-26-9 23 10 6q-2 13-14 14l-1-11zM-38-48l-18-26 9 23-10 6q2 13 14 14l1-11z"),
  solid("#39486f", "M-22-22q22 6 44 0Q24 16 0 30-24 16-22-22z"),
  flat("#cf9f4e", "M-19 8 0-10 19 8l-5 9L0 2l-14 15z"),
];

const torch = (x: number, y: number) => [
  glow("#ffc46b", x, y, 330, 250),
  glow("#ffe9a8", x, y - 14, 62),
  solid("#5b3a28", `M${x - 5} ${y}h10l-3 42h-4z`),
  line(IRON, 2.4, `M${x - 9} ${y - 4}l3 12h12l3-12M${x - 6} ${y + 26}h12m-6 0q13 16 0 24`),
  line("#ffe9a8", 1.4, `M${x - 8} ${y - 36}h.1m15-9h.1m6 14h.1`),
];

const ONE_STEP = `v${-RISE}h${TREAD}`;

export const stair: Setting = {
  slope,
  footing,
  lively: [{ motion: "flicker", x: 0, y: -148, draw: () => flame(0, 0, 1.15) }],
  haze: "#b89a8c",
  far: () => [
    wash(["#141c44", "#27407c", "#6f8fbd"], band(-440, 160)),
    stars(-60),
    moon(-196, -140),
    cloud("#8fa5d088", -170, -116, 0.7),
    flat(
      "#1c2650",
      repeat(9, (n) => `M${n * 96 - 520} 0v-92h-4l15-30 15 30h-4v14h8v-6h8v6h8v-6h8v6h42V0z`),
    ),
  ],
  near: () => [
    flat("#4f425a", `${band(-440, 160)}M-152-62v-81a23 23 0 0 0-46 0v81zM-204-62v-81a23 23 0 0 0-46 0v81z`),
    flat("#fff1", stones(0, 0.3)),
    flat("#ffffff08", stones(0.3, 0.7)),
    flat("#00000012", stones(0.85, 1)),
    line("#8b7882", 7, WINDOW),
    solid("#8b7882", box(-258, -62, 114, 8)),
    solid("#3a3049", arch(156, -100, 22, 104)),
    flat("#a9c6ee", SLIT),
    torch(0, -150),
    flat("#bcd4ff14", "M-250-56h98L-210 60h-170z"),
    at(-88, -200, banner()),
    at(250, -266, banner()),
    at(500, -266, banner()),
    at(-520, -150, banner()),
    at(-380, -80, arms()),
    at(376, TOP - 21, door()),
    wash(["#8f7770", "#4a3c4e"], box(-720, BOTTOM - 21, 480, 130)),
    line("#24172133", 1, "M-720 46h470M-720 70h480"),
    line(
      "#24172133",
      1,
      repeat(8, (n) => `M${n * 60 - 720} 31l60 82`),
    ),
    flat("#463a50", `M${FOOT} 160V${BOTTOM + 9}${ONE_STEP.repeat(STEPS)}H720V160z`),
    line(
      "#24172144",
      1,
      repeat(STEPS, (n) => `M${FOOT + n * TREAD} ${BOTTOM + 9 - n * RISE}h${TREAD * 1.5}v16h${TREAD}`),
    ),
    Array.from({ length: STEPS }, (_, n) => step(n)),
    glow("#ffc46b", 0, -6, 170, 26),
  ],
};
