// A street by night: a waiting carriage on the left, a fountain in the square, locked gates on the right.

import { at, flat, glow, line, oval, repeat, scatter, wash } from "#stage/ink.ts";
import type { Setting } from "#stage/scenery.ts";
import { arch, band, box, cloud, cobble, lantern, moon, solid, stars, strewn } from "./props.ts";

const [IRON, STONE, LIT] = ["#1f1c2e", "#8d8aa4", "#f4c672"];

const roof = (n: number) => `M${n * 48 - 720}-24v${-62 - scatter(n) * 26}l10-16h8v-10h6v10h14l10 16V-24z`;

const cathedral = () => [
  flat("#34366a", "M-58 0v-138l14-46 14 46v26l30-26 30 26v-26l14-46 14 46V0z"),
  flat("#f4c67299", oval(0, -104, 9) + arch(-44, -112, 3, 16) + arch(44, -112, 3, 16)),
];

const casement = (x: number, y: number, isLit: boolean) => [
  isLit && glow(LIT, x, y - 20, 44),
  solid(isLit ? LIT : "#2b3050", box(x - 11, y - 38, 22, 38)),
  line(IRON, 1.2, `M${x} ${y}v-38m-11 14h22`),
  solid("#3f5a62", box(x - 21, y - 38, 9, 38) + box(x + 12, y - 38, 9, 38)),
];

/** From its left corner, 170 wide. */
const house = (x: number, colour: string) => [
  solid(colour, `M${x}-24v-300l85-60 85 60v300z`),
  flat("#24172130", box(x, -44, 170, 20) + box(x, -126, 170, 6)),
  line(
    "#ffffff14",
    4,
    repeat(30, (n) => `M${x + scatter(n + x) * 150 + 4} ${-52 - (n % 15) * 14}h11`),
  ),
  [-146, -222, -288].map((y) =>
    [42, 128].map((along) => casement(x + along, y, scatter(x + y + along) > 0.55)),
  ),
  casement(x + 128, -62, scatter(x) > 0.5),
  solid("#3a2a30", arch(x + 46, -24, 22, 82)),
  line(STONE, 3, arch(x + 46, -24, 24, 85)),
];

const balcony = (x: number) => [
  line(IRON, 1.4, `${repeat(9, (n) => `M${x - 32 + n * 8}-144v-20`)}M${x - 34}-164h68`),
  solid(STONE, `M${x - 36}-144h72l-8 9h-56z`),
  flat(
    "#3d6b4c",
    repeat(7, (n) => oval(x - 28 + n * 9, -164 + scatter(n) * 6, 6, 4)),
  ),
  flat(
    "#d9485c",
    repeat(7, (n) => oval(x - 27 + n * 9, -167 + scatter(n + 9) * 8, 1.8)),
  ),
];

const fountain = () => [
  line("#cfe4f4aa", 1.6, "M0-92q-14-16-22 22M0-92q14-16 22 22M-26-66q-12 8-12 42M26-66q12 8 12 42", "5 3"),
  solid(STONE, "M-9-22q7-14 4-34-20-2-23-12h25v-18l3-8 3 8v18h25q-3 10-23 12-3 20 4 34z"),
  solid("#77748f", "M-58 0v-20h-4v-6H62v6h-4V0z"),
  line("#24172155", 1, "M-58-20H58M-30-20V0M0-20V0M30-20V0"),
];

const wheel = (x: number, size: number) => [
  line(
    "#a8483a",
    1.4,
    repeat(6, (n) => {
      const [dx, dy] = [Math.cos((n * Math.PI) / 6) * size, Math.sin((n * Math.PI) / 6) * size];
      return `M${x - dx} ${-size - dy}l${2 * dx} ${2 * dy}`;
    }),
  ),
  line(IRON, 3.4, oval(x, -size, size)),
  flat("#d2a24c", oval(x, -size, 3.5)),
];

const carriage = () => [
  line(IRON, 3, "M-70-34H64M-70-34-170-48M-52-84h-30v-8h26l4-14"),
  solid("#2e2438", "M-52-124H56q8 52-8 76-10 14-46 14t-46-14q-16-24-8-76z"),
  solid(IRON, "M-58-123q60-16 120 0v4H-58z"),
  solid("#6b2436", "M-18-114h40v66q-20 6-40 0z"),
  solid(LIT, box(-12, -108, 28, 26)),
  solid("#3a3f62", box(-44, -108, 20, 26) + box(28, -108, 20, 26)),
  flat("#d2a24c", "M-3-72H7v7l-5 5-5-5z"),
  [wheel(-56, 24), wheel(50, 33)],
];

const gatepost = (x: number) => [
  solid("#77748f", box(x - 13, -150, 26, 150)),
  line(
    "#24172155",
    1,
    repeat(7, (n) => `M${x - 13} ${-19 - n * 19}h26`),
  ),
  solid(STONE, box(x - 17, -157, 34, 8) + oval(x, -168, 11)),
];

const gates = () => [
  solid("#5a5876", box(84, -112, 300, 112)),
  flat(
    "#24404a",
    repeat(14, (n) => oval(100 + n * 21, -110 + scatter(n) * 16, 17, 12)),
  ),
  line(
    IRON,
    2,
    repeat(13, (n) => `M${n * 10 - 60} 0v${Math.abs(n - 6) * 4.5 - 160}l-2.5 5h5l-2.5-5`),
  ),
  line(IRON, 2.6, `M-64-16H64M-64-74H64M-64-116Q0-160 64-116${oval(-32, -94, 12)}${oval(32, -94, 12)}`),
  solid("#d2a24c", box(-5, -72, 10, 11)),
  [gatepost(-76), gatepost(76)],
];

const bracket = (x: number, side: number) => [
  line(IRON, 2, `M${x}-176h${30 * side}M${x}-158q${14 * side} 0 ${20 * side}-18`),
  lantern(x + 26 * side, -150),
];

export const street: Setting = {
  lively: [
    {
      motion: "drift",
      x: -45,
      y: -20,
      draw: () => [-330, 20, 380].map((x) => glow("#8f9cc8", x, 0, 150, 10)),
    },
  ],
  haze: "#4a4c80",
  far: () => [
    wash(["#12122e", "#1e2050", "#45448a", "#b08aa8"], band(-440, 0)),
    stars(-110),
    moon(62, -178),
    cloud("#b0a8d044", 96, -160, 0.9),
    at(-26, -24, cathedral()),
    flat("#2f3260", repeat(30, roof)),
    line(
      "#ffe2a0",
      2.6,
      strewn(70, -80, -40, () => "v2"),
    ),
  ],
  near: () => [
    ["#5f5270", "#4f5a78", "#6a5668", "#7a6a80"].map((colour, n) => house(n * 170 - 810, colour)),
    house(130, "#5c6484"),
    [balcony(-172), bracket(-130, 1), bracket(130, -1)],
    wash(["#6f7294", "#454868", "#23243c"], band(-24, 160)),
    flat(
      "#ffffff1c",
      repeat(460, (n) => cobble(n, 1440)),
    ),
    flat(
      "#14142826",
      repeat(280, (n) => cobble(n + 500, 1440)),
    ),
    line(STONE, 3, "M-720-23H720"),
    [-104, 104].map((x) => glow("#ffd98a", x, -6, 130, 20)),
    at(0, -20, fountain()),
    at(388, -22, gates()),
    at(-410, -6, carriage()),
  ],
};
