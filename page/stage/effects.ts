// Sparks, smoke and dust, for a blow from the left. Each is a few drawings about the origin, which grow, drift and fade.

import { flat, glow, group, INK, line, oval, repeat, scatter } from "./ink.ts";
import { type Placement, sheet } from "./layers.ts";
import { along } from "./puppet.ts";

/** A drawing, and where it is at a share of the effect's time. */
export type Piece = { draw: () => Child; at: (share: number) => Placement };

function star(points: number, outer: number, inner: number) {
  const corner = (n: number) =>
    along([0, 0], (n * 180) / points + 12, n % 2 ? inner : outer * (0.7 + scatter(n) * 0.5));
  const corners = repeat(2 * points, (n) => `${corner(n)} `);
  return `M${corners}z`;
}

/** Lines that fly outward and sag. */
function streaks(count: number, reach: number, ...strokes: [string, number][]): Piece {
  const point = (n: number, out: number) =>
    along([0, 0], (n * 360) / count + scatter(n) * 30, reach * (0.6 + scatter(n + 9) * 0.6) * out);
  const path = () => repeat(count, (n) => `M${point(n, 0.62)} ${point(n, 1)}`);
  return {
    draw: () => strokes.map(([colour, width]) => line(colour, width, path())),
    at: (share) => ({ y: 14 * share ** 2, wide: 0.4 + 0.6 * Math.sqrt(share), opacity: 1 - share ** 2 }),
  };
}

const burst = (colour: string, size: number): Piece => ({
  draw: () => [
    line(INK, 2, star(8, size, size / 2.4)),
    flat(colour, star(8, size, size / 2.4)),
    flat("#fff8dc", star(8, size / 1.9, size / 5)),
  ],
  at: (share) => ({ wide: Math.max(0, 1 - share * share * 2.4) }),
});

/** A cloud at its largest. `puff` gives each puff's x, y and size. */
const cloud = (colour: string, count: number, puff: (n: number) => number[]): Piece => ({
  draw: () =>
    flat(
      colour,
      repeat(count, (n) => oval(puff(n)[0], puff(n)[1], puff(n)[2])),
    ),
  at: (share) => ({ y: -6 * share, wide: 0.4 + 0.6 * Math.sqrt(share), opacity: 1 - share }),
});

const GLINT: Piece = {
  draw: () => [glow("#fff2b0", 0, 0, 44), flat("#fff", star(4, 32, 4))],
  at: (share) => ({ wide: 1 - share, angle: share * 40 }),
};

const MUZZLE_FLASH: Piece = {
  draw: () => [
    glow("#ffd070", 16, 0, 50),
    group("translate(19) scale(1.5 .75)", flat("#ff9a32", star(7, 19, 8)), flat("#fff8dc", star(7, 11, 5))),
  ],
  at: (share) => ({ opacity: +(share < 0.22) }),
};

const BULLET: Piece = {
  draw: () => line("#fff6c8", 1.4, "M30 0h90"),
  at: (share) => ({ x: share * 500, opacity: +(share < 0.22) }),
};

const SMOKE = cloud("#f0ece4d9", 6, (n) => [14 + n * 13, (scatter(n) - 0.5) * 14 - n * 4, 9 + n * 1.6]);
const DUST = cloud("#e8dcc899", 9, (n) => [
  (n - 4.5 + scatter(n + 3)) * 24,
  -scatter(n) * 12,
  10 + scatter(n * 5) * 9,
]);

export const EFFECTS: Record<string, { ms: number; shake: number; pieces: Piece[] }> = {
  spark: { ms: 340, shake: 1.5, pieces: [GLINT, streaks(11, 48, ["#e07b1c", 3.2], ["#fff6c8", 1.6])] },
  hit: { ms: 380, shake: 5, pieces: [streaks(9, 54, ["#ff5a4a", 4]), burst("#e8332e", 27)] },
  scuffle: { ms: 300, shake: 2.5, pieces: [streaks(7, 38, ["#fff6dc", 3]), burst("#f6c453", 17)] },
  shot: { ms: 640, shake: 3, pieces: [SMOKE, BULLET, MUZZLE_FLASH] },
  thud: { ms: 420, shake: 4, pieces: [DUST] },
};

/** An effect's layers at any share of its time. */
export function makeEffect(name: string) {
  const pieces = EFFECTS[name].pieces.map(({ draw, at }) => ({ element: sheet(draw()), at }));
  return (share: number) => pieces.map(({ element, at }) => ({ element, ...at(share) }));
}
