// From a picture of the fight to the layers that show it.

import { suitOutline } from "#controls";
import { EFFECTS, makeEffect } from "./effects.ts";
import { h, svg } from "./elements.ts";
import type { Effect } from "./keyframes.ts";
import { type Layer, sheet } from "./layers.ts";
import { SETTINGS } from "./scenery.ts";
import { type Drawn, makeSprite } from "./sprite.ts";
import type { tween } from "./tween.ts";

export type Picture = ReturnType<typeof tween>;

const PARALLAX = 0.55;
const SUITS = { upper: "D", middle: "H", lower: "C" };

/** The suit that answers each line, with the one under attack lit. */
function lineMarks(threatened: string) {
  return Object.entries(SUITS).map(([line, suit], n) => {
    const card = [
      svg("rect", { x: -14, y: -19, width: 28, height: 38, rx: 4 }),
      svg("path", { d: suitOutline(suit) }),
    ];
    const lit = line === threatened;
    const transform = `translate(0 ${n * 36 - 136}) scale(${lit ? 1 : 0.62})`;
    return svg("g", { class: `${line} ${lit ? "lit" : ""}`, transform }, card);
  });
}

/** What stage.css keeps moving has a box around it, for the stage to move. */
const lively = (drawing: Child, motion: string) => h("div", {}, sheet(drawing, motion));

/** `name` is a setting's. */
export function makePainter(name: string) {
  const setting = SETTINGS[name];
  const [world, haze] = [h("div", { class: `world ${name}` }), h("div", { class: "haze" })];
  haze.style.setProperty("--haze", setting.haze);
  const far = lively(setting.far(), "far");
  const scenery = [
    { element: sheet(setting.near()) },
    ...setting.lively.map(({ motion, x, y, draw }) => ({ element: lively(draw(), motion), x, y })),
    { element: haze, row: 4 },
  ];
  const marks = new Map(Object.keys(SUITS).map((line) => [line, sheet(lineMarks(line), "lines")]));
  const sprites: Map<string, ReturnType<typeof makeSprite>> = new Map();
  const effects: WeakMap<Effect, { element: HTMLElement; at: ReturnType<typeof makeEffect> }> = new WeakMap();
  const floor = (x: number) => setting.slope?.(x) ?? 0;

  function figureLayers([key, figure]: [string, Drawn]) {
    const id = `${key} ${Object.values(figure.look)}`;
    const sprite = sprites.get(id) ?? makeSprite(setting, figure);
    sprites.set(id, sprite);
    return sprite(figure);
  }

  function threatLayers({ threat, centre }: Picture): Layer[] {
    const element = threat && marks.get(threat.line);
    return element ? [{ element, x: centre + (threat.side ? 190 : -190), y: floor(centre), row: 7 }] : [];
  }

  function effectLayer({ effect, age }: { effect: Effect; age: number }): Layer {
    const { name, x, y, facing } = effect;
    const made = effects.get(effect) ?? { element: h("div", { class: "effect" }), at: makeEffect(name) };
    effects.set(effect, made);
    const within = made.at(age / EFFECTS[name].ms);
    return { element: made.element, x, y: y + floor(x), wide: facing, tall: 1, row: 7, within };
  }

  function layersOf(picture: Picture, showing: { effect: Effect; age: number }[]): Layer {
    const live = showing.filter(({ effect, age }) => age >= 0 && age < EFFECTS[effect.name]?.ms);
    const shake = live.reduce(
      (sum, { effect, age }) => sum + EFFECTS[effect.name].shake * Math.sin(age / 21) * Math.exp(-age / 90),
      0,
    );
    const within = [
      { element: far, x: picture.centre * PARALLAX },
      ...scenery,
      ...[...picture.figures].flatMap(figureLayers),
      ...threatLayers(picture),
      ...live.map(effectLayer),
    ];
    return { element: world, x: shake - picture.centre, y: shake / 2 - floor(picture.centre), within };
  }

  return { element: world, name, layersOf };
}
