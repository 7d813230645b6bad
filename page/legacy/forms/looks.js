// Fighters' portraits and the choice of a setting. The referee knows how a look that is left open is filled in.

import { portrait, still } from "../../stage/stills.js";
import { capital, fill, h, whenChanged } from "../dom.js";
import { resolve } from "../fields.js";
import { call } from "../transport.js";
import { fold } from "./folds.js";

/** A name, a look and a seat. @typedef {Calls["looks"]["fields"]["fighters"][0]} Asked */

/** @type {Map<string, Promise<Look>>} */
const known = new Map();
/** Those who are asked for while a screen is drawn go in one call. @type {{fighters: Asked[], looks: Promise<Look[]>} | null} */
let batch = null;

/** @param {Json} fighter @param {number} seat */
function lookOf({ name = "", look = {} }, seat) {
  /** @type {Asked} */
  const fighter = [name, look, seat];
  const key = JSON.stringify(fighter);
  const found = known.get(key) ?? ask(fighter);
  known.set(key, found);
  found.catch(() => known.delete(key));
  return found;
}

/** @param {Asked} fighter */
async function ask(fighter) {
  if (!batch) {
    const fighters = /** @type {Asked[]} */ ([]);
    const send = () => {
      batch = null;
      return call("looks", { fighters });
    };
    batch = { fighters, looks: Promise.resolve().then(send) };
  }
  const place = batch.fighters.push(fighter) - 1;
  return (await batch.looks)[place];
}

/** A picture of some fighters, which `show` brings up to date. Without the referee it stays as it is.
 * @param {string} kind @param {(looks: Look[]) => Child} draw */
export function picture(kind, draw) {
  const [element, changed] = [h("span", { class: kind, "aria-hidden": "true" }), whenChanged()];
  let asked = 0;
  /** @param {Json[]} fighters */
  const show = (fighters, firstSeat = 0) => {
    const asking = ++asked;
    Promise.all(fighters.map((fighter, n) => lookOf(fighter, firstSeat + n))).then(
      (looks) => asking === asked && changed(looks, () => fill(element, draw(looks))),
      () => {},
    );
  };
  return { element, show };
}

/** @param {Json} fighter */
export function face(fighter, seat = 0) {
  const { element, show } = picture("face", ([look]) => portrait(look));
  const refresh = () => show([fighter], seat);
  refresh();
  return { element, refresh };
}

/** @param {Json} schema @param {Json} root @param {Json} setup */
export function settingField(schema, root, { options, fighters = [] }) {
  const { title, description, enum: settings } = resolve(schema, root);
  const pictures = /** @type {ReturnType<typeof picture>[]} */ ([]);
  const tile = (/** @type {string | undefined} */ setting) => {
    const onchange = () => Object.assign(options, { setting });
    const radio = h("input", {
      type: "radio",
      name: "setting",
      checked: options.setting === setting,
      onchange,
    });
    const scenery = setting && picture("scenery", ([left, right]) => still(setting, left, right));
    if (scenery) pictures.push(scenery);
    const label = h("span", {}, radio, capital(setting ?? "Any"));
    return h("label", { class: "check tile" }, scenery ? scenery.element : null, label);
  };
  const tiles = h(
    "div",
    { class: "tiles", role: "radiogroup", "aria-label": title },
    [...settings, undefined].map(tile),
  );
  const brief = () => capital(options.setting ?? "");
  const element = fold({ id: "setting", title, brief }, h("small", {}, description), tiles);
  const draw = () => pictures.map(({ show }) => show([fighters[0] ?? {}, fighters[1] ?? {}]));
  element.addEventListener("toggle", () => element.open && draw());
  return element;
}
