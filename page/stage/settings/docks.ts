// The docks in fog: barrels and crates on the left, a lamp in the middle, the quay's edge on the right.

import { at, flat, glow, line, oval, repeat, scatter, wash } from "#stage/ink.ts";
import type { Setting } from "#stage/scenery.ts";
import {
  arch,
  band,
  barrel,
  box,
  cloud,
  cobble,
  lantern,
  moon,
  ship,
  solid,
  stars,
  strewn,
} from "./props.ts";

const [IRON, TIMBER] = ["#26222f", "#4d4450"];
const QUAY = 1030; // its width

function house(n: number) {
  const tall = 22 + scatter(n) * 30;
  return `M${n * 40 - 720}-70v${-tall}${n % 7 === 1 ? "h10l10-52 10 52h10" : "l14-13 8 7v-9h5v14l13 1"}V-70z`;
}

const crate = (x: number, y: number, size: number) => [
  solid("#9a7650", box(x, y - size, size, size)),
  line(
    "#24172144",
    0.8,
    repeat(4, (n) => `M${x} ${y - (size * (n + 1)) / 5}h${size}`),
  ),
  line("#6f5038", 5, `${box(x + 3, y - size + 3, size - 6, size - 6)}l${size - 6} ${size - 6}`),
];

const crane = () => [
  line(TIMBER, 9, "M0 0v-200M-22-166l150-40"),
  line(TIMBER, 5, "M0-104l70-86M-30 0 0-52 30 0"),
  line(IRON, 1.2, `M0-200l124-6v66m0 0-17 22m17-22 17 22M-18-166-8-74${oval(-8, -62, 13)}m0 0h26m-13-13v26`),
  solid(TIMBER, oval(124, -203, 6)),
  crate(106, -84, 36),
];

const warehouse = () => [
  solid("#4f4559", "M-720-24v-330h330v330z"),
  line(
    "#ffffff12",
    5,
    repeat(140, (n) => `M${scatter(n) * 312 - 716} ${(n % 40) * 8 - 346}h9`),
  ),
  solid("#302b3d", arch(-560, -24, 48, 140)),
  solid("#f4c672", box(-470, -186, 40, 44)),
  line(IRON, 2, "M-450-186v44M-470-164h40M-390-176h52m-52 18 20-18M-376-176v8M-346-176v8"),
  solid("#7d5a44", box(-382, -168, 42, 34)),
  line("#e3c48d", 1.8, "M-361-162v22m-6-18h12m-16 9q10 17 20 0"),
];

export const docks: Setting = {
  lively: [
    {
      motion: "drift",
      x: -45,
      y: -22,
      draw: () => [-420, -130, 190, 470].map((x) => glow("#a9c4cc", x, 0, 170, 15)),
    },
  ],
  haze: "#7fa0ae",
  far: () => [
    wash(["#141f3e", "#1f3558", "#3b6482", "#9dbfc2"], band(-440, -68)),
    stars(-150),
    moon(150, -168),
    cloud("#9dbfc255", 190, -146, 1.1),
    cloud("#9dbfc233", -180, -170, -1.5),
    flat("#58809a", repeat(36, house)),
    line(
      "#ffe2a0",
      2.4,
      strewn(50, -92, -74, () => "v1"),
    ),
    wash(["#7ea5b2", "#27485f", "#101d33", "#101d33"], band(-70, 160)),
    line(
      "#dcecff55",
      1,
      strewn(150, -66, 40, (size) => `h${8 + size * 22}`),
    ),
    line("#fdf8e2aa", 1.2, "M138-64h26M130-58h36M142-51h26M134-43h22M146-34h16"),
    ship("#2e4a66", "#7799ac", -150, -52, 1.5),
    ship("#476c88", "#86a8b8", 330, -62, 0.9),
    [-480, -190, 110, 420].map((x, n) => glow("#cfe4e4", x, -62 - (n % 2) * 12, 260, 26)),
  ],
  near: () => [
    warehouse(),
    at(214, -24, crane()),
    line(
      TIMBER,
      9,
      repeat(5, (n) => `M${n * 104 - 364}-24v-26`),
    ),
    line("#3a3545", 1.8, `M-364-46${"q52 24 104 0".repeat(4)}`),
    wash(["#7b8594", "#4a5068", "#262a40"], "M-720-26H322L356 16V160H-720z"),
    flat(
      "#ffffff1c",
      repeat(330, (n) => cobble(n, QUAY)),
    ),
    flat(
      "#14142826",
      repeat(200, (n) => cobble(n + 400, QUAY)),
    ),
    solid("#99a0a8", "M304-27h19L358 16H334z"),
    solid("#454a60", box(334, 16, 24, 144)),
    line("#24172166", 1, "M311-17h20M321-3h21"),
    line(TIMBER, 10, "M365 160V-8M490 50V2"),
    line("#c9ac7c", 1.8, "M360 0l10 2M360 4l10 2M370 4q56 34 115 8l10 2M485 16l10 2"),
    line("#dcecff55", 1, oval(490, 54, 16, 3)),
    glow("#ffd98a", 0, -6, 190, 26),
    wash(["#ffe2a044", "#ffe2a000"], "M-8-160H8L120-10H-120z"),
    flat(IRON, "M-10-20l3-8 2-26 3-4v-96h4v96l3 4 2 26 3 8z"),
    line(IRON, 2, "M-14-146h28M-5-56H5M0-132q-12-4-9-14M0-132q12-4 9-14"),
    lantern(0, -167),
    crate(-440, -14, 62),
    crate(-424, -76, 46),
    crate(-500, -10, 50),
    barrel(-356, -16),
    barrel(-316, -20),
    barrel(-338, -67),
    barrel(-384, 6),
  ],
};
