// The explained story that runs beside the board.

import "./story.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useTask } from "#controls";
import type { Beats } from "#widgets/board";

/** A long story stays cheap, since only a run of passages that has changed is drawn again. */
const RUN = 100;

/** A button to stand under a hit. */
type Ruling = { hit: Passage; button: ComponentChildren } | null;
export type StoryProps = { beats: Beats; story: Passage[]; ruling?: Ruling };

function Run({ passages, ruling }: { passages: Passage[]; ruling?: Ruling }) {
  const isHit = ({ move, text }: Passage) => move === ruling?.hit.move && text === ruling.hit.text;
  const item = (passage: Passage) => (
    <li data-kind={passage.kind} hidden={!passage.text}>
      {passage.text}
      {isHit(passage) && ruling?.button}
    </li>
  );
  return useMemo(() => passages.map(item), [...passages, passages.some(isHit) && ruling]);
}

/** Keeps a box scrolled to its end as it or its contents change in size, unless the reader has scrolled up. */
function useFollowing() {
  const ref = useRef<HTMLDivElement>(null);
  useTask((signal) => {
    const box = ref.current as HTMLDivElement;
    let [following, lastTop] = [true, 0];
    function scrolled() {
      // The box also leaves the end behind when it shrinks.
      const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 20;
      following = atEnd || (following && box.scrollTop >= lastTop);
      lastTop = box.scrollTop;
    }
    const sizes = new ResizeObserver(() => following && box.scrollTo(0, box.scrollHeight));
    for (const part of [box, ...box.children]) sizes.observe(part);
    box.addEventListener("scroll", scrolled, { signal });
    signal.addEventListener("abort", () => sizes.disconnect());
  });
  return ref;
}

export function Story({ beats, story, ruling }: StoryProps) {
  const told = story.slice(0, beats.told.value);
  return (
    <div ref={useFollowing()} class="story" role="region" aria-label="The story" tabindex={0}>
      <ol>
        {Array.from({ length: Math.ceil(told.length / RUN) }, (_, n) => (
          <Run passages={told.slice(n * RUN, (n + 1) * RUN)} ruling={ruling} />
        ))}
      </ol>
    </div>
  );
}
