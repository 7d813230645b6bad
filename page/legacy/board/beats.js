// Playing the story's passages one after another. The viewer's own controls never wait for this.

import { playCardSound } from "../sound.js";
import { isCaptioned } from "./caption.js";

const BEAT_MS = 1100;
/** Added when another caption is waiting to take this one's place. */
const READING_MS = 700;
const MOST_BEHIND = 3;

/** A passage to act, or with none, a snapshot to settle into.
 * @typedef {{passage?: Passage, snapshot: Snapshot}} Step */

/** @param {BoardParts} parts */
export function makeBeats({ stage, plates, piles, caption, notes }) {
  /** @type {Step[]} */
  let queue = [];
  /** @type {Promise<void> | null} */
  let playing = null;
  let [skipped, wake] = [false, () => {}];
  /** Counts jumps, so that a beat overtaken by one draws nothing more. */
  let jumps = 0;

  /** @param {number} ms @returns {Promise<void>} */
  function pause(ms) {
    if (skipped) return Promise.resolve();
    return new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  /** @param {Snapshot} snapshot */
  function settle(snapshot) {
    plates.show(snapshot);
    if (piles.show(snapshot)) playCardSound();
    caption.settle(snapshot);
    stage.show(snapshot);
  }

  /** @param {Passage} passage @param {ClashView} clash @param {Snapshot} snapshot */
  async function actClash(passage, clash, snapshot) {
    const began = jumps;
    const impact = () => {
      if (began !== jumps) return;
      piles.judge();
      caption.show(passage);
      if (!queue.some((step) => step.snapshot === snapshot && step.passage?.clash)) plates.show(snapshot);
    };
    caption.fade();
    piles.turn(clash, snapshot);
    playCardSound();
    await Promise.all([stage.play(passage, snapshot, impact), pause(BEAT_MS)]);
  }

  /** @param {Step} step */
  async function act({ passage, snapshot }) {
    skipped = false;
    if (!passage) return settle(snapshot);
    if (passage.clash) await actClash(passage, passage.clash, snapshot);
    else {
      if (isCaptioned(passage)) caption.show(passage);
      else notes.add(passage, snapshot);
      await stage.play(passage, snapshot);
    }
    const crowded = queue.some((step) => step.passage && isCaptioned(step.passage));
    if (isCaptioned(passage) && crowded) await pause(passage.clash ? READING_MS : BEAT_MS);
  }

  async function playAll() {
    try {
      for (let step = queue.shift(); step; step = queue.shift()) await act(step);
    } finally {
      playing = null;
    }
  }

  function skip() {
    skipped = true;
    stage.skip();
    wake();
  }

  /** Show a snapshot as it stands, with only these passages noted. @param {Passage[]} passages @param {Snapshot} snapshot */
  function jump(passages, snapshot) {
    queue = [];
    skip();
    jumps++;
    notes.clear();
    settle(snapshot);
    for (const passage of passages) if (passage.kind === "says") notes.add(passage, snapshot);
    return playing ?? Promise.resolve();
  }

  function catchUp() {
    const latest = queue.at(-1)?.snapshot;
    const unsaid = queue.flatMap(({ passage }) => passage ?? []);
    if (latest) jump(unsaid, latest);
  }

  /** One who is far behind sees only the last clash. */
  function dropBacklog() {
    const clashes = queue.filter(({ passage }) => passage?.clash);
    if (clashes.length <= MOST_BEHIND) return;
    const dropped = queue.splice(0, queue.indexOf(clashes[clashes.length - 1]));
    queue.unshift(...dropped.filter(({ passage }) => !passage).slice(-1));
    skip();
  }

  /** @param {Passage[]} passages @param {Snapshot} snapshot */
  function play(passages, snapshot) {
    if (document.hidden) return jump(passages, snapshot);
    queue.push(...passages.map((passage) => ({ passage, snapshot })), { snapshot });
    dropBacklog();
    playing ??= playAll();
    return playing;
  }

  return { play, jump, skip, catchUp };
}
