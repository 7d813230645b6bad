// What the player gave away in each duel against the computer. The browser keeps an item `given-away.ID` for each.

import "./improving.css";
import { Keyring } from "#client/keys.ts";
import { namesAfter, read, write } from "#client/storage.ts";
import { call } from "#client/transport.ts";
import { Box, counted, useTask } from "#controls";
import { SPAN, trendIn } from "./trend.ts";

const ITEM = "given-away.";
const DUELS_SHOWN = 40;
const DUELS_LOOKED_AT = 60;
const LEAST_SCALE = 0.1;
const VERDICTS = {
  better: "Yes: that is more than chance would explain.",
  worse: "Not just now: that rise is more than chance would explain.",
  unclear: "Chance could explain that, so it shows no trend yet.",
};

const points = (cost: number) => Math.round(100 * cost);

/** The oldest first. */
function costsIn(rules: string): number[] {
  return namesAfter(ITEM)
    .map((id) => read(ITEM + id))
    .filter((it) => it?.rules === rules && Number.isFinite(it.cost))
    .sort((one, other) => one.at - other.at)
    .slice(-DUELS_SHOWN)
    .map(({ cost }) => cost);
}

/** One that is not over yet, or is at another table, is refused, and asked about again next time. */
async function measureNewDuels(left: AbortSignal) {
  const alone = Keyring.all("duel").filter(({ seats, stored }) => seats.length === 1 && !stored.scene);
  for (const keys of alone.slice(0, DUELS_LOOKED_AT).filter(({ id }) => !read(ITEM + id))) {
    if (left.aborted) return;
    const { opened, seats } = keys.stored;
    const measured = await call("given-away", keys.access(Object.values(seats)[0])).catch(() => null);
    if (measured) write(ITEM + keys.id, { ...measured, at: opened });
  }
}

function Plot({ costs }: { costs: number[] }) {
  const [top, width] = [Math.max(...costs, LEAST_SCALE), Math.max(costs.length, 2 * SPAN)];
  const label = `Points given away, the oldest duel first: ${costs.map(points).join(", ")}`;
  const bar = (cost: number, n: number) => {
    const [height, kind] = [Math.max(cost / top, 0.015), n >= costs.length - SPAN ? "recent" : ""];
    return <rect class={kind} x={n + 0.1} width={0.8} y={1 - height} height={height} />;
  };
  return (
    <figure class="given-away">
      <span aria-hidden="true">{counted(points(top), "point")}</span>
      <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" role="img" aria-label={label}>
        {costs.map(bar)}
      </svg>
      <figcaption>
        The chance of winning that your mistakes gave away in each duel, the latest on the right. Lower is
        better.
      </figcaption>
    </figure>
  );
}

function inWords(costs: number[]) {
  const trend = trendIn(costs);
  if (!trend)
    return `After ${counted(2 * SPAN - costs.length, "more duel")} against the computer, your last ten can be compared with the ten before.`;
  const [last, before] = [counted(points(trend.last), "point"), points(trend.before)];
  return `You gave away ${last} a duel in your last ten, and ${before} in the ten before. ${VERDICTS[trend.way]}`;
}

export function Improving({ rules }: { rules: string }) {
  const costs = costsIn(rules);
  useTask(measureNewDuels);
  return (
    <Box title="Am I improving?">
      {costs.length > 0 && <Plot costs={costs} />}
      <p>{inWords(costs)}</p>
    </Box>
  );
}
