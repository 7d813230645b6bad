// The few kinds of mark that every picture is made of.

import { type Attributes, svg } from "./elements.ts";

export const INK = "#241721";
export const GOLD = "#eebd55";
export const LINEN = "#fbf3e1";
export const STEEL = "#eef4f8";

/** A shape with an outline, which is left open where the path is. */
export function inked(fill: string, d: string) {
  return svg("path", { d, fill, stroke: INK, "stroke-width": 1, "stroke-linejoin": "round" });
}

export function flat(fill: string, d: string) {
  return svg("path", { d, fill });
}

export const shade = (d: string) => flat("#2a10303d", d);

export function line(stroke: string, width: number, d: string, dashes?: string) {
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round", "stroke-dasharray": dashes };
  return svg("path", { d, fill: "none", stroke, "stroke-width": width, ...ends });
}

/** A line with an outline. */
export const cord = (stroke: string, width: number, d: string) => [
  line(INK, width + 1.6, d),
  line(stroke, width, d),
];

/** The path of an ellipse. */
export function oval(x: number, y: number, wide: number, tall = wide) {
  return `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;
}

export const group = (transform: string, ...children: Child[]) =>
  svg("g", { transform: transform || null }, children);

export const at = (x: number, y: number, ...children: Child[]) => group(`translate(${x} ${y})`, children);

/** One path out of many. */
export const repeat = (count: number, path: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => path(index)).join("");

/** A number from 0 to 1 that looks random, and is the same every time. */
export const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;

let gradients = 0;

function graded(tag: string, shape: Attributes, colours: string[], d: string) {
  const id = `gradient-${gradients++}`;
  const stops = colours.map((it, n) => svg("stop", { offset: n / (colours.length - 1), "stop-color": it }));
  return [svg(tag, { id, ...shape }, stops), flat(`url(#${id})`, d)];
}

/** A shape whose colour changes from top to bottom. */
export const wash = (colours: string[], d: string) => graded("linearGradient", { x2: 0, y2: 1 }, colours, d);

/** `colour` is written #rrggbb. */
export function glow(colour: string, x: number, y: number, wide: number, tall = wide) {
  const fading = ["c0", "60", "24", "00"].map((alpha) => colour + alpha);
  return graded("radialGradient", {}, fading, oval(x, y, wide, tall));
}
