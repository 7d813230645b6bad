// A ship's deck at sunset: the wheel on the left, the mast in the middle, the rail on the right.

import { at, flat, glow, group, line, oval, repeat, scatter, wash } from "#stage/ink.ts";
import type { Setting } from "#stage/scenery.ts";
import { arch, band, barrel, box, cloud, lantern, ship, solid, strewn } from "./props.ts";

const [OAK, DARK, PALE, ROPE] = ["#8a5a3c", "#5a382f", "#c08b55", "#5c3d3c"];

/** Shrouds, with the ratlines across them. `x` is where they come down. */
function rigging(x: number, top: number) {
  const across = (n: number) =>
    `M${x + ((top - x) * n) / 24 - 33 * (1 - n / 24)} ${-74 - n * 15}h${66 * (1 - n / 24)}`;
  return [
    line(
      ROPE,
      1.4,
      repeat(4, (n) => `M${x - 33 + n * 22}-74L${top}-434`),
    ),
    line(ROPE, 0.7, repeat(23, across)),
    line(DARK, 7, `M${x - 33}-80h67`, "0 22"),
  ];
}

const wheel = () => [
  solid(DARK, "M-9 0h18l9 72h-36z"),
  line(DARK, 5, oval(0, 0, 31)),
  [0, 45, 90, 135].map((turn) =>
    group(`rotate(${turn + 12})`, line(DARK, 5.5, "M-46 0h9M37 0h9"), line(PALE, 3, "M-46 0h92")),
  ),
  line(DARK, 8, oval(0, 0, 31)),
  line(PALE, 5, oval(0, 0, 31)),
  solid("#eebd55", oval(0, 0, 7)),
];

const mast = () => [
  solid(OAK, "M-12-18-8-440H8l4 422q-12 4-24 0z"),
  flat("#24172138", "M-12-18-8-440h6l-2 424z"),
  line(
    "#d8b67e",
    2,
    repeat(12, (n) => `M-11 ${-60 - (n % 3) * 3 - Math.floor(n / 3) * 52}q11 3 22 0`),
  ),
  solid("#f6dfba", "M-150-330H150Q176-250 146-178 0-228-146-178-128-250-150-330z"),
  flat("#b9735a33", "M-150-330h40q22 70 10 139l-46 13q18-72-4-152z"),
  line(
    "#b9735a66",
    0.8,
    repeat(7, (n) => `M${n * 38 - 114}-330q16 70 6 ${127 + (n - 3) ** 2 * 1.5}`),
  ),
  line(DARK, 6, "M-166-330H166"),
  line(ROPE, 1.1, "M-146-178Q-220-110-290-74M146-178Q220-110 290-74"),
];

const cannon = () => [
  solid("#3c3947", "M-34-34 30-37v12L-32-18q-9-7-2-16zM28-39h6v16h-6z"),
  line("#fff3", 1.5, "M-28-31 26-34"),
  solid("#7d3a32", "M-34-6v-12h12v-5h12v-5H8v22z"),
  solid(DARK, oval(-24, -5, 7) + oval(2, -5, 7)),
];

const spray = () => [
  glow("#e8f6f4", 24, -14, 60, 44),
  flat(
    "#e8f6f4cc",
    repeat(60, (n) => {
      const height = scatter(n) ** 1.6;
      return oval(
        scatter(n * 3) * (58 - height * 20) + 4 - height * 22,
        -height * 104,
        1 + (1 - height) ** 3 * 8,
      );
    }),
  ),
];

export const deck: Setting = {
  lively: [{ motion: "surge", x: 376, y: 36, draw: spray }],
  haze: "#e9a980",
  far: () => [
    wash(["#3a4684", "#55609c", "#9a7aa8", "#ee9c86", "#ffdc9a"], band(-440, -92)),
    glow("#fff3c4", 96, -104, 170, 120),
    flat("#fff6d6", oval(96, -104, 24)),
    [-560, -230, 250, 560].map((x, n) => [
      cloud("#fbc4a0", x, -158 - (n % 2) * 20, 1.4),
      cloud("#a9789c", x + 40, -150 - (n % 2) * 20, -0.9),
    ]),
    cloud("#ffe6b8", 40, -112, -0.7),
    wash(["#5f95a4", "#2c6480", "#1c4266", "#16304f"], band(-93, 160)),
    line("#ffe6b0", 1.2, "M70-90h54M80-86h30M64-82h26m10 0h30M78-77h40"),
    line(
      "#cfeaea99",
      1.2,
      strewn(170, -86, 40, (size) => `q${6 + size * 6}-1 ${9 + size * 9}-5q3 5 12 5`),
    ),
    ship("#6b5580", "#f9dcc0", -190, -91, 0.55),
    line("#5a4668", 1, "M190-168q5-4 8 1 4-5 9-2M216-182q4-3 6 1 3-4 7-2"),
  ],
  near: () => [
    rigging(-190, -10),
    rigging(190, 10),
    wash(["#c9975f", "#9a6540", "#5a382f"], "M-720-26H326L372 30V160H-720z"),
    line(
      "#5a382f66",
      0.9,
      repeat(9, (n) => `M-720 ${n * n * 0.7 + n * 6 - 21}H${Math.min(330 + n * 8, 372)}`),
    ),
    line(
      "#5a382f44",
      0.9,
      repeat(60, (n) => `M${scatter(n) * 1030 - 720} ${(n % 6) ** 2 * 0.7 + (n % 6) * 6 - 21}l2 7`),
    ),
    solid(DARK, box(-720, -44, 1046, 18)),
    line(
      DARK,
      4,
      repeat(58, (n) => `M${n * 18 - 712}-44v-26`),
    ),
    line(
      DARK,
      7,
      repeat(58, (n) => `M${n * 18 - 712}-53v2`),
    ),
    solid(OAK, box(-720, -75, 1046, 7)),
    line("#ffd9a0", 1.2, "M-720-75H326"),
    solid(DARK, "M326-44 372 10V160L326-26z"),
    line(
      DARK,
      6,
      repeat(5, (n) => `M${328 + n * 11} ${-34 + n * 13}v-38`),
    ),
    line(DARK, 10, "M324-74 376-18"),
    line(PALE, 6, "M324-75 376-19"),
    solid("#74463a", box(-720, -196, 290, 172)),
    line(
      "#24172144",
      1,
      repeat(13, (n) => `M-720 ${n * 13 - 190}h290`),
    ),
    solid(PALE, box(-720, -202, 300, 9) + box(-440, -193, 10, 169)),
    solid("#ffd98a", arch(-490, -96, 17, 54) + arch(-560, -96, 17, 54)),
    line(DARK, 2, "M-490-96v-54M-560-96v-54M-577-122h104"),
    lantern(-410, -168),
    mast(),
    at(-352, -90, wheel()),
    at(-96, -18, cannon()),
    barrel(262, -18),
    line("#e3c48d", 2.4, oval(60, -16, 17, 3.5) + oval(60, -19, 14, 3) + oval(60, -22, 10, 2)),
  ],
};
