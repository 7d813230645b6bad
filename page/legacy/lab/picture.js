// A drawing on the page, as a file that looks the same anywhere.

import { svg } from "../dom.js";

const LOOKS = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "opacity",
  "font-family",
  "font-size",
  "font-weight",
];
const MARGIN = 16;

/** @param {Element} drawing @param {string} caption */
export function pictureOf(drawing, caption) {
  const copy = /** @type {Element} */ (drawing.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  [drawing, ...drawing.querySelectorAll("*")].forEach((part, n) => {
    const style = getComputedStyle(part);
    for (const look of LOOKS) copies[n].setAttribute(look, style.getPropertyValue(look));
  });
  const [wide, tall] = ["width", "height"].map((side) => Number(drawing.getAttribute(side)));
  const [width, height] = [Math.max(wide, 5.5 * caption.length) + 2 * MARGIN, tall + 3.5 * MARGIN];
  const { fill, fontFamily, backgroundColor } = getComputedStyle(drawing);
  const whole = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    svg("rect", { width, height, fill: backgroundColor }),
    svg("g", { transform: `translate(${MARGIN} ${MARGIN})` }, copy),
    svg("text", { x: MARGIN, y: height - MARGIN, fill, "font-family": fontFamily, "font-size": 11 }, caption),
  );
  return new Blob([new XMLSerializer().serializeToString(whole)], { type: "image/svg+xml" });
}
