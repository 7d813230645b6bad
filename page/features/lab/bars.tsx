// A few values of one field.

import { ceiling, colour, type Drawing, fitted, LETTER, LINE, type Subject, text } from "./drawing.tsx";
import { figuresOf, isWins, withInterval } from "./figures.ts";

export function bars(subject: Subject): Drawing {
  const { sweep, measure, axes, width } = subject;
  const scale = width / ceiling(subject);

  function row(cell: Cell, n: number) {
    const [y, figures] = [LINE * (2 + 2.2 * n), figuresOf(cell, measure)];
    const [first] = figures;
    const before = (team: number) => figures.slice(0, team).reduce((sum, { value }) => sum + value, 0);
    const label = isWins(measure) && cell.is_fair ? `${cell.values[0]} · fairest` : cell.values[0];
    const figure = first ? withInterval(measure, first) : cell.reason && "cannot be played";
    return [
      text(fitted(label, width - (figure.length + 1) * LETTER), 0, y, "start", "strong"),
      text(figure, width, y, "end", first && "strong"),
      <rect class="blank" y={y + 6} width={width} height={14} />,
      figures.map(({ value }, team) => (
        <rect
          class={colour(measure, team)}
          x={before(team) * scale}
          y={y + 6}
          width={value * scale}
          height={14}
        />
      )),
      first && <line class="reach" x1={first.low * scale} x2={first.high * scale} y1={y + 13} y2={y + 13} />,
    ];
  }

  const marks = [text(fitted(axes[0], width), 0, LINE * 0.8), sweep.cells.map(row)];
  return { marks, width, height: LINE * (1.2 + 2.2 * sweep.cells.length) };
}
