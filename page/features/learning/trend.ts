// Whether a player's last ten duels differ from the ten before by more than chance would make them.

export const SPAN = 10;
/** Stricter than the usual 1 in 20, since a player looks again after every duel. */
const UNLIKELY = 1 / 50;
const ROUNDING = 1e-9;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A permutation test: of all the ways to split these duels in two, the share that differ at least this much. */
function chanceOf(before: number[], last: number[]) {
  const all = [...before, ...last];
  const half = sum(all) / 2;
  const gap = Math.abs(sum(last) - half) - ROUNDING;
  let [splits, asWide] = [0, 0];
  function pick(from: number, left: number, total: number) {
    if (left) for (let at = from; at <= all.length - left; at++) pick(at + 1, left - 1, total + all[at]);
    else {
      splits++;
      if (Math.abs(total - half) >= gap) asWide++;
    }
  }
  pick(1, SPAN - 1, all[0]); // Each split is counted once, by the half that holds the first duel.
  return asWide / splits;
}

/** Given what each duel cost, the oldest first. Null until there are enough. */
export function trendIn(costs: number[]) {
  if (costs.length < 2 * SPAN) return null;
  const [earlier, later] = [costs.slice(-2 * SPAN, -SPAN), costs.slice(-SPAN)];
  const [before, last] = [sum(earlier) / SPAN, sum(later) / SPAN];
  const way = chanceOf(earlier, later) > UNLIKELY ? "unclear" : last < before ? "better" : "worse";
  return { before, last, way } as const;
}
