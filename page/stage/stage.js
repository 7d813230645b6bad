// The stage, on which a duel is acted out.

import { h } from "./elements.js";
import { atRest, keyframes } from "./keyframes.js";
import { animate, hold } from "./layers.js";
import { makePainter } from "./painter.js";
import { situationOf } from "./situation.js";
import { playSound } from "./sound.js";
import { clamp, tween } from "./tween.js";

/** @typedef {import("./keyframes.js").Keyframe} Keyframe */
/** @typedef {ReturnType<typeof timeline>} Timeline */

const STILL_MS = 70;
/** The browser fills in what lies between moments this far apart. */
const STEP_MS = 40;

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
    const showing = now < length ? effects.map((effect) => ({ effect, age: now - effect.time })) : [];
    return /** @type {const} */ ([picture, showing]);
  }

  const impact = effects.findLast(({ name }) => name !== "swish")?.time ?? times.at(-2) ?? length;
  const moments = frames.flatMap(({ ms }, n) => {
    const steps = Math.ceil(ms / STEP_MS);
    return Array.from({ length: steps }, (_, step) => times[n] - ms + (ms * step) / steps);
  });
  return { length, effects, impact, at, moments: [...moments, length] };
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
    const course = timeline({ ...current, effect: undefined }, frames);
    if (!isStill()) return move(course, onImpact);
    const { length, effects, impact } = course;
    rest(course, holds ? impact + STILL_MS : length);
    for (const { name, time } of effects) if (time === impact || name === "shot") playSound(name);
    onImpact();
    return Promise.resolve();
  }

  /** @param {Timeline} course @param {number} time */
  function rest({ at }, time) {
    const [picture, showing] = at(time);
    hold(painter.layersOf(picture, showing));
    current = picture;
  }

  /** @param {Timeline} course @param {() => void} onImpact @returns {Promise<void>} */
  function move(course, onImpact) {
    const { length, effects, impact, at, moments } = course;
    const animations = animate(
      moments.map((time) => painter.layersOf(...at(time))),
      moments,
    );
    // A tab that is hidden meanwhile draws no more frames.
    const timers = [setTimeout(() => stop(true), length + 1000)];
    let [began, struck] = [Number.POSITIVE_INFINITY, false];

    function strike() {
      if (struck) return;
      struck = true;
      onImpact();
    }

    function begin() {
      began = performance.now();
      for (const { name, time } of effects) timers.push(setTimeout(() => playSound(name), time));
      timers.push(
        setTimeout(strike, impact),
        setTimeout(() => stop(true), length),
      );
    }

    // The animations start once their first frame has been drawn, which is slow to come on a slow phone.
    let request = requestAnimationFrame(() => {
      request = requestAnimationFrame(begin);
    });
    return new Promise((resolve) => {
      stop = (atEnd) => {
        stop = () => {};
        cancelAnimationFrame(request);
        timers.forEach(clearTimeout);
        for (const animation of animations) animation.cancel();
        rest(course, atEnd ? length : Math.max(0, Math.min(performance.now() - began, length)));
        resolve();
        strike();
      };
    });
  }

  /** Settle everyone where a snapshot has them. @param {Snapshot | Frame} snapshot */
  function show(snapshot) {
    situation = situationOf(snapshot, situation);
    const frame = atRest(situation);
    const isNew = painter?.name !== snapshot.setting;
    if (isNew) {
      painter = makePainter(snapshot.setting);
      element.replaceChildren(painter.element);
      current = frame;
    }
    run([frame]);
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
