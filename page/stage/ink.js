// The few kinds of mark that every picture is made of.

import { svg } from "./elements.js";

export const INK = "#241721";
export const GOLD = "#eebd55";
export const LINEN = "#fbf3e1";
export const STEEL = "#eef4f8";

/** A shape with an outline, which is left open where the path is. @param {string} fill @param {string} d */
export function inked(fill, d) {
  return svg("path", { d, fill, stroke: INK, "stroke-width": 1, "stroke-linejoin": "round" });
}

/** @param {string} fill @param {string} d */
export function flat(fill, d) {
  return svg("path", { d, fill });
}

/** @param {string} d */
export const shade = (d) => flat("#2a10303d", d);

/** @param {string} stroke @param {number} width @param {string} d @param {string} [dashes] */
export function line(stroke, width, d, dashes) {
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round", "stroke-dasharray": dashes };
  return svg("path", { d, fill: "none", stroke, "stroke-width": width, ...ends });
}

/** A line with an outline. @param {string} stroke @param {number} width @param {string} d */
export const cord = (stroke, width, d) => [line(INK, width + 1.6, d), line(stroke, width, d)];

/** The path of an ellipse. @param {number} x @param {number} y @param {number} wide */
export function oval(x, y, wide, tall = wide) {
  return `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;
}

/** @param {string} transform @param {Child[]} children */
export const group = (transform, ...children) => svg("g", { transform: transform || null }, children);

/** @param {number} x @param {number} y @param {Child[]} children */
export const at = (x, y, ...children) => group(`translate(${x} ${y})`, children);

/** One path out of many. @param {number} count @param {(index: number) => string} path */
export const repeat = (count, path) => Array.from({ length: count }, (_, index) => path(index)).join("");

/** A number from 0 to 1 that looks random, and is the same every time. @param {number} seed */
export const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;

let gradients = 0;

/** @param {string} tag @param {import("./elements.js").Attributes} shape @param {string[]} colours @param {string} d */
function graded(tag, shape, colours, d) {
  const id = `gradient-${gradients++}`;
  const stops = colours.map((it, n) => svg("stop", { offset: n / (colours.length - 1), "stop-color": it }));
  return [svg(tag, { id, ...shape }, stops), flat(`url(#${id})`, d)];
}

/** A shape whose colour changes from top to bottom. @param {string[]} colours @param {string} d */
export const wash = (colours, d) => graded("linearGradient", { x2: 0, y2: 1 }, colours, d);

/** @param {string} colour as #rrggbb @param {number} x @param {number} y @param {number} wide */
export function glow(colour, x, y, wide, tall = wide) {
  const fading = ["c0", "60", "24", "00"].map((alpha) => colour + alpha);
  return graded("radialGradient", {}, fading, oval(x, y, wide, tall));
}
