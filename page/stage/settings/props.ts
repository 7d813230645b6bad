// Things that more than one setting has.

import { flat, glow, group, line, oval, repeat, scatter } from "#stage/ink.ts";

/** Scenery is outlined more softly than the fighters. */
export const solid = (fill: string, d: string) => [flat(fill, d), line("#2417217a", 1, d)];

export const box = (x: number, y: number, wide: number, tall: number) =>
  `M${x} ${y}h${wide}v${tall}h${-wide}z`;

/** The whole width of a setting, between two heights. */
export const band = (top: number, bottom: number) => box(-720, top, 1440, bottom - top);

/** A round-headed opening, from the middle of its sill. */
export const arch = (x: number, y: number, half: number, tall: number) =>
  `M${x - half} ${y}v${half - tall}a${half} ${half} 0 0 1 ${2 * half} 0V${y}z`;

/** Marks strewn across the whole width. `mark` is a relative path, given a size from 0 to 1. */
export function strewn(count: number, top: number, bottom: number, mark: (size: number) => string) {
  const place = (n: number) =>
    `M${scatter(n + top) * 1440 - 720} ${top + scatter(n * 3 + bottom) * (bottom - top)}`;
  return repeat(count, (n) => place(n) + mark(scatter(n * 7)));
}

export const stars = (bottom: number) =>
  line(
    "#fff9",
    1.3,
    strewn(150, -440, bottom, () => "h.1"),
  );

export const moon = (x: number, y: number) => [
  glow("#dcecff", x, y, 90),
  flat("#fdf8e2", oval(x, y, 19)),
  flat("#dcd8c4", oval(x - 6, y - 5, 4) + oval(x + 7, y + 3, 5, 4) + oval(x - 4, y + 9, 2.5)),
];

export function cloud(colour: string, x: number, y: number, size: number) {
  const d = "M-90 0q14-8 34-7 4-12 22-10 10-17 32-9 14-4 22 10 20-4 26 8 26 0 50 8z";
  return group(`translate(${x} ${y}) scale(${size} ${Math.abs(size) * 0.8})`, flat(colour, d));
}

export function ship(colour: string, sails: string, x: number, y: number, size: number) {
  const sail = (n: number) =>
    `M${n * 26 - 37} -20q11-4 23 0 2-10-2-19h-19q2 10-2 19m3-22q9-3 17 0l-2-14h-13zm3-17h11l-2-9h-7z`;
  return group(
    `translate(${x} ${y}) scale(${size})`,
    line(colour, 1.2, "M-26-10v-64M0-10v-72M26-10v-64M40-12l28-12"),
    line(colour, 0.4, "M-48-20-26-72 0-80 26-72 66-24M26-56 54-19"),
    flat(sails, repeat(3, sail)),
    flat(colour, "M-50-22h18l2 8q40 5 78-2Q44-4 36 0h-78zM0-82l13 3-13 3z"),
  );
}

/** A flame whose foot is at the point. */
export function flame(x: number, y: number, size: number) {
  return group(
    `translate(${x} ${y}) scale(${size})`,
    flat("#ff9a32", "M0 0C-13-3-9-14-5-20q1 5 3 5-2-9 5-17-1 10 4 15Q13-3 0 0z"),
    flat("#fff2b0", "M0 0C-7-2-4-9 1-17 2-10 8-3 0 0z"),
  );
}

export const candle = (x: number, y: number) => [
  line("#fff8e6", 2.2, `M${x} ${y}v-9`),
  flame(x, y - 10, 0.26),
];

export const lantern = (x: number, y: number) => [
  glow("#ffd98a", x, y, 80),
  flat("#fff0b8", `M${x - 11} ${y - 12}h22l-4 24h-14z`),
  line("#26222f", 1.6, `M${x - 11} ${y - 12}l4 24h14l4-24M${x} ${y - 21}v-6`),
  flat("#26222f", `M${x - 14} ${y - 11}l10-10h8l10 10z`),
  flame(x, y + 10, 0.45),
];

export const barrel = (x: number, y: number) =>
  group(
    `translate(${x} ${y})`,
    solid("#8d6242", "M-16 0Q-24-24-16-48H16Q24-24 16 0 0 4-16 0z"),
    flat("#24172138", "M-16 0Q-24-24-16-48h9Q-11-24-7 2z"),
    line("#24172155", 0.8, "M1-47V2M9-47q4 23 0 48"),
    line("#3b3945", 2.6, "M-18-9q18 4 36 0M-18-38q18 4 36 0"),
    solid("#b08558", oval(0, -48, 16, 3)),
  );

/** One of many on a floor so wide, from the setting's left edge. */
export function cobble(n: number, wide: number) {
  const row = n % 7;
  const x = scatter(n) * (wide + row * 5) - 720;
  return oval(x, row * row * 0.5 + row * 5.5 - 21, 6 + row, 1.4 + row * 0.3);
}
