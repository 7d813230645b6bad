// The stage and its stills, as the rest of the page uses them.

import { useRef } from "preact/hooks";
import { useTask } from "#controls";
import { nodes } from "./elements.ts";
import type { makeStage } from "./stage.ts";
import { PORTRAIT_BOX, portrait, STILL_BOX, still } from "./stills.ts";

/** It is told what to show and what to act, since a movement is no function of the state. */
export type StagePlayer = ReturnType<typeof makeStage>;

/** `draw` is given the element, whose inside nothing else may touch. */
function useDrawing<E extends Element>(draw: (element: E) => void, inputs: unknown[]) {
  const element = useRef<E>(null);
  useTask(() => element.current && draw(element.current), inputs);
  return element;
}

export function Stage({ player }: { player: StagePlayer }) {
  return <div class="stage" aria-hidden="true" ref={useDrawing<HTMLDivElement>(player.attach, [])} />;
}

type PictureProps = { name: string; box: string; draw: () => Child; inputs: unknown[] };

function Picture({ name, box, draw, inputs }: PictureProps) {
  const ref = useDrawing<SVGSVGElement>((svg) => svg.replaceChildren(...nodes(draw())), inputs);
  return <svg class={name} viewBox={box} preserveAspectRatio="xMidYMid slice" aria-hidden="true" ref={ref} />;
}

export function Portrait({ look }: { look: Look }) {
  return <Picture name="portrait" box={PORTRAIT_BOX} draw={() => portrait(look)} inputs={[look]} />;
}

/** Two fighters crossing blades. */
export function Still({ setting, left, right }: { setting: string; left: Look; right: Look }) {
  const draw = () => still(setting, left, right);
  return <Picture name="still" box={STILL_BOX} draw={draw} inputs={[setting, left, right]} />;
}
