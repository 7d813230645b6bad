// A ballroom: the supper table on the left, the chandelier in the middle, tall windows on the right.

import { at, flat, glow, group, line, oval, repeat, wash } from "#stage/ink.ts";
import type { Setting } from "#stage/scenery.ts";
import { arch, band, box, candle, moon, solid, stars } from "./props.ts";

const [GILT, CREAM, VELVET] = ["#d2a24c", "#f1e2c4", "#96344a"];
const WINDOWS = [260, 390, 520, 650];
const MIRRORS = [-650, -520, -390, -260, -130, 0, 130];

const mirror = (x: number) => [
  wash(["#8fb0ac", "#c4d6c6", "#e9e2c0"], arch(x, -72, 34, 128)),
  flat("#ffffff38", `M${x - 34}-110l68-56v16l-68 56zM${x - 34}-88l68-56v5l-68 56z`),
  line(GILT, 4, arch(x, -72, 35, 129)),
  line(GILT, 2.4, `M${x - 22}-200q8-14 16-5 6-16 12 0 8-9 16 5`),
];

const tallWindow = (x: number) => [
  line(CREAM, 2, `M${x}-34v-196`),
  line(
    CREAM,
    2,
    repeat(5, (n) => `M${x - 38} ${-64 - n * 32}h76`),
  ),
  line(CREAM, 5, arch(x, -34, 38, 196)),
  [1, -1].map((side) =>
    group(
      `translate(${x}) scale(${side} 1)`,
      solid(VELVET, "M-52-240H0Q-8-150-42-104-32-70-32-26H-52z"),
      line("#24172138", 2, "M-16-236q-4 80-29 130M-34-236q0 80-13 130M-45-98q5 40 3 70"),
      line(GILT, 3, "M-52-106q6 6 12 2"),
    ),
  ),
];

const pilaster = (x: number) => [
  flat(CREAM, box(x - 9, -236, 18, 212)),
  line("#b99c7477", 1, `M${x - 4}-216v150M${x}-216v150M${x + 4}-216v150`),
  flat(GILT, `M${x - 14}-236h28l-5 14h-18z${box(x - 11, -62, 22, 4)}`),
];

const chandelier = () => [
  glow("#fff2c0", 0, -6, 150, 100),
  line("#a87a2c", 2, "M0 14V-270"),
  line(
    "#a87a2c",
    2,
    repeat(
      3,
      (n) =>
        `M${-18 - n * 17} ${-n * 2}q2 ${12 + n * 4} ${18 + n * 17} ${6 + n * 2}q${16 + n * 17} ${6 + n * 2} ${18 + n * 17} ${-6 - n * 2}`,
    ),
  ),
  line("#fff", 1.8, "M-52-2Q-20-10 0-46 20-10 52-2M-52 0Q-30 30 0 24 30 30 52 0M-35 2Q0 36 35 2", "0 3.6"),
  solid(GILT, "M0-12q9 12 3 20l3 6-6 8-6-8 3-6q-6-8 3-20z"),
  flat(
    "#fff",
    repeat(7, (n) => `M${n * 17.3 - 52} ${28 - Math.abs(n - 3) * 7}l2.4 5-2.4 4-2.4-4z`),
  ),
  [-52, -35, -18, 18, 35, 52].map((x) => candle(x, -Math.abs(x) / 13)),
];

const supper = () => [
  solid("#fbf3e1", "M-110-56H110l5 54Q0 4-115-2z"),
  line(
    "#b99c7466",
    1.4,
    repeat(9, (n) => `M${n * 25 - 100}-36v33`),
  ),
  line(VELVET, 4, `M-110-53${"q27.5 24 55 0".repeat(4)}`),
  solid("#d9485c", "M72-60l3-17q3-5 6-1 4-6 8 0 3-4 6 1l3 17z"),
  solid("#f3c9cf", "M-52-60v-14h6v-12h6v-11h14v11h6v12h6v14z"),
  line("#fff", 2.4, "M-51-73h36M-45-85h24M-39-96h12", "0 4"),
  solid("#c9ced8", "M66-57l-2-3h42l-2 3zM-58-57l-2-3h54l-2 3zM-92-57l5-6q-14-4-14-14h36q0 10-14 14l5 6z"),
  flat("#e8963a", oval(-92, -81, 5) + oval(-74, -81, 5) + oval(-83, -85, 6)),
  solid("#3d6b4c", "M4-57v-18l3-5v-8h3v8l3 5v18z"),
  line(
    "#fff",
    1.1,
    repeat(2, (n) => `M${48 + n * 10}-57v-7q-4-1-4-8h8q0 7-4 8`),
  ),
  glow("#fff2c0", 30, -106, 44),
  line("#a87a2c", 2.2, "M24-57h12m-6 0v-42m-13 5q13 20 26 0"),
  [candle(17, -94), candle(30, -99), candle(43, -94)],
];

/** The floor's dark tiles, which widen towards the viewer. */
function tile(n: number) {
  const [row, column] = [n % 8, Math.floor(n / 8) * 2 - 18 + (n % 2)];
  const corner = (across: number, down: number) => {
    const depth = (row + down) * 8 + (row + down) ** 2 * 1.5;
    return `${(column + across) * (40 + depth * 0.3)} ${depth - 24}`;
  };
  return `M${corner(0, 0)} ${corner(1, 0)} ${corner(1, 1)} ${corner(0, 1)}z`;
}

export const ballroom: Setting = {
  lively: [{ motion: "swing", x: 0, y: -440, draw: () => at(0, 262, chandelier()) }],
  haze: "#24484c",
  far: () => [
    wash(["#141c44", "#27407c", "#6f8fbd"], band(-440, 0)),
    stars(-90),
    moon(300, -160),
    flat(
      "#1c2c50",
      repeat(26, (n) => oval(n * 30 - 40, -40, 13 + (n % 2) * 12, 62 - (n % 3) * 14)),
    ),
  ],
  near: () => [
    wash(
      ["#4d6f6c", "#6f948a", "#a9bfa4"],
      band(-440, -24) + WINDOWS.map((x) => `M${x + 38}-34v-158a38 38 0 0 0-76 0v158z`).join(""),
    ),
    flat("#e2d0ac", box(-720, -60, 915, 36)),
    line("#b99c74", 1.2, MIRRORS.map((x) => box(x - 46, -52, 92, 20)).join("")),
    MIRRORS.map(mirror),
    [...MIRRORS, ...WINDOWS].map((x) => pilaster(x + 65)),
    WINDOWS.map(tallWindow),
    flat(CREAM, band(-256, -236)),
    line(GILT, 3, "M-720-238H720M-720-256H720"),
    line(GILT, 2.4, `M-715-280${"q65 30 130 0".repeat(11)}`, "0 4"),
    wash(["#e6cfa4", "#b98e66", "#7a5648"], band(-24, 160)),
    flat("#7a4a4066", repeat(144, tile)),
    line("#8a6a4c", 1.5, "M-720-24H720"),
    glow("#fff2c0", 0, -6, 190, 22),
    at(-428, -6, supper()),
  ],
};
