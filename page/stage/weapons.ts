// Weapons. They point to the right, and the grip is at the origin.

import { cord, flat, GOLD, inked, line, oval, STEEL } from "./ink.ts";

const WOOD = "#83532f";

export const BLADES: Record<Look["blade"], { length: number; draw: () => Child }> = {
  rapier: {
    length: 86,
    draw: () => [
      line("#241721c0", 1.6, "M8-1.8 78-.8 86 0 78 .8 8 1.8"),
      flat(STEEL, "M8-1.8 78-.8 87 0 78 .8 8 1.8z"),
      cord(GOLD, 1.1, "M-8 0H5M3-10q3 1 2 10t2 11M5 3Q0 11-7 3"),
      inked(GOLD, `M6-6.5Q13-5 13 0T6 6.5z${oval(-8.5, 0, 2.2)}`),
    ],
  },
  sabre: {
    length: 80,
    draw: () => [
      inked(STEEL, "M6-1.8Q46 4 81-4 72 3 52 4.6 28 5.5 6 2.2z"),
      line("#8fa3b8", 0.8, "M10 .2Q36 3.6 60 1.6"),
      cord(GOLD, 1.7, "M-8 0H5M5-6.5Q7 0 6 5 0 11-8 1"),
      line(GOLD, 1.2, "M-7 3q-3 4-2 9"),
    ],
  },
  cudgel: {
    length: 60,
    draw: () => [
      inked(WOOD, "M-10-2 24-2.8 33-4l2-2.5 3 2L54-6.5Q62-6 62 0T54 6L44 5l-2 2-3-2.5L22 2.6-10 2z"),
      line("#c08d56", 1.1, "M10-1 30-1.6M40-2.4l14-1.4"),
      line("#3f2718", 0.8, "M28 1.5l10 .5M48 1.5q3 2 6 0"),
    ],
  },
};

export const MUZZLE = [38, -7];

export const pistol = () => [
  inked("#c3ccd6", "M4-9.5H38v5H4z"),
  inked(WOOD, "M-8 6Q-7-5 3-7L8-5H29Q28-2 24-2H8Q0-1-2 8z"),
  cord(GOLD, 0.9, "M4-7 1-11l3-1M5-1q2 5 6-1"),
  inked(GOLD, oval(-5.2, 7, 3.4, 2.4)),
];
