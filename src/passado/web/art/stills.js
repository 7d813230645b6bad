// Pictures that do not move.

import { svg } from "../dom.js";

/** Head and shoulders, in a square. @param {Look} _look */
export function portrait(_look) {
  return svg("svg", { class: "portrait", viewBox: "0 0 1 1", "aria-hidden": "true" });
}

/** Two fighters crossing blades. @param {string} _setting @param {Look} _left @param {Look} _right */
export function still(_setting, _left, _right) {
  return svg("svg", { class: "still", viewBox: "0 0 2 1", "aria-hidden": "true" });
}
