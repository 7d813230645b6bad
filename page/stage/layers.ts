// The stage is a stack of drawings that are made once and then only moved. A movement is handed to the browser whole,
// which then runs it off the page's thread, so it stays smooth while a slow phone is busy with the rest of the board.

import { svg } from "./elements.ts";
import { group } from "./ink.ts";

/** Where a drawing goes: its origin, how it is turned in degrees, how it is stretched, and how solid it is. */
export type Placement = {
  x?: number;
  y?: number;
  angle?: number;
  wide?: number;
  tall?: number;
  opacity?: number;
};

/** A drawing at one moment. A higher `row` is in front. `within` are placed from its origin, back to front. */
export type Layer = Placement & { element: HTMLElement | SVGElement; row?: number; within?: Layer[] };

/** It is 100 units square, so that a percentage of it is a unit, and draws far beyond its box. */
export const sheet = (drawing: Child, name = "") =>
  svg("svg", { class: name || null, viewBox: "0 0 100 100" }, drawing);

/** Layers as part of a picture that never moves. */
export function flattened(layers: Layer[]) {
  return layers.map(({ element, x = 0, y = 0, angle = 0, wide = 1, tall = wide, opacity = 1 }) => {
    const part = group(`translate(${x} ${y}) rotate(${angle}) scale(${wide} ${tall})`, [
      ...element.childNodes,
    ]);
    if (opacity < 1) part.setAttribute("opacity", `${opacity}`);
    return part;
  });
}

/** Short numbers are far quicker to write and to parse. */
const short = (number: number) => Math.round(number * 100) / 100;

function transformOf({ x = 0, y = 0, angle = 0, wide = 1, tall = wide }: Placement) {
  return `translate(${short(x)}%,${short(y)}%) rotate(${short(angle)}deg) scale(${short(wide)},${short(tall)})`;
}

/** Add what is missing, each after the one that it follows. */
function mount({ element, within = [] }: Layer) {
  within.forEach((part, n) => {
    if (part.element.parentNode === element) return;
    if (n) within[n - 1].element.after(part.element);
    else element.prepend(part.element);
  });
}

const placed: WeakMap<Element, Layer> = new WeakMap();

function place(layer: Layer) {
  const { element, opacity = 1, row = "" } = layer;
  if (placed.get(element) === layer) return;
  placed.set(element, layer);
  Object.assign(element.style, { transform: transformOf(layer), opacity: short(opacity), zIndex: row });
}

/** Show one moment, and nothing else. */
export function hold(layer: Layer) {
  const { element, within } = layer;
  place(layer);
  if (!within) return;
  for (const child of [...element.children]) if (!within.some((it) => it.element === child)) child.remove();
  mount(layer);
  within.forEach(hold);
}

/** Each element's places, by moment. It has none where it is not shown. */
function tracksOf(moments: Layer[]) {
  const tracks: Map<Layer["element"], Layer[]> = new Map();
  function note(layer: Layer, n: number) {
    const track = tracks.get(layer.element) ?? [];
    tracks.set(layer.element, track);
    track[n] = layer;
    mount(layer);
    for (const part of layer.within ?? []) note(part, n);
  }
  moments.forEach(note);
  return tracks;
}

/** A track with no gaps, in which everything turns the short way round. */
function continuous(track: Layer[], count: number) {
  let last = track.find(Boolean) as Layer;
  return Array.from({ length: count }, (_, n) => {
    const [angle, before] = [track[n]?.angle ?? 0, last.angle ?? 0];
    const nearest = angle + 360 * Math.round((before - angle) / 360);
    last = track[n] ? { ...track[n], angle: nearest } : { ...last, opacity: 0 };
    return last;
  });
}

const stylesOf = (track: Layer[]) => ({
  transform: track.map(transformOf),
  opacity: track.map(({ opacity = 1 }) => `${short(opacity)}`),
  zIndex: track.map(({ row = "" }) => `${row}`),
});

/** Move through some moments, and stay at the last. `times` are in ms, from 0. */
export function animate(moments: Layer[], times: number[]) {
  const duration = times[times.length - 1];
  const offset = times.map((time) => time / duration);
  return [...tracksOf(moments)].flatMap(([element, places]) => {
    const track = times.every((_, n) => places[n] === places[0])
      ? [places[0]]
      : continuous(places, times.length);
    place(track[track.length - 1]);
    // Each property has an animation of its own, since only the page's thread can change a z-index.
    return Object.entries(stylesOf(track))
      .filter(([, values]) => values.some((it) => it !== values[0]))
      .map(([property, values]) => element.animate({ [property]: values, offset }, duration));
  });
}
