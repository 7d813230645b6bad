// A whole screen around one board: the bar, the plates, the stage, the last beat, and the viewer's edge.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { forgetAnnouncements, useAnnouncement, useWindowEvent } from "#controls";
import { Stage } from "#stage";
import { Caption, Piles } from "./beat.tsx";
import type { Beats } from "./beats.ts";
import { FightersSheet, Nameplates } from "./nameplates.tsx";
import { Notes } from "./notes.tsx";
import type { Picking } from "./picking.ts";

type EdgeProps = {
  beats: Beats;
  /** What must be known first. */
  lead?: ComponentChildren;
  /** What is wanted. */
  prompt: string;
  tone?: "coach" | "wrong" | "final";
  /** The means to do it. */
  children: ComponentChildren;
};

function Edge({ beats, lead, prompt, tone, children }: EdgeProps) {
  const [words, means] = [useRef<HTMLParagraphElement>(null), useRef<HTMLDivElement>(null)];
  const focused = means.current?.contains(document.activeElement) ? document.activeElement : null;
  // When the button that was pressed goes, the keyboard should not fall back to the page's top.
  useLayoutEffect(() => {
    if (focused?.isConnected === false) words.current?.focus({ preventScroll: true });
  });
  // Whoever reaches for a card wants to see the table as it is now.
  return (
    <div class="controls" onClickCapture={beats.catchUp}>
      {lead}
      <p ref={words} class={`prompt ${tone ?? ""}`} tabindex={-1}>
        {prompt}
      </p>
      <div ref={means} class="offered">
        {children}
      </div>
    </div>
  );
}

type Props = EdgeProps & {
  snapshot: Snapshot;
  picking?: Picking;
  class?: string;
  bar: ComponentChildren;
  onStage?: ComponentChildren;
  beside?: ComponentChildren;
};

export function Table({ snapshot, picking, class: kind = "", bar, onStage, beside, ...edge }: Props) {
  const { beats, prompt } = edge;
  const [showsFighters, setShowsFighters] = useState(false);
  // What a screen reader was told of a hand goes with the hand.
  const secrets = snapshot.seat && !snapshot.fighters[snapshot.seat - 1].real && snapshot.seat;
  useLayoutEffect(() => (secrets ? forgetAnnouncements : undefined), [secrets]);
  useLayoutEffect(() => beats.show(snapshot), [snapshot]);
  useLayoutEffect(() => beats.stop, []);
  useAnnouncement(prompt);
  useWindowEvent("keydown", ({ key }) => key === "Escape" && beats.catchUp());
  const skipping = { onClick: beats.skip };
  return (
    <div class={`duel ${kind}`}>
      {bar}
      <section class="board" aria-label="The table">
        <Nameplates beats={beats} picking={picking} onOpen={() => setShowsFighters(true)} />
        <div class="arena" {...skipping}>
          <Stage player={beats.stage} />
          <Notes beats={beats} snapshot={snapshot} />
          {onStage}
        </div>
        <div class="beat" {...skipping}>
          <Piles beats={beats} viewer={snapshot.seat} />
          <Caption beats={beats} />
        </div>
        <Edge {...edge} />
      </section>
      {beside}
      {showsFighters && (
        <FightersSheet snapshot={beats.plates.value} onClose={() => setShowsFighters(false)} />
      )}
    </div>
  );
}
