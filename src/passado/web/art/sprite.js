// One figure on the stage, and the weapon that it may lose.

import { fill, svg } from "../dom.js";
import { group } from "./ink.js";
import { makePuppet } from "./puppet.js";
import { onFloor } from "./scenery.js";
import { BLADES, pistol } from "./weapons.js";

/** @typedef {import("./placing.js").Figure & {loose?: {gun: boolean, x: number, y: number, angle: number}}} Figure */

/** A layer is 100 units square, so that a percentage of it is a unit. It draws far beyond its box.
 * @param {string} name @param {Child[]} drawing */
export const layer = (name, ...drawing) => svg("svg", { class: name, viewBox: "0 0 100 100" }, drawing);

/** @param {HTMLElement | SVGElement} element @param {number} x @param {number} y */
export function move(element, x, y) {
  element.style.translate = `${x}% ${y}%`;
}

/** Two rows stand behind the haze. Of the pair before it, whoever reaches out is in front. @param {Figure} figure */
const rowOf = ({ depth, pose }) => (depth > 1.2 ? 1 : depth > 0.5 ? 2 : pose.hand[0] > 60 ? 6 : 5);

/** @param {HTMLElement} world @param {import("./scenery.js").Setting} setting @param {Figure} first */
export function makeSprite(world, setting, { look, member }) {
  const puppet = makePuppet(look, member);
  const [body, weapon] = [layer("fighter", puppet.element), layer("weapon")];
  world.append(body);
  /** @type {unknown[]} */
  let drawn = [];

  /** @param {Figure} figure */
  function drawWeapon({ loose, facing }) {
    if (!loose) return weapon.remove();
    if (!weapon.isConnected) {
      fill(weapon, loose.gun ? pistol() : group("translate(-30)", BLADES[look.blade].draw()));
      world.append(weapon);
    }
    move(weapon, loose.x, loose.y + (setting.footing?.(loose.x) ?? 0));
    Object.assign(weapon.style, { rotate: `${facing * loose.angle}deg`, scale: `${facing} 1` });
  }

  /** @param {Figure} figure */
  function draw(figure) {
    const { x, depth, facing, opacity, arms } = figure;
    const [was, now] = [drawn, [figure.pose, arms, facing, depth, x, opacity]];
    drawWeapon(figure);
    if (now.every((it, n) => it === was[n])) return;
    drawn = now;
    const { y, tilt, pose } = onFloor(setting, figure);
    const size = 1 - 0.21 * depth;
    move(body, x, y - 16 * depth);
    Object.assign(body.style, {
      opacity,
      rotate: `${tilt}deg`,
      scale: `${facing * size} ${size}`,
      zIndex: rowOf(figure),
    });
    body.classList.toggle("breathing", !depth && pose.drape[1] < 1);
    puppet.strike(pose, arms);
  }

  return { draw, look, remove: () => [body, weapon].map((it) => it.remove()) };
}
