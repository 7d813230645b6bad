// Faces, hair and hats. They look to the right, and the base of the neck is at the origin.

import type { Palette } from "./costumes.ts";
import { flat, GOLD, INK, inked, LINEN, line, oval, shade } from "./ink.ts";

const FELT = "#352b3a";
const BROW = "M5-19.4q3-.6 5.8 1.2";

const FACES: Record<Look["figure"], (paint: Palette) => Child> = {
  man: ({ skin }) => [
    inked(
      skin,
      "M-8-15C-9-29 10-30 11.2-20L11.3-17.4 15-11.8 11.8-10.5 12.2-8.6 11.4-7.4Q13-3 9.4-2.6 2-3-1.5-8-7-9-8-15z",
    ),
    shade("M-1.5-8 0-12q3 5 8 5.5l3.4-.5Q13-3 9.4-2.6 2-3-1.5-8z"),
    line(INK, 1.5, BROW),
    line(INK, 0.7, "M11.6-8.2q-2 .3-3.4-.7"),
  ],
  woman: ({ skin }) => [
    inked(
      skin,
      "M-8-15C-9-29 10-29 11-20Q10.6-17 11.4-15.6L13.6-12.2 11.4-10.8Q12-8 10.8-6.8 11-3.6 8.2-3.6 2-4.6-1-9-7-9-8-15z",
    ),
    flat("#e0505048", oval(5.6, -11.4, 2.8, 2)),
    flat("#b8233a", "M8.4-8.8l3.6-1-.5 1.2.3 1q-2 .6-3.4-1.2z"),
    line(INK, 0.8, "M4.8-19.6q3-1.4 5.4.6M4.6-17.4q2.4 0 5 .6"),
    line(GOLD, 0.9, oval(-0.6, -9, 1.5, 2)),
  ],
  plain: ({ skin }) => [
    inked(
      skin,
      "M-8-15C-9-29 10-30 11-20L11.2-16.8 14.2-12 11.6-10.6Q12-8.4 11.2-7 11.8-3.2 8.8-3.2 2-4-1-8.5-7-9-8-15z",
    ),
    flat("#e0505030", oval(5.4, -11.4, 2.8, 2)),
    line(INK, 1.1, BROW),
    line(INK, 0.7, "M11.4-8.3q-2 .3-3.2-.8"),
  ],
};

const CROP =
  "M11.5-22Q14-28 7-29.5C-3-32-12-26-10.5-16Q-11-11-8-7.5L-4-8.5Q-2-12-2.5-16L1-16.5 1.5-12.5 3-13Q4-18 3-21.5 7-23.5 11.5-22z";
const SHEEN = "M-7-21q3-6 11-6M-6-16q0-4 4-7";

export const HAIR: Record<Look["hair"], (paint: Palette) => Child> = {
  short: ({ hair }) => [inked(hair, CROP), line("#fff3", 0.9, SHEEN)],
  long: ({ hair }) => [
    inked(
      hair,
      "M11.5-22Q12-29 3-29.5C-8-30-12-23-13-16-14-10-19-9-23-10Q-22-5-18-4-21 0-25 0-20 5-14 3-15 7-18 9C-8 10-2 3-2-5Q-3-12 0-15 3-17 3.5-21.5 7-23.5 11.5-22z",
    ),
    line("#fff3", 0.9, "M3-27C-9-26-8-12-16-7M-4-18C-7-10-5-2-12 2"),
  ],
  bun: ({ hair, trim }) => [
    inked(hair, oval(-12.5, -16, 5.8)),
    inked(hair, "M11.4-21Q11-29 2-29C-8-29-11-21-9-14Q-8-10-4-9-2-12-2-15.5 4-17 6-22.5 9-22.5 11.4-21z"),
    line("#fff3", 0.9, "M3-26q-8 1-10 8M-15-18q2-2 4-1"),
    line(trim, 1.6, "M-10-21q2.5 5 1 10"),
    line(hair, 1.1, "M1.5-17q-1.5 4 1 6.5"),
  ],
  bald: ({ hair }) => [
    flat(hair, "M-8.4-18q3 1 6 .5L-3-9q-5-2-5.4-9z"),
    line("#fff7", 1.3, "M0-24q4-1.5 7 .5"),
  ],
  moustache: ({ hair }) => [
    inked(hair, CROP),
    line("#fff3", 0.9, SHEEN),
    inked(
      hair,
      "M12.4-10.8Q9-11.5 7-9.8 4.5-9 3.5-12 2.5-7 7-7.3 10-7.5 12.4-9 16-8 17-11.5 15-10 12.4-10.8zM9-5.5h3q1.5 3 .5 6-3.5-2-3.5-6z",
    ),
  ],
};

export const HATS: Record<Look["hat"], (paint: Palette) => Child> = {
  none: () => [],
  plumed: ({ dark, trim }) => [
    inked(dark, "M-10-22Q-12-33-6-36 0-38.5 6-37 10-33 10.5-24z"),
    line(trim, 2, "M-9.5-26q9-3 19-1.5"),
    inked(
      LINEN,
      "M6-28C7-44-12-49-26-41-34-36-38-27-35-18Q-33-23-31-25L-30-21Q-28-28-24-30L-24-26Q-20-32-15-32L-16-28Q-6-35 6-28z",
    ),
    line("#b9a68c", 0.8, "M4-31C-4-42-24-42-33-26M-8-38l-6 3M-16-38l-6 4M-10-38l-5-4"),
    inked(dark, "M-22-16Q-12-26 3-25.5 15-25 24-31 23-22 8-21-8-22-22-16z"),
    line(trim, 0.7, "M-19-17.5Q-7-23 8-22q12-1 15-7"),
  ],
  tricorne: ({ coat }) => [
    inked(FELT, "M-8-26Q-7-37 2-36.5 10-36 11-26z"),
    inked(FELT, "M-19-26Q-12-27-7-35 1-28 10-29.5 17-30 22-25 14-20 3-21.5-11-17-19-26z"),
    line(GOLD, 1.3, "M-17.5-25.5Q-11-27-7-33.5 1-27 10-28.4q7-.6 10.5 3"),
    inked(coat, oval(-6, -26, 3)),
    flat(LINEN, oval(-6, -26, 1.2)),
  ],
  shako: ({ coat }) => [
    inked(LINEN, "M6-40C1-46 3-54 2-58 10-54 12-46 9-40z"),
    inked(FELT, "M-9-19-12-40Q0-44 12-41.5L11-22z"),
    flat(coat, "M-11.4-39.6Q0-43.4 11.5-41l-.2 4Q0-39-11-36z"),
    line(GOLD, 1.1, "M-10.5-34Q0-23 10.5-35M0-21Q1-9 7-4"),
    inked(GOLD, oval(7.5, -40, 2.4) + oval(8, -28.5, 2.2, 3)),
    inked(INK, "M2-21.5 11-23q6 1 8 4-9-2-17-2.5z"),
  ],
  "top-hat": ({ coat }) => [
    inked(FELT, "M-9-22Q-8-33-12-43-1-47 10-45 8-34 10-24z"),
    flat(coat, "M-8.5-23v-5l17.5-2 .5 5z"),
    line("#fff3", 2, "M5.5-42q-1 5-.5 10"),
    inked(FELT, "M-16-21Q0-27 17-24.5 17-21 12-21.5 0-23-11-18.5-15-18-16-21z"),
  ],
  cap: ({ dark }) => [
    inked(dark, "M-10-18C-19-24-10-33 1-33 10-33 17-29 12-23z"),
    line("#fff3", 0.9, "M0-32q-7 3-8 9M2-32q4 3 4 7"),
    inked(FELT, "M-10-17.5V-20L11-24.5q6 1 9 4.5-6-1.5-12-1z"),
  ],
};

export function head(look: Look, paint: Palette) {
  return [
    inked(paint.skin, "M-4 4-3.5-10H4.5L5 4z"),
    shade("M-4 0-3.5-10H4.5L4.8-1 0-4z"),
    FACES[look.figure](paint),
    inked(paint.skin, "M1-15.5c-3.5-3-4.5 4.5-.5 4.5"),
    HAIR[look.hair](paint),
    HATS[look.hat](paint),
  ];
}

/** Drawn about its own centre, so that it can be shut. */
export const eye = () => [flat("#fff", oval(0, 0, 2, 1.4)), flat(INK, oval(0.7, 0, 1.2, 1.5))];

/** Drawn about its own centre, so that it can be opened. */
export const mouth = () => flat("#5a1420", oval(0, 0, 1.7, 1.9));
