// One figure on the stage, and the weapon that it may lose.

import { h } from "./elements.js";
import { group } from "./ink.js";
import { sheet } from "./layers.js";
import { makePuppet } from "./puppet.js";
import { onFloor } from "./scenery.js";
import { BLADES, pistol } from "./weapons.js";

/** @typedef {import("./placing.js").Figure & {loose?: {gun: boolean, x: number, y: number, angle: number}}} Figure */
/** @typedef {import("./layers.js").Layer} Layer */

/** Two rows stand behind the haze. Of the pair before it, whoever reaches out is in front. @param {Figure} figure */
const rowOf = ({ depth, pose }) => (depth > 1.2 ? 1 : depth > 0.5 ? 2 : pose.hand[0] > 60 ? 6 : 5);

/** @param {import("./scenery.js").Setting} setting @param {Figure} first */
export function makeSprite(setting, { look, member }) {
  const strike = makePuppet(look, member);
  const [body, chest] = [h("div", { class: "fighter" }), h("div")];
  /** The blade and the gun, each drawn when it is first lost. @type {SVGElement[]} */
  const weapons = [];

  /** @param {Figure} figure @returns {Layer[]} */
  function looseWeapon({ loose, facing }) {
    if (!loose) return [];
    weapons[+loose.gun] ??= sheet(loose.gun ? pistol() : group("translate(-30)", BLADES[look.blade].draw()));
    const [element, y] = [weapons[+loose.gun], loose.y + (setting.footing?.(loose.x) ?? 0)];
    return [{ element, x: loose.x, y, angle: facing * loose.angle, wide: facing, tall: 1, row: 7 }];
  }

  /** @param {Figure} figure @returns {Layer[]} */
  return (figure) => {
    const { x, depth, facing, opacity, arms } = figure;
    const { y, tilt, pose } = onFloor(setting, figure);
    const size = 1 - 0.21 * depth;
    chest.classList.toggle("breathing", !depth && pose.drape[1] < 1);
    const placement = { x, y: y - 16 * depth, angle: tilt, wide: facing * size, tall: size, opacity };
    const within = [{ element: chest, within: strike(pose, arms) }];
    return [{ element: body, ...placement, row: rowOf(figure), within }, ...looseWeapon(figure)];
  };
}
