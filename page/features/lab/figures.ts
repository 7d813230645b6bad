// The lab's figures in words.

import { counted, percent } from "#controls/text.ts";

export const isWins = ({ name }: MeasureEntry) => name === "wins";

/** A figure for each team, or the one figure of any other measure. */
export function figuresOf({ duels, teams, figures }: Cell, measure: MeasureEntry) {
  if (!duels) return [];
  return isWins(measure) ? teams.map(({ chance }) => chance) : [figures[measure.name]];
}

type Kind = { is_share: boolean };

export function spell({ is_share }: Kind, value: number, digits = 1) {
  return is_share ? percent(value, digits) : value.toFixed(digits);
}

/** What follows a figure: its 95% interval as " ±2", or as its ends where that would reach past 0% or 100%. */
export function interval(kind: Kind, { value, low, high }: Figure, digits = 1) {
  const reach = ((kind.is_share ? 100 : 1) * Math.max(value - low, high - value)).toFixed(digits);
  if (kind.is_share && Number(reach) > 100 * Math.min(value, 1 - value))
    return ` (${percent(low, digits)} to ${percent(high, digits)})`;
  return Number(reach) ? ` ±${reach}` : "";
}

export function withInterval(kind: Kind, figure: Figure) {
  return spell(kind, figure.value) + interval(kind, figure);
}

/** What the figures rest on, as "2,000 duels so far, master v bold". */
export function basis({ duels, done, bots }: Pick<Findings, "duels" | "done" | "bots">) {
  return `${counted(duels, "duel")}${done < 1 ? " so far" : ""}${bots && `, ${bots}`}`;
}
