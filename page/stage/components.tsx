// The stage and its stills, as the rest of the page uses them.

import { useRef } from "preact/hooks";
import { useTask } from "#controls";
import type { makeStage } from "./stage.ts";
import { portrait, still } from "./stills.ts";

/** It is told what to show and what to act, since a movement is no function of the state. */
export type StagePlayer = ReturnType<typeof makeStage>;

/** The element that it draws into. Nothing else may touch that. */
function useDrawing<E extends Element>(draw: () => Iterable<Node>, inputs: unknown[]) {
  const element = useRef<E>(null);
  useTask(() => element.current?.replaceChildren(...draw()), inputs);
  return element;
}

export function Stage({ player }: { player: StagePlayer }) {
  return <div class="stage" aria-hidden="true" ref={useDrawing(() => [player.element], [])} />;
}

const FILLING = { preserveAspectRatio: "xMidYMid slice" };

export function Portrait({ look }: { look: Look }) {
  const ref = useDrawing<SVGSVGElement>(() => portrait(look).childNodes, [look]);
  return <svg class="portrait" viewBox="-41 -194 80 80" aria-hidden="true" ref={ref} {...FILLING} />;
}

/** Two fighters crossing blades. */
export function Still({ setting, left, right }: { setting: string; left: Look; right: Look }) {
  const ref = useDrawing<SVGSVGElement>(() => still(setting, left, right).childNodes, [setting, left, right]);
  return <svg class="still" viewBox="-250 -216 500 250" aria-hidden="true" ref={ref} {...FILLING} />;
}
