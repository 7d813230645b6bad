// Sparks, smoke and dust. Each is drawn about the origin, as it is at a share of its time, for a blow from the left.

import { flat, glow, group, INK, line, oval, repeat, scatter } from "./ink.js";
import { along } from "./puppet.js";

/** @param {number} points @param {number} outer @param {number} inner */
function star(points, outer, inner) {
  const corner = (/** @type {number} */ n) =>
    along([0, 0], (n * 180) / points + 12, n % 2 ? inner : outer * (0.7 + scatter(n) * 0.5));
  return `M${repeat(2 * points, (n) => `${corner(n)} `)}z`;
}

/** Streaks that fly outward and sag. @param {number} count @param {number} reach @param {number} share */
function streaks(count, reach, share) {
  const point = (/** @type {number} */ n, /** @type {number} */ out) =>
    along(
      [0, 14 * out * out],
      (n * 360) / count + scatter(n) * 30,
      reach * (0.6 + scatter(n + 9) * 0.6) * out,
    );
  return repeat(count, (n) => `M${point(n, 0.15 + share * 0.85)} ${point(n, 0.4 + Math.sqrt(share) * 0.6)}`);
}

/** @param {number} count @param {(n: number) => number[]} puff its x, y and size */
const puffs = (count, puff) => repeat(count, (n) => oval(puff(n)[0], puff(n)[1], puff(n)[2]));

/** @param {string} colour @param {number} size @param {number} share */
const burst = (colour, size, share) =>
  group(
    `scale(${Math.max(0, 1 - share * share * 2.4)})`,
    line(INK, 2, star(8, size, size / 2.4)),
    flat(colour, star(8, size, size / 2.4)),
    flat("#fff8dc", star(8, size / 1.9, size / 5)),
  );

/** @type {Record<string, {ms: number, shake: number, draw: (share: number) => Child}>} */
export const EFFECTS = {
  spark: {
    ms: 340,
    shake: 1.5,
    draw: (share) => [
      group(
        `scale(${1 - share}) rotate(${share * 40})`,
        glow("#fff2b0", 0, 0, 44),
        flat("#fff", star(4, 32, 4)),
      ),
      line("#e07b1c", 3.2 * (1 - share), streaks(11, 48, share)),
      line("#fff6c8", 1.6 * (1 - share), streaks(11, 48, share)),
    ],
  },
  hit: {
    ms: 380,
    shake: 5,
    draw: (share) => [line("#ff5a4a", 4 * (1 - share), streaks(9, 54, share)), burst("#e8332e", 27, share)],
  },
  scuffle: {
    ms: 300,
    shake: 2.5,
    draw: (share) => [line("#fff6dc", 3 * (1 - share), streaks(7, 38, share)), burst("#f6c453", 17, share)],
  },
  shot: {
    ms: 640,
    shake: 3,
    draw: (share) => [
      flat(
        `rgb(240 236 228 / ${0.85 * (1 - share)})`,
        puffs(6, (n) => [
          8 + n * (4 + 9 * Math.sqrt(share)),
          (scatter(n) - 0.5) * 12 - share * n * 5,
          3 + n + share * 10,
        ]),
      ),
      share < 0.22 && [
        line("#fff6c8", 1.4, `M${30 + share * 500} 0h90`),
        glow("#ffd070", 16, 0, 50),
        group(
          "translate(19) scale(1.5 .75)",
          flat("#ff9a32", star(7, 19, 8)),
          flat("#fff8dc", star(7, 11, 5)),
        ),
      ],
    ],
  },
  thud: {
    ms: 420,
    shake: 4,
    draw: (share) =>
      flat(
        `rgb(232 220 200 / ${0.6 * (1 - share)})`,
        puffs(9, (n) => [
          (n - 4.5 + scatter(n + 3)) * (12 + 12 * Math.sqrt(share)),
          -scatter(n) * 18 * share,
          3 + scatter(n * 5) * 8 + share * 9,
        ]),
      ),
  },
};
