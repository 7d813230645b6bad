// A fencer on guard, with the three lines of attack.

import { capital, svg } from "../dom.js";
import { pip } from "./cards.js";

const LINES = [
  { line: "upper", suit: "D", y: 2 },
  { line: "middle", suit: "H", y: 58 },
  { line: "lower", suit: "C", y: 114 },
];

/** @param {string} d @param {number} width */
const limb = (d, width) => svg("path", { d, "stroke-width": width });

function fencer() {
  return svg(
    "g",
    { class: "fencer" },
    svg("circle", { cx: 56, cy: 30, r: 10 }),
    svg("path", {
      class: "solid",
      d: "M38 24q18 3 38-5-6-1-11 0l-2-8q-9-2-16 3l-1 7zM48 14Q38 3 27 12q10-1 19 7z",
    }),
    svg("path", { class: "solid", d: "M42 47q13-7 26 0l-5 34 5 19q-15 6-30 0l7-19z" }),
    limb("M44 50 24 54 15 35", 7),
    limb("M65 51 79 70 98 66", 7),
    limb("M60 97 85 116", 13),
    limb("M85 116 87 156", 9),
    limb("M46 97 32 126", 13),
    limb("M32 126 16 156", 9),
    limb("M86 160h13M16 160H8", 6),
    limb("M100 58q8 5 3 14", 2.5),
    limb("M102 65 138 16", 1.6),
  );
}

/** @param {string | null} threatened the line under attack */
export function figure(threatened) {
  const label = "The three lines: upper is diamonds, middle is hearts, lower is clubs.";
  const bands = LINES.map(({ line, suit, y }) =>
    svg(
      "g",
      { class: line === threatened ? "band threatened" : "band" },
      svg("rect", { x: 1, y, width: 188, height: 52, rx: 8 }),
      pip(suit, 174, y + 17, 0.85),
      svg("text", { x: 183, y: y + 44 }, capital(line)),
    ),
  );
  return svg(
    "svg",
    {
      class: "figure",
      viewBox: "0 0 190 168",
      role: "img",
      "aria-label": threatened ? `${label} The attack is on the ${threatened} line.` : label,
    },
    bands,
    fencer(),
  );
}
