// Many values of one field.

import { ceiling, colour, type Drawing, fitted, LINE, roomFor, type Subject, text } from "./drawing.tsx";
import { figuresOf, isWins } from "./figures.ts";

const [LEFT, INSET, TOP, BOTTOM] = [46, 16, LINE, 200];

export function curve(subject: Subject): Drawing {
  const { sweep, measure, axes, width } = subject;
  const [{ cells }, most] = [sweep, ceiling(subject)];
  const gap = (width - LEFT - 2 * INSET) / (cells.length - 1);
  const x = (n: number) => LEFT + INSET + n * gap;
  const y = (value: number) => BOTTOM - (value / most) * (BOTTOM - TOP);
  const labelEvery = Math.ceil(roomFor(cells, 0) / gap);

  function rule(value: number) {
    const label = Number((value * (measure.is_share ? 100 : 1)).toPrecision(3));
    return [
      <line x1={LEFT} x2={width} y1={y(value)} y2={y(value)} />,
      text(measure.is_share ? `${label}%` : `${label}`, LEFT - 6, y(value) + 4, "end"),
    ];
  }

  function line(team: number) {
    const edge = (end: keyof Figure) =>
      cells.flatMap((cell, n) => {
        const figure = figuresOf(cell, measure)[team];
        return figure ? [[x(n), y(figure[end])]] : [];
      });
    return (
      <g class={colour(measure, team)}>
        <polygon points={[...edge("low"), ...edge("high").reverse()].join(" ")} />
        <polyline points={edge("value").join(" ")} />
        {edge("value").map(([cx, cy]) => (
          <circle cx={cx} cy={cy} r={3} />
        ))}
      </g>
    );
  }

  const fairest = (n: number) => [
    <line class="fair" x1={x(n)} x2={x(n)} y1={TOP} y2={BOTTOM} />,
    text("fairest", x(n), TOP - 6, "middle", "strong"),
  ];
  const lines = Math.max(...cells.map((cell) => figuresOf(cell, measure).length));
  const marks = [
    [0, 0.25, 0.5, 0.75, 1].map((part) => rule(part * most)),
    cells.map(({ values }, n) => n % labelEvery === 0 && text(values[0], x(n), BOTTOM + LINE, "middle")),
    cells.map(({ is_fair }, n) => is_fair && isWins(measure) && fairest(n)),
    text(fitted(axes[0], width - LEFT), (LEFT + width) / 2, BOTTOM + 2 * LINE, "middle"),
    Array.from({ length: lines }, (_, team) => line(team)),
  ];
  return { marks, width, height: BOTTOM + 2.3 * LINE };
}
