// What a sweep found, in words.

import { counted, percent } from "#controls/text.ts";
import { isWins, spell } from "./figures.ts";

/** It is read as "Topic: text". */
export type Remark = { topic?: string; text: string };

const MOST_SHOWN = 4;
/** A measure goes up or down where its ends are this share of its whole range apart. */
const STEADY = 0.75;
/** Fewer leave a chance uncertain by more than three points. */
const ENOUGH_DUELS = 1000;

/** In their usual order, so that they stay put while the figures improve. */
export function mostMoved({ measures, moved }: Sweep) {
  return measures.filter(({ name }) => moved.slice(0, MOST_SHOWN).includes(name));
}

function change({ cells, sizes, moved }: Sweep, measure: MeasureEntry): Remark {
  const played = cells.filter(({ duels }) => duels);
  const topic = isWins(measure) ? `${played[0].teams[0].name}'s chance` : measure.title;
  if (!moved.includes(measure.name)) return { topic, text: "no clear change." };
  const value = (cell: Cell) => cell.figures[measure.name].value;
  const at = (cell: Cell) => `${spell(measure, value(cell))} (at ${cell.values.join(", ")})`;
  const ends = (row: Cell[]) => [row[0], row[row.length - 1]];
  const [first, last] = ends(played);
  const [lowest, highest] = ends(played.toSorted((one, other) => value(one) - value(other)));
  const rise = (value(last) - value(first)) / (value(highest) - value(lowest));
  if (sizes.length > 1 || Math.abs(rise) < STEADY)
    return { topic, text: `lowest ${at(lowest)}, highest ${at(highest)}.` };
  return { topic, text: `${rise > 0 ? "up" : "down"} from ${at(first)} to ${at(last)}.` };
}

function fairFights({ cells }: Sweep, axes: string[]): Remark[] {
  const fair = cells.filter(({ is_fair }) => is_fair);
  const pairs = { text: `Each pair of values is ${axes.join(", then ")}.` };
  if (axes.length > 1) return [pairs, ...(fair.length ? [{ text: "A frame marks each fair fight." }] : [])];
  return fair.map(({ values, teams: [first] }) => ({
    topic: "The fairest fight",
    text: `${axes[0]} at ${values[0]}, where ${first.name} wins ${percent(first.chance.value)}.`,
  }));
}

/** On the measures that were asked for, on those that moved most, and on who wins. */
export function remarksOn(sweep: Sweep, asked: MeasureEntry[], axes: string[]): Remark[] {
  const measures = new Set([...asked, ...mostMoved(sweep), sweep.measures[0]]);
  return [...[...measures].map((measure) => change(sweep, measure)), ...fairFights(sweep, axes)];
}

export function blanks({ cells }: Sweep): Remark[] {
  return [...new Set(cells.map(({ reason }) => reason))].filter(Boolean).map((text) => {
    const [first, ...more] = cells.filter(({ reason }) => reason === text);
    return {
      topic: `Blank at ${first.values.join(", ")}${more.length ? ` and ${more.length} more` : ""}`,
      text,
    };
  });
}

export function roughness({ cells }: Sweep): Remark[] {
  const fewest = Math.min(...cells.filter(({ reason }) => !reason).map(({ duels }) => duels));
  const text = `some rest on only ${counted(fewest, "duel")}. Fewer values give surer figures.`;
  return fewest < ENOUGH_DUELS ? [{ topic: "Rough figures", text }] : [];
}
