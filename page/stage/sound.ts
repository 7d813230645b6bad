// Sound, made in the browser out of tones and filtered noise.

import { isOn, toggle } from "#client/storage.ts";

/** A wave or a band of noise, its pitch at the start and the end, its volume, its length in seconds, and its delay. */
export type Voice = [OscillatorType | "noise", number, number, number, number, number?];

export const SOUNDS: Record<string, Voice[]> = {
  // A struck bar rings at pitches that are no multiples of each other.
  spark: [
    ["noise", 6000, 4000, 0.5, 0.06],
    ["sine", 1180, 1170, 0.08, 0.35],
    ["sine", 2490, 2480, 0.1, 0.7],
    ["sine", 2512, 2500, 0.06, 0.6],
    ["sine", 4130, 4110, 0.07, 0.45],
    ["sine", 6350, 6300, 0.04, 0.3],
  ],
  swish: [["noise", 700, 2600, 0.16, 0.2]],
  // A phone's speaker gives nothing below about 300 Hz, so every thump has a higher part too.
  hit: [
    ["noise", 2400, 500, 0.7, 0.16],
    ["triangle", 340, 70, 0.4, 0.25],
  ],
  scuffle: [
    ["noise", 900, 400, 0.7, 0.09],
    ["triangle", 420, 180, 0.3, 0.1],
  ],
  thud: [
    ["noise", 500, 150, 0.8, 0.3],
    ["sine", 130, 45, 0.4, 0.35],
    ["noise", 600, 200, 0.35, 0.15, 0.14],
  ],
  shot: [
    ["noise", 3200, 900, 0.7, 0.1],
    ["noise", 800, 120, 0.9, 0.8],
    ["triangle", 220, 40, 0.35, 0.3],
  ],
  card: [
    ["noise", 2200, 5200, 0.14, 0.07],
    ["noise", 1300, 900, 0.3, 0.04, 0.06],
  ],
  turn: [
    ["triangle", 1320, 1320, 0.07, 0.4],
    ["triangle", 1760, 1760, 0.07, 0.4, 0.09],
  ],
};

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** WebKit starts sound only within a tap, and stops it again after a call or a locked screen. */
function wake() {
  if (isOn("muted") || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

for (const event of ["click", "touchend", "keydown"]) addEventListener(event, wake, { capture: true });

function hiss(context: BaseAudioContext) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise });
}

/** `pitch` is a factor. */
export function sing(
  context: BaseAudioContext,
  [type, from, to, gain, seconds, delay = 0]: Voice,
  pitch: number,
) {
  const [start, end] = [context.currentTime + delay, context.currentTime + delay + seconds];
  const source = type === "noise" ? hiss(context) : new OscillatorNode(context, { type });
  const tuned =
    "frequency" in source ? source : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
  const volume = new GainNode(context, { gain: 0 });
  (tuned as BiquadFilterNode).frequency
    .setValueAtTime(from * pitch, start)
    .exponentialRampToValueAtTime(to * pitch, end);
  // Noise that rises in pitch is something passing by, and swells. The rest are struck.
  const peak = start + (to > from ? seconds / 2 : 0.002);
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, peak)
    .exponentialRampToValueAtTime(0.001, end);
  tuned.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** No two blows sound quite alike. */
export function playSound(name: string, pitch = 0.92 + Math.random() * 0.16) {
  // What is given to a context that is asleep would all sound at once when it wakes.
  if (isOn("muted") || audio?.state !== "running") return;
  for (const voice of SOUNDS[name]) sing(audio, voice, pitch);
}

/** The sound that says it is your move. */
export const playTurnSound = () => playSound("turn", 1);

/** A card laid or turned. */
export const playCardSound = () => playSound("card");

export const isMuted = () => isOn("muted");

export function toggleSound() {
  toggle("muted");
  wake();
}
