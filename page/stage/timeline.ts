// A movement laid out in time.

import type { Keyframe } from "./keyframes.ts";
import { clamp, tween } from "./tween.ts";

export type Timeline = ReturnType<typeof timeline>;

/** The browser fills in what lies between moments this far apart. */
const STEP_MS = 40;

/** When each keyframe is reached, and how things look at any time. */
export function timeline(start: Keyframe, frames: Keyframe[]) {
  let length = 0;
  const times = frames.map(({ ms }) => {
    length += ms;
    return length;
  });
  const effects = frames.flatMap(({ effect }, n) => (effect ? [{ ...effect, time: times[n] }] : []));

  function at(now: number) {
    const n = times.findIndex((time) => time >= Math.min(now, length));
    const picture = tween(frames[n - 1] ?? start, frames[n], clamp(1 - (times[n] - now) / frames[n].ms));
    const showing = now < length ? effects.map((effect) => ({ effect, age: now - effect.time })) : [];
    return [picture, showing] as const;
  }

  const impact = effects.findLast(({ name }) => name !== "swish")?.time ?? times.at(-2) ?? length;
  const moments = frames.flatMap(({ ms }, n) => {
    const steps = Math.ceil(ms / STEP_MS);
    return Array.from({ length: steps }, (_, step) => times[n] - ms + (ms * step) / steps);
  });
  return { length, effects, impact, at, moments: [...moments, length] };
}
