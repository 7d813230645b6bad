// What a fighter wears, as one drawing for each part that moves. The trunk rises from the hip at the origin,
// and a limb hangs down from its joint. A limb's outline is left open at the joint, which hides the seam.

import { cord, GOLD, group, inked, LINEN, line, oval, repeat, shade } from "./ink.ts";

export type Palette = { coat: string; dark: string; trim: string; skin: string; hair: string };

export type Build = { outline: string; shadow: string; waist: number; girth: number };
export type Costume = Record<"trunk" | "upperArm" | "forearm" | "thigh" | "shin" | "foot", () => Child> & {
  cape?: Child;
  tails?: Child;
  skirt?: Child;
  glove: string;
};

export const PALETTES: Record<Look["colour"], Omit<Palette, "skin" | "hair">> = {
  crimson: { coat: "#c62b3c", dark: "#7c1a30", trim: GOLD },
  navy: { coat: "#2f58a3", dark: "#1f3365", trim: GOLD },
  forest: { coat: "#2f8054", dark: "#1c4d3b", trim: GOLD },
  gold: { coat: "#e5a52c", dark: "#95591c", trim: LINEN },
  violet: { coat: "#8248ad", dark: "#4b2a72", trim: GOLD },
  black: { coat: "#3d3848", dark: "#292431", trim: "#cfd3dc" },
  ivory: { coat: "#f1e6cc", dark: "#a4937a", trim: "#c08a2a" },
  brown: { coat: "#93603a", dark: "#573825", trim: "#e3c48d" },
};

export const COMPLEXIONS: Record<Look["complexion"], Pick<Palette, "skin" | "hair">> = {
  fair: { skin: "#f3c6a0", hair: "#40261f" },
  tan: { skin: "#d9a273", hair: "#2a2029" },
  red: { skin: "#f6d0b0", hair: "#ad4a22" },
  dark: { skin: "#8f5a3a", hair: "#2a2029" },
  olive: { skin: "#e2b185", hair: "#5c3524" },
  grey: { skin: "#f0cdb4", hair: "#a9a6ad" },
  brown: { skin: "#b97f56", hair: "#33231f" },
  blond: { skin: "#efb995", hair: "#c8963f" },
};

export const BUILDS: Record<Look["figure"], Build> = {
  man: {
    outline:
      "M-12 2Q-10-8-10.5-16C-13-26-18-38-16-46Q-12-52-4-54H6Q14-51 16-45C20-36 14-24 10.5-15Q10-6 12 2 0 8-12 2z",
    shadow: "M-12 2Q-10-8-10.5-16C-13-26-18-38-16-46Q-8-42-7-30-3-14-5 5z",
    waist: 11,
    girth: 1.05,
  },
  plain: {
    outline:
      "M-12 2Q-10-8-9.5-16C-11-26-16-38-14.5-46Q-11-52-4-54H6Q13-51 14.5-45C18-36 13-24 9.5-15Q10-6 12 2 0 8-12 2z",
    shadow: "M-12 2Q-10-8-9.5-16C-11-26-16-38-14.5-46Q-7-42-6-30-3-14-5 5z",
    waist: 10,
    girth: 0.96,
  },
  woman: {
    outline:
      "M-13 2C-13-7-8-11-7.5-18-9-28-14-38-13-46Q-9-52-3-54H5Q11-51 12.5-45C14-42 19-38 18-33Q16.5-28 11.5-27 8.5-22 8-17C8.5-10 13-5 13 2Q0 8-13 2z",
    shadow: "M-13 2C-13-7-8-11-7.5-18-9-28-14-38-13-46Q-6-42-5-30-2-14-6 5z",
    waist: 8.5,
    girth: 0.86,
  },
};

const TAN = "#a86f3f";
const LEATHER = "#5d3a28";
const BLACK = "#302836";
const BUFF = "#e6d3a8";

const sleeve = (colour: string) => [
  inked(colour, "M-4.6 28C-6 18-8 6-6.5-1-4-8 5-8 6.6-1 7.5 8 5.5 20 4.6 28"),
  shade("M-4.6 28C-6 18-8 6-6.5-1Q-2 12-1.5 28z"),
];

const puffedSleeve = (colour: string) => [
  inked(colour, "M-4.8 28C-12 22-10 6-7-2-4-8 5-8 7-2 10 8 11 21 4.8 28"),
  shade("M-4.8 28C-12 22-10 6-7-2Q-5 16-1 28z"),
];

const forearm = (colour: string) => [
  inked(colour, "M-3.2 25Q-6 8-4.7-1C-3-6.5 3-6.5 4.7-1Q5.5 8 3.2 25z"),
  shade("M-3.2 25Q-6 8-4.7-1L-1.5 0-1 25z"),
];

const gauntlet = (colour: string) => inked(colour, "M-3.2 26Q-4 19-7.5 12 0 14.5 6.5 13 3.6 19 3.2 26z");

const breeches = (colour: string) => [
  inked(colour, "M-5.8 42C-7 30-11.5 12-10-1-8-11 8-11 10-1 11.5 14 8 30 5.8 42"),
  shade("M-5.8 42C-7 30-11.5 12-10-1Q-4 18-2 42z"),
];

const wideBreeches = (colour: string) => [
  inked(colour, "M-5.8 42C-14 35-12 12-10-1-8-11 8-11 10-1 13 14 13 33 5.8 42"),
  shade("M-5.8 42C-14 35-12 12-10-1Q-6 24-1 42zM3 26l2 10 2-12z"),
];

const boot = (cloth: string, leather: string) => [
  inked(cloth, "M-5.8 12V0C-5-7.5 5.5-7.5 6 0L5 12z"),
  inked(leather, "M-4 44C-3.5 32-8.5 20-6.5 9L6.4 5Q4 26 3.8 44"),
  line("#fff3", 1.4, "M2.8 16 1.6 35"),
];

const bucketBoot = (cloth: string, leather: string) => [
  boot(cloth, leather),
  inked(TAN, "M-9.5 7Q0 6 10 2 9 11 6 18 0 17-7 20z"),
  shade("M-9.5 7-4 6.4-3 18.6-7 20z"),
];

const foot = (leather: string) => [
  inked(leather, "M-4-2Q-6 2-5.2 7H0L.5 5.6Q4 7 7 7H16.5Q18 4 12 2.8 6 1 3.8-3"),
  line(GOLD, 0.9, "M3.5 0-4.5 3h-3"),
];

const trunk = (build: Build, colour: string) => [inked(colour, build.outline), shade(build.shadow)];

const sash = ({ waist }: Build, colour: string, depth = 5) =>
  inked(colour, `M${-waist}-17q${waist} 3 ${2 * waist} 0l.8 ${depth}q${-waist} 3 ${-2 * waist - 1.6} 0z`);

const belt = (build: Build) => [sash(build, LEATHER), line(GOLD, 1.1, "M2-15.5h4.5v4.5H2z")];

export const COATS: Record<Look["coat"], (paint: Palette, build: Build) => Costume> = {
  doublet: ({ coat, dark, trim }, build) => ({
    trunk: () => [
      trunk(build, coat),
      inked(coat, `M${-build.waist}-13Q-16-4-17 5L-7 8-5 2-4 9H6L6.5 2 9 8 17 4Q15-5 ${build.waist}-13z`),
      line(trim, 1, "M-15.5 3.5-7.5 6M-3 7.4H5M9.5 6l6-2.6"),
      line(trim, 2, "M5-44q3 12 0 26", "0 4.2"),
      cord(LEATHER, 3.4, "M9-49Q2-28-9-16"),
      belt(build),
      inked(LINEN, "M-5-56Q1-52 7-56L13-48 10-44 7-45 4-50 1-44-3-45-6-43-9-46-13-47z"),
    ],
    upperArm: () => [puffedSleeve(coat), line(LINEN, 1.5, "M-3 3q-2 8-.5 16M3 3q2 8 .5 16")],
    forearm: () => [forearm(coat), gauntlet(BUFF)],
    thigh: () => [wideBreeches(dark), line(trim, 1.4, "M1 14v24", "0 4")],
    shin: () => bucketBoot(dark, LEATHER),
    foot: () => foot(LEATHER),
    glove: BUFF,
  }),
  "frock-coat": ({ coat, dark, trim }, build) => ({
    tails: [
      inked(dark, "M4-4C6 16 0 34-8 46L-24 40z"),
      inked(coat, "M-9-4C-16 8-24 24-34 36Q-26 44-15 45C-4 34 5 16 6-4z"),
      shade("M-9-4C-16 8-24 24-34 36l7 5Q-12 22-5-2zM-2 8Q-8 30-19 44l4 1Q-5 28-2 8z"),
      line(trim, 1, "M-31.5 36q7 6 16 7Q-1 27 3.5 4"),
    ],
    skirt: inked(coat, "M-9-8Q-15 12-15 30-6 32 1 27 9 10 9-8z"),
    trunk: () => [
      trunk(build, coat),
      inked(BUFF, `M1-52H8Q15-38 ${build.waist - 1}-16L11-3 6-6 1-2Q4-26 1-52z`),
      line(LEATHER, 1.5, "M7.5-33 6-9", "0 4.5"),
      inked(dark, "M-6-57 1-54Q5-40 3-24L-5-42-2-45-8-48z"),
      line(trim, 2.2, "M-1-27v16", "0 7"),
      inked(LINEN, "M0-57h7l1 5q5 4 2 12l-2-2-2 3q-4-6-3-12z"),
    ],
    upperArm: () => sleeve(coat),
    forearm: () => [
      forearm(coat),
      inked(LINEN, "M-3 21-6 28l4-1 2 1.5L2 27l3.5.5L3 21z"),
      inked(dark, "M-6.5 13H6L4.6 22H-5z"),
      line(trim, 1.1, "M-5.5 14.5H5"),
    ],
    thigh: () => breeches(BUFF),
    shin: () => [boot(BUFF, BLACK), inked(TAN, "M-6.8 8.5 6.6 5 5.6 13-7 15.5z")],
    foot: () => foot(BLACK),
    glove: LINEN,
  }),
  hussar: ({ coat, dark, trim }, build) => ({
    cape: [
      inked(dark, "M-12 6C-22 14-27 30-29 46l7 2Q-17 30-8 20z"),
      cord("#d9cdbd", 3.4, "M-29 46l6 2"),
      inked(dark, "M2-2C-12-4-20 10-23 32Q-12 40 2 38z"),
      line(trim, 1.1, "M-16 14l9 3M-18 20l10 3M-19.5 26l10 3"),
      cord("#d9cdbd", 4, "M0-2Q-9-4-13 4M-23 33Q-12 40 0 38"),
    ],
    trunk: () => [
      trunk(build, coat),
      line(
        trim,
        1.4,
        repeat(6, (n) => `M${-6 + n * 0.7} ${-45 + n * 4.8}q${9 - n} 2.5 ${19 - n * 1.7} 0`),
      ),
      sash(build, dark, 7),
      line(trim, 2, "M-4-15v5M1-14.5v5M6-15v5"),
      line(trim, 1, "M-10.5 1Q0 6 10.5 1"),
      inked(dark, "M-5-57.5Q1-55 6.5-57L7.5-52Q1-49.5-5.5-52z"),
      line(trim, 0.9, "M-4-56q5 2 10 .3"),
    ],
    upperArm: () => [sleeve(coat), line(trim, 1.8, "M-4.5-1Q0-6 4.5-1")],
    forearm: () => [forearm(coat), line(trim, 1, "M-3.5 13 0 6l3.5 7"), gauntlet(LINEN)],
    thigh: () => [breeches(dark), line(trim, 1.5, "M-1 4q2 18 1 37")],
    shin: () => [boot(dark, BLACK), line(trim, 1.2, "M-6 9.5Q0 10 6 5.5l1.5 7")],
    foot: () => foot(BLACK),
    glove: LINEN,
  }),
  cloak: ({ coat, dark, trim }, build) => ({
    cape: [
      inked(dark, "M4 0C10 30 8 60 2 84Q-10 78-24 86L-20 30z"),
      inked(coat, "M3-3C-14-5-20 12-26 32-31 50-38 64-50 74Q-40 82-31 79-24 90-12 86C-4 60 3 30 3-3z"),
      shade("M-13 12Q-24 56-40 79l9 0Q-18 50-13 12zM-6 20Q-10 60-20 87l8-1Q-4 56-6 20z"),
      line(trim, 1, "M-47 73.5q8 5.5 17 2.5 7 11 16.5 8"),
    ],
    trunk: () => [
      trunk(build, dark),
      inked(dark, `M${-build.waist}-13Q-15-2-15 9L2 11 5 0 8 10 16 6Q15-5 ${build.waist}-13z`),
      line(trim, 0.8, "M4-40l5 3-5 3 4.5 3-4.5 3 4 3-4 3"),
      belt(build),
      inked(coat, "M-8-60Q0-53 7-55L9-50Q-2-40-18-37-19-48-9-53z"),
      line("#2a10304d", 1.2, "M4-50q-8 4-17 4"),
      inked(GOLD, oval(6.5, -50.5, 2.4)),
    ],
    upperArm: () => sleeve(coat),
    forearm: () => [forearm(coat), gauntlet(BLACK)],
    thigh: () => breeches("#5b5160"),
    shin: () => [boot("#5b5160", BLACK), inked(BLACK, "M-7.5 3Q0 0 7-7 10 0 7 10L-7 13z")],
    foot: () => foot(BLACK),
    glove: BLACK,
  }),
  shirt: ({ coat, dark, skin }, build) => ({
    tails: [
      inked(dark, "M-8-3C-14 6-11 18-17 30l7-1C-6 18-8 8-5-1z"),
      inked(coat, "M-8-4C-19 2-18 14-29 21l7 4C-13 17-14 6-5 0z"),
    ],
    trunk: () => [
      trunk(build, LINEN),
      inked(dark, `M${-build.waist}-12Q-13-4-12.5 3 0 8 12.5 3 13-4 ${build.waist}-12z`),
      inked(coat, `M-4-54Q4-36 2-14H${-build.waist}Q-17-36-15-46-12-52-4-54z`),
      shade(build.shadow),
      inked(skin, "M-1-55h7l1.5 14z"),
      inked(LINEN, "M-4-57 4-47-3-48zM6-56l5 7-3.5 1z"),
      sash(build, coat, 8),
      line(dark, 0.8, "M-7-13q7 3 14-1"),
    ],
    upperArm: () => puffedSleeve(LINEN),
    forearm: () => [
      inked(skin, "M-2.8 27-4 12H4L2.8 27z"),
      inked(LINEN, "M-4 18C-11 14-7 4-5-1-3-6.5 3-6.5 5-1 7 6 8 14 4 18z"),
      shade("M-4 18C-11 14-7 4-5-1Q-4 10-1 18z"),
    ],
    thigh: () => wideBreeches(dark),
    shin: () => bucketBoot(dark, LEATHER),
    foot: () => foot(LEATHER),
    glove: skin,
  }),
};

/** A hand that closes on a grip at the origin. */
export const fist = (glove: string) => [
  inked(glove, "M-5-3Q-1-5.5 3-4 5.5-2 4.5 2 3 5.5-1 5-5 4-5-3z"),
  line("#2a103066", 0.6, "M-.5 1.5v3M2 1v3M-2-1.5l5 .5"),
];

export const openHand = (glove: string) =>
  group(
    "scale(1.1)",
    inked(glove, "M-2.8-4Q-4.5 1-3.5 5L-2 10q1.2 1 1.5-.5L1 10.5Q2.5 10 2 5L3 3l2.5 2.5Q7 5 6 3L2.8-4"),
  );
