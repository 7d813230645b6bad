// A sweep as one picture, with a panel for each measure, so that it can be saved as one.

import "./chart.css";
import { bars } from "./bars.tsx";
import { curve } from "./curve.tsx";
import { type Drawing, fitted, LINE, type Subject, text } from "./drawing.tsx";
import { isWins } from "./figures.ts";
import { heatMap } from "./heat-map.tsx";

const MOST_BARS = 6;

function heading({ sweep, measure, width }: Subject): Drawing {
  const teams = isWins(measure) ? (sweep.cells.find(({ duels }) => duels)?.teams ?? []) : [];
  function key({ name }: TeamOdds, n: number) {
    const [x, y] = [(n % 2) * (width / 2), LINE * (1.9 + Math.floor(n / 2))];
    return [
      <circle class={`team-${n}`} cx={x + 5} cy={y - 4} r={5} />,
      text(fitted(name, width / 2 - 20), x + 15, y, "start", "strong"),
    ];
  }
  const title = (
    <text y={0.8 * LINE}>
      <tspan class="title">{measure.title}</tspan>
      {teams.length === 0 && ` ${measure.unit}`}
    </text>
  );
  return { marks: [title, teams.map(key)], width, height: LINE * (1.2 + Math.ceil(teams.length / 2)) };
}

export function Chart({ measures, ...common }: Omit<Subject, "measure"> & { measures: MeasureEntry[] }) {
  const { sizes } = common.sweep;
  const body = sizes.length > 1 ? heatMap : sizes[0] > MOST_BARS ? curve : bars;
  let [width, height] = [0, 0];
  function below(drawing: Drawing, gap: number) {
    const top = height + gap;
    [width, height] = [Math.max(width, drawing.width), top + drawing.height];
    return <g transform={`translate(0 ${top})`}>{drawing.marks}</g>;
  }
  const panels = measures.map((measure, n) => [
    below(heading({ ...common, measure }), n && LINE),
    below(body({ ...common, measure }), 0),
  ]);
  const about = `${measures.map(({ title }) => title).join(", ")}, by ${common.axes.join(" and ")}.`;
  return (
    <svg class="chart" width={width} height={height} role="img" aria-label={about}>
      {panels}
    </svg>
  );
}
