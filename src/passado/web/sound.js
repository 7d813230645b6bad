// The sound that says it is your move.

import { button } from "./dom.js";
import { isOn, toggle } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;

/** Two quick, bright notes, like blades touching. */
export function playTurnSound() {
  // Browsers allow no sound before the first tap.
  if (isOn("muted") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [frequency, delay] of [
    [1320, 0],
    [1760, 0.09],
  ]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.1, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

export function muteButton() {
  const label = () => (isOn("muted") ? "Sound off" : "Sound on");
  const flip = () => {
    toggle("muted");
    element.textContent = label();
  };
  const element = button(label(), flip, { class: "quiet" });
  return element;
}

/** A card laid or turned. */
export function playCardSound() {}
