// Words that pass over the stage: what a fighter says, and what follows from a clash.

import "./notes.css";
import type { Beats } from "./beats.ts";
import { nameClass, nameOf, sideOf } from "./sides.ts";
import { asideText } from "./words.ts";

export function Notes({ beats: { words }, snapshot }: { beats: Beats; snapshot: Snapshot }) {
  const [speech, asides] = [words.speech.value, words.asides.value];
  return (
    <div class="notes">
      {speech && snapshot.fighters[speech.seat - 1] && (
        <p key={speech} class={`speech ${sideOf(snapshot, speech.seat)}`}>
          <span class={nameClass(snapshot)}>
            <bdi>{nameOf(snapshot, speech.seat)}</bdi>:{" "}
          </span>
          <span dir="auto">“{speech.words}”</span>
        </p>
      )}
      {asides.length > 0 && <p class="aside">{asideText(asides)}</p>}
    </div>
  );
}
