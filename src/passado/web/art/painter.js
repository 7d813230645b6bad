// Draws frames. Every part that moves as a whole is a layer of its own, so that the browser need not paint it again.

import { fill, h, svg } from "../dom.js";
import { pip } from "./cards.js";
import { EFFECTS } from "./effects.js";
import { group } from "./ink.js";
import { SETTINGS } from "./scenery.js";
import { layer, makeSprite, move } from "./sprite.js";

/** @typedef {ReturnType<typeof import("./tween.js").tween>} Picture */
/** @typedef {import("./keyframes.js").Effect & {age: number}} Showing */

const PARALLAX = 0.55;
const SUITS = { upper: "D", middle: "H", lower: "C" };

/** @param {Look | undefined} one @param {Look} other */
const isSame = (one, other) =>
  Object.entries(other).every(([part, name]) => /** @type {Json} */ (one)?.[part] === name);

/** The suit that answers each line, with the one under attack lit. @param {string} threatened */
function lineMarks(threatened) {
  return Object.entries(SUITS).map(([line, suit], n) => {
    const card = [svg("rect", { x: -14, y: -19, width: 28, height: 38, rx: 4 }), pip(suit, 0, 0, 1)];
    const lit = line === threatened;
    const transform = `translate(0 ${n * 36 - 136}) scale(${lit ? 1 : 0.62})`;
    return svg("g", { class: `${line} ${lit ? "lit" : ""}`, transform }, card);
  });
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
      if (isSame(figures.get(key)?.look, sprite.look)) continue;
      sprite.remove();
      sprites.delete(key);
    }
    for (const [key, figure] of figures) {
      if (!sprites.has(key)) sprites.set(key, makeSprite(world, setting, figure));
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
