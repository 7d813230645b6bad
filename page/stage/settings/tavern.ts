// A tavern: the hearth on the left, a cartwheel of candles over the tables, the bar on the right.

import { at, flat, glow, line, oval, repeat, scatter, wash } from "#stage/ink.ts";
import type { Setting } from "#stage/scenery.ts";
import { arch, band, barrel, box, candle, flame, lantern, moon, solid, stars } from "./props.ts";

const [OAK, PLANK, PEWTER, IRON] = ["#4a3028", "#96683f", "#b9bec6", "#26222f"];
const WINDOWS = [-170, 130];
const POSTS = [-690, -530, -250, -90, 50, 210, 560, 700];

const tankard = (x: number, y: number) => [
  line(PEWTER, 1.8, `M${x + 4} ${y - 10}q7 3 0 7`),
  solid(PEWTER, `M${x - 5} ${y}l1-13h8l1 13z`),
  flat("#fff8e6", oval(x, y - 13, 5, 2.2)),
];

const leaded = (x: number) => [
  line(
    IRON,
    0.8,
    repeat(4, (n) => `M${x - 40 + n * 20}-176l20 20-20 20 20 20-20 20m20-80-20 20 20 20-20 20 20 20`),
  ),
  line(OAK, 5, `${box(x - 40, -176, 80, 80)}M${x}-176v80`),
  solid(PLANK, box(x - 48, -95, 96, 6)),
];

const stool = (x: number, y: number) => [
  line(OAK, 3.5, `M${x - 7} ${y - 24}l-5 24M${x + 7} ${y - 24}l5 24M${x - 9} ${y - 9}h18`),
  solid(PLANK, box(x - 12, y - 28, 24, 5)),
];

const table = () => [
  line(OAK, 6, "M-40-42-22 0M-22-42-40 0M40-42 22 0M22-42 40 0M-31-21H31"),
  solid(PLANK, box(-56, -48, 112, 7)),
  solid("#d9a55a", "M14-48q0-12 14-12t14 12z"),
  line("#8a5a2c", 1, "M22-57l3 5M30-58l3 5"),
  glow("#ffe2a0", -8, -66, 34),
  candle(-8, -49),
  tankard(-36, -48),
  stool(-76, 2),
];

const hearth = () => [
  solid("#847468", "M-90 0v-128l22-18v-290H68v290l22 18V0z"),
  flat(
    "#ffffff14",
    repeat(60, (n) => box(scatter(n) * 112 - 68, -14 - (n % 20) * 14, 24, 11)),
  ),
  flat(
    "#24172126",
    repeat(40, (n) => box(scatter(n + 90) * 112 - 68, -14 - (n % 20) * 14, 24, 11)),
  ),
  wash(["#1c1216", "#40201a", "#a8481e"], arch(0, 0, 58, 100)),
  line("#5d5048", 7, arch(0, 0, 61, 104), "17 3"),
  solid(OAK, box(-98, -130, 196, 11)),
  [-70, -48, 62].map((x) => tankard(x, -130)),
  line(PEWTER, 2, "M-34-200 30-152M34-200-30-152"),
  line("#d2a24c", 3, "M20-153l8-11M-20-153l-8-11"),
  glow("#ff9a32", 0, -24, 120, 80),
  line(IRON, 1.5, "M0-100v28m-13 14q13-26 26 0"),
  solid(IRON, "M-16-58h32q4 20-16 20t-16-20z"),
];

const fire = () => [
  flame(-22, 0, 1),
  flame(22, 0, 0.9),
  flame(0, 0, 1.4),
  line(OAK, 6, "M-34 0l66-3M-26-5l58 6"),
];

function bottle(n: number) {
  const [x, y] = [(n % 9) * 17 + 6 + scatter(n) * 5, n < 9 ? -128 : -166];
  return solid(["#3d6b4c", "#8a3a30", "#c98f3c"][(n % 4) % 3], `M${x} ${y}v-15l3-4v-7h3v7l3 4v15z`);
}

const cask = (x: number) => [
  solid("#8d6242", oval(x, -100, 30)),
  line("#24172155", 0.8, `M${x - 12}-126v52M${x}-129v58M${x + 12}-126v52`),
  line("#3b3945", 3, oval(x, -100, 27)),
  line("#d2a24c", 3, `M${x}-92v10m-4-10h8`),
];

const bar = () => [
  flat("#24172140", box(-6, -200, 290, 140)),
  Array.from({ length: 18 }, (_, n) => bottle(n)),
  line(PLANK, 4, "M0-126h166M0-164h166"),
  [cask(202), cask(264)],
  solid("#6f4a32", box(34, -62, 290, 62)),
  line(
    "#24172166",
    1.4,
    repeat(6, (n) => box(42 + n * 47, -52, 39, 42)),
  ),
  solid("#b08050", box(24, -70, 310, 9)),
  [52, 70, 150].map((x) => tankard(x, -70)),
  barrel(6, -10),
];

/** A ham and a string of garlic. */
const larder = () => [
  solid("#a8483a", "M-8-160q-16 22-11 34t18 2q4-14-3-36z"),
  line("#e8dcc0", 6, "M-40-160v30", "0 6.5"),
  line(IRON, 1, "M-40-170v8M-6-170v10"),
];

const cartwheel = () => [
  glow("#ffe2a0", 0, -4, 140, 90),
  line(IRON, 1.6, "M0-44V-270M-44 0 0-44 44 0"),
  line(OAK, 2.4, "M-48 0H48M-30-6 30 6M30-6-30 6"),
  line(OAK, 5, oval(0, 0, 48, 8)),
  [-46, -24, 0, 24, 46].map((x) => candle(x, 5 - Math.abs(x) / 6)),
];

/** The floor's boards, which widen towards the viewer. */
const board = (n: number) => `M${(n - 24) * 30}-24L${(n - 24) * 78} 160`;

export const tavern: Setting = {
  lively: [
    { motion: "flicker", x: -390, y: -22, draw: fire },
    { motion: "swing", x: -20, y: -440, draw: () => at(0, 258, cartwheel()) },
  ],
  haze: "#5a3424",
  far: () => [
    wash(["#141c44", "#27407c", "#5d7fb0"], band(-440, 0)),
    stars(-110),
    moon(150, -156),
    flat(
      "#1c2c50",
      repeat(20, (n) => `M${n * 72 - 720}-60v${-42 - scatter(n) * 14}l30-20 14 9v-12h7v17l21 14V-60z`),
    ),
  ],
  near: () => [
    wash(
      ["#6a4a38", "#8f6c4a", "#c9a570", "#b58c5c"],
      band(-440, -24) + WINDOWS.map((x) => `M${x + 40}-176h-80v80h80z`).join(""),
    ),
    flat("#70492f", band(-66, -24)),
    line(
      "#24172144",
      1,
      repeat(72, (n) => `M${n * 20 - 720}-66v42`),
    ),
    line(OAK, 5, "M-720-67H720"),
    line(OAK, 8, POSTS.map((x) => `M${x - 30}-212l30 34 30-34`).join("")),
    solid(OAK, POSTS.map((x) => box(x - 7, -440, 14, 416)).join("") + band(-228, -208)),
    WINDOWS.map(leaded),
    at(-580, -38, larder()),
    wash(["#b0804e", "#7e5638", "#4a3028"], band(-24, 160)),
    line("#24172144", 1, `${repeat(49, board)}M-720-24H720`),
    glow("#ffe2a0", -20, -4, 190, 22),
    glow("#ff9a32", -380, -4, 150, 20),
    at(-390, -20, hearth()),
    [at(-160, -18, table()), at(120, -18, table()), at(-600, -10, table())],
    at(290, -6, bar()),
    lantern(262, -176),
  ],
};
