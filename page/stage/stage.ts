// The stage, on which a duel is acted out.

import { atRest, type Keyframe, keyframes } from "./keyframes.ts";
import { animate, hold } from "./layers.ts";
import { makePainter } from "./painter.ts";
import { type Situation, situationOf } from "./situation.ts";
import { playSound } from "./sound.ts";
import { type Timeline, timeline } from "./timeline.ts";

const STILL_MS = 70;

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

export function makeStage() {
  let element: Element | undefined;
  let painter: ReturnType<typeof makePainter>;
  let situation: Situation | undefined;
  /** What is on the screen, from where the next movement starts. */
  let current: Keyframe;
  /** Ends the movement in hand: at its end, or where it has got to. */
  let stop: (atEnd: boolean) => void = () => {};

  /** With `holds`, a still shows the impact, and not the end. */
  function run(frames: Keyframe[], holds = false, onImpact = () => {}): Promise<void> {
    stop(false);
    const course = timeline({ ...current, effect: undefined }, frames);
    if (!isStill()) return move(course, onImpact);
    const { length, effects, impact } = course;
    rest(course, holds ? impact + STILL_MS : length);
    for (const { name, time } of effects) if (time === impact || name === "shot") playSound(name);
    onImpact();
    return Promise.resolve();
  }

  function rest({ at }: Timeline, time: number) {
    const [picture, showing] = at(time);
    hold(painter.layersOf(picture, showing));
    current = picture;
  }

  function move(course: Timeline, onImpact: () => void): Promise<void> {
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

  /** Settle everyone where a snapshot has them. */
  function show(snapshot: Snapshot | Frame) {
    situation = situationOf(snapshot, situation);
    const frame = atRest(situation);
    const isNew = painter?.name !== snapshot.setting;
    if (isNew) {
      painter = makePainter(snapshot.setting);
      element?.replaceChildren(painter.element);
      current = frame;
    }
    run([frame]);
    if (isNew) stop(true);
  }

  /** Act out one passage. `latest` may be ahead of it. With reduced motion, a clash's moment of impact is held as a still. */
  async function play(passage: Passage, latest: Snapshot | Frame, onImpact?: () => void) {
    if (!situation) show(latest);
    const now = situation as Situation;
    // Someone has come to the table since.
    now.fighters.push(...latest.fighters.slice(now.fighters.length).map((it) => ({ ...it, reserve: true })));
    const frames = keyframes(now, passage, latest);
    return frames.length ? run(frames, !!passage.clash, onImpact) : onImpact?.();
  }

  /** Gives it the element to draw in, before or after it is first told what to show. */
  function attach(given: Element) {
    element = given;
    if (painter) element.replaceChildren(painter.element);
  }

  return { attach, show, play, skip: () => stop(true) };
}
