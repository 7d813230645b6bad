// Two fields. The longer runs down, which suits a phone.

import { colour, type Drawing, LINE, roomFor, type Subject, text } from "./drawing.tsx";
import { figuresOf, isWins, spell } from "./figures.ts";

const [TOP, TALL, NARROWEST] = [3 * LINE, 30, 44];

export function heatMap({ sweep: { cells, sizes }, measure, axes, width }: Subject): Drawing {
  const [down, across] = sizes[0] < sizes[1] ? [1, 0] : [0, 1];
  const left = roomFor(cells, down);
  const wide = Math.max((width - left) / sizes[across], roomFor(cells, across), NARROWEST);
  const values = cells.flatMap((cell) => figuresOf(cell, measure).slice(0, 1)).map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const depth = (value: number) =>
    isWins(measure) ? Math.abs(2 * value - 1) : (value - least) / (most - least || 1);

  function square(cell: Cell, n: number) {
    const place = [Math.floor(n / sizes[1]), n % sizes[1]];
    const [x, y, [first]] = [left + place[across] * wide, TOP + place[down] * TALL, figuresOf(cell, measure)];
    const [box, middle] = [{ x: x + 1, y: y + 1, width: wide - 2, height: TALL - 2, rx: 3 }, x + wide / 2];
    return [
      place[across] === 0 && text(cell.values[down], left - 6, y + 20, "end"),
      place[down] === 0 && text(cell.values[across], middle, TOP - 5, "middle"),
      <g class="heat">
        {cell.reason && <title>{cell.reason}</title>}
        {first ? (
          <rect
            {...box}
            class={colour(measure, Number(first.value < 0.5))}
            opacity={0.08 + 0.55 * depth(first.value)}
          />
        ) : (
          <rect {...box} class="blank" />
        )}
        {isWins(measure) && cell.is_fair && <rect {...box} class="fair" />}
        {first &&
          text(spell(measure, first.value, isWins(measure) ? 0 : 1), middle, y + 20, "middle", "strong")}
      </g>,
    ];
  }

  const marks = [
    text(`↓ ${axes[down]}`, 0, 0.8 * LINE),
    text(`→ ${axes[across]}`, 0, 1.7 * LINE),
    cells.map(square),
  ];
  return { marks, width: left + wide * sizes[across], height: TOP + TALL * sizes[down] };
}
