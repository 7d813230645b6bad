// What the kinds of chart share. They are drawn at their real size, so that their text is as large on a phone.

import type { ComponentChildren } from "preact";
import { figuresOf, isWins } from "./figures.ts";

export type Subject = { sweep: Sweep; measure: MeasureEntry; axes: string[]; width: number };
export type Drawing = { marks: ComponentChildren; width: number; height: number };

/** The width of one, roughly. */
export const LETTER = 7;
export const LINE = 20;

export function text(
  words: string,
  x: number,
  y: number,
  anchor: "start" | "middle" | "end" = "start",
  kind?: string,
) {
  return (
    <text x={x} y={y} text-anchor={anchor} class={kind}>
      {words}
    </text>
  );
}

export function fitted(words: string, width: number) {
  const room = Math.floor(width / LETTER);
  return words.length > room ? `${words.slice(0, room - 1)}…` : words;
}

/** The width that the values of an axis need. */
export function roomFor(cells: Cell[], axis: number) {
  return Math.max(...cells.map(({ values }) => values[axis].length)) * LETTER + 8;
}

export function colour(measure: MeasureEntry, team: number) {
  return isWins(measure) ? `team-${team}` : "measure";
}

/** A round number that no figure is above. */
export function ceiling({ sweep, measure }: Subject) {
  if (isWins(measure)) return 1;
  const most = Math.max(
    1e-3,
    ...sweep.cells.flatMap((cell) => figuresOf(cell, measure)).map(({ high }) => high),
  );
  const power = 10 ** Math.floor(Math.log10(most));
  const round = power * ([1, 2, 4, 6, 8].find((step) => step * power >= most) ?? 10);
  return measure.is_share ? Math.min(1, round) : round;
}
