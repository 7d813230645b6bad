// The stage, on which a duel is acted out.

import { h } from "../dom.js";
import { playSound } from "../sound.js";
import { atRest, keyframes } from "./keyframes.js";
import { makePainter } from "./painter.js";
import { situationOf } from "./situation.js";
import { clamp, tween } from "./tween.js";

/** @typedef {import("./keyframes.js").Keyframe} Keyframe */

const STILL_MS = 70;

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** When each keyframe is reached, and how things look at any time. @param {Keyframe} start @param {Keyframe[]} frames */
export function timeline(start, frames) {
  let length = 0;
  const times = frames.map(({ ms }) => {
    length += ms;
    return length;
  });
  const effects = frames.flatMap(({ effect }, n) => (effect ? [{ ...effect, time: times[n] }] : []));

  /** @param {number} now */
  function at(now) {
    const n = times.findIndex((time) => time >= Math.min(now, length));
    const picture = tween(frames[n - 1] ?? start, frames[n], clamp(1 - (times[n] - now) / frames[n].ms));
    const showing = now < length ? effects.map((effect) => ({ ...effect, age: now - effect.time })) : [];
    return /** @type {const} */ ([picture, showing]);
  }

  const impact = effects.findLast(({ name }) => name !== "swish")?.time ?? times.at(-2) ?? length;
  return { length, effects, impact, at };
}

export function makeStage() {
  const element = h("div", { class: "stage", "aria-hidden": "true" });
  /** @type {ReturnType<typeof makePainter>} */
  let painter;
  /** @type {import("./situation.js").Situation | undefined} */
  let situation;
  /** What is on the screen, from where the next movement starts. @type {Keyframe} */
  let current;
  /** Ends the movement in hand: at its end, or where it has got to. @type {(atEnd: boolean) => void} */
  let stop = () => {};

  /** @param {Keyframe[]} frames @param {boolean} holds whether a still shows the impact, and not the end
   * @returns {Promise<void>} */
  function run(frames, holds = false, onImpact = () => {}) {
    stop(false);
    const { length, effects, impact, at } = timeline({ ...current, effect: undefined }, frames);
    const draw = (/** @type {number} */ now) => {
      const [picture, showing] = at(now);
      painter.draw(picture, showing);
      current = picture;
    };
    if (isStill()) {
      draw(holds ? impact + STILL_MS : length);
      for (const { name, time } of effects) if (time === impact || name === "shot") playSound(name);
      onImpact();
      return Promise.resolve();
    }
    return new Promise((resolve) => {
      const began = performance.now();
      const unheard = [...effects];
      let [request, struck] = [0, false];
      // A tab that is hidden meanwhile draws no more frames.
      const timer = setTimeout(() => stop(true), length + 500);
      stop = (atEnd) => {
        stop = () => {};
        cancelAnimationFrame(request);
        clearTimeout(timer);
        if (atEnd) draw(length);
        resolve();
        if (!struck) onImpact();
      };
      const tick = () => {
        const now = performance.now() - began;
        while (unheard[0]?.time <= now) playSound(unheard.shift()?.name ?? "");
        if (now >= length) return stop(true);
        draw(now);
        request = requestAnimationFrame(tick);
        if (struck || now < impact) return;
        struck = true;
        onImpact();
      };
      request = requestAnimationFrame(tick);
    });
  }

  /** Settle everyone where a snapshot has them. @param {Snapshot | Frame} snapshot */
  function show(snapshot) {
    situation = situationOf(snapshot, situation);
    const rest = atRest(situation);
    const isNew = painter?.name !== snapshot.setting;
    if (isNew) {
      painter = makePainter(snapshot.setting);
      element.replaceChildren(painter.element);
      current = rest;
    }
    run([rest]);
    if (isNew) stop(true);
  }

  /** Act out one passage. `latest` may be ahead of it. With reduced motion, a clash's moment of impact is held as a still.
   * @param {Passage} passage @param {Snapshot | Frame} latest @param {() => void} [onImpact] */
  async function play(passage, latest, onImpact) {
    if (!situation) show(latest);
    const now = /** @type {import("./situation.js").Situation} */ (situation);
    // Someone has come to the table since.
    now.fighters.push(...latest.fighters.slice(now.fighters.length).map((it) => ({ ...it, reserve: true })));
    const frames = keyframes(now, passage, latest);
    return frames.length ? run(frames, !!passage.clash, onImpact) : onImpact?.();
  }

  return { element, show, play, skip: () => stop(true) };
}
