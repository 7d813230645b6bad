// Draws frames. Every part that moves as a whole is a layer of its own, so that the browser need not paint it again.

import { fill, h, svg } from "../dom.js";
import { pip } from "./cards.js";
import { EFFECTS } from "./effects.js";
import { group } from "./ink.js";
import { makePuppet } from "./puppet.js";
import { onFloor, SETTINGS } from "./scenery.js";
import { BLADES, pistol } from "./weapons.js";

/** @typedef {ReturnType<typeof import("./tween.js").tween>} Picture */
/** @typedef {import("./keyframes.js").Effect & {age: number}} Showing */

const PARALLAX = 0.55;
const SUITS = { upper: "D", middle: "H", lower: "C" };

/** A layer is 100 units square, so that a percentage of it is a unit. It draws far beyond its box.
 * @param {string} name @param {Child[]} drawing */
const layer = (name, ...drawing) => svg("svg", { class: name, viewBox: "0 0 100 100" }, drawing);

/** @param {HTMLElement | SVGElement} element @param {number} x @param {number} y */
function move(element, x, y) {
  element.style.translate = `${x}% ${y}%`;
}

/** The suit that answers each line, with the one under attack lit. @param {string} threatened */
function lineMarks(threatened) {
  return Object.entries(SUITS).map(([line, suit], n) => {
    const card = [svg("rect", { x: -14, y: -19, width: 28, height: 38, rx: 4 }), pip(suit, 0, 0, 1)];
    const lit = line === threatened;
    const transform = `translate(0 ${n * 36 - 136}) scale(${lit ? 1 : 0.62})`;
    return svg("g", { class: `${line} ${lit ? "lit" : ""}`, transform }, card);
  });
}

/** One figure, and the weapon that it may lose. @param {HTMLElement} world @param {Look} look @param {number} member
 * @param {import("./scenery.js").Setting} setting */
function makeSprite(world, look, member, setting) {
  const puppet = makePuppet(look, member);
  const [body, weapon] = [layer("fighter", puppet.element), layer("weapon")];
  body.style.animationDelay = `${-world.childElementCount * 0.37}s`;
  world.append(body, weapon);
  let drawn = "";

  /** @param {NonNullable<ReturnType<Picture["figures"]["get"]>>} figure */
  function draw(figure) {
    const { x, depth, facing, opacity, arms, loose } = figure;
    const { y, tilt, pose } = onFloor(setting, figure);
    const size = 1 - 0.21 * depth;
    move(body, x, y - 16 * depth);
    Object.assign(body.style, { opacity, rotate: `${tilt}deg`, scale: `${facing * size} ${size}` });
    body.style.zIndex = `${depth > 0.5 ? 4 - Math.round(depth * 2 - 0.1) : 5 + +(pose.hand[0] > 60)}`;
    body.classList.toggle("still-life", pose.drape[1] === 1 || depth > 0);
    const now = JSON.stringify([pose, arms]);
    if (now !== drawn) puppet.strike(pose, arms);
    drawn = now;
    if (!loose) return weapon.replaceChildren();
    if (!weapon.firstChild)
      fill(weapon, loose.gun ? pistol() : group("translate(-30)", BLADES[look.blade].draw()));
    move(weapon, loose.x, loose.y + (setting.footing?.(loose.x) ?? 0));
    Object.assign(weapon.style, { rotate: `${facing * loose.angle}deg`, scale: `${facing} 1` });
  }

  return { draw, look: JSON.stringify(look), remove: () => [body, weapon].map((it) => it.remove()) };
}

/** @param {string} name a setting's */
export function makePainter(name) {
  const setting = SETTINGS[name];
  const far = layer("far", setting.far());
  const lively = setting.lively.map(({ motion, x, y, draw }) => {
    const part = layer(motion, draw());
    move(part, x, y);
    return part;
  });
  const [haze, marks, effects] = [h("div", { class: "haze" }), layer("lines"), layer("effects")];
  haze.style.setProperty("--haze", setting.haze);
  const world = h(
    "div",
    { class: `world ${name}` },
    far,
    layer("near", setting.near()),
    lively,
    haze,
    marks,
    effects,
  );
  /** @type {Map<string, ReturnType<typeof makeSprite>>} */
  const sprites = new Map();
  const floor = (/** @type {number} */ x) => setting.slope?.(x) ?? 0;

  /** @param {Picture["figures"]} figures */
  function drawFigures(figures) {
    for (const [key, sprite] of sprites) {
      if (JSON.stringify(figures.get(key)?.look) === sprite.look) continue;
      sprite.remove();
      sprites.delete(key);
    }
    for (const [key, figure] of figures) {
      if (!sprites.has(key)) sprites.set(key, makeSprite(world, figure.look, figure.member, setting));
      sprites.get(key)?.draw(figure);
    }
  }

  /** @param {Picture} picture */
  function drawThreat({ threat, centre }) {
    marks.classList.toggle("shown", !!threat);
    if (!threat) return;
    if (!marks.querySelector(`.${threat.line}.lit`)) fill(marks, lineMarks(threat.line));
    move(marks, centre + (threat.side ? 190 : -190), floor(centre));
  }

  /** @param {Picture} picture @param {Showing[]} showing */
  function draw(picture, showing) {
    const live = showing.filter(({ name, age }) => age >= 0 && age < EFFECTS[name]?.ms);
    const shake = live.reduce(
      (sum, { name, age }) => sum + EFFECTS[name].shake * Math.sin(age / 14) * Math.exp(-age / 70),
      0,
    );
    move(world, shake - picture.centre, shake / 2 - floor(picture.centre));
    move(far, picture.centre * PARALLAX, 0);
    drawFigures(picture.figures);
    drawThreat(picture);
    fill(
      effects,
      live.map(({ name, age, x, y, facing }) =>
        group(
          `translate(${x} ${y + floor(x)}) scale(${facing} 1)`,
          EFFECTS[name].draw(age / EFFECTS[name].ms),
        ),
      ),
    );
  }

  return { element: world, name, draw };
}
