// What a sweep found: what moved, a chart, and the figures.

import { useRef, useState } from "preact/hooks";
import { Button, download, fileName, Labelled, type Option, Select, useTask } from "#controls";
import { Chart } from "./chart.tsx";
import { basis, figuresOf, isWins, withInterval } from "./figures.ts";
import { type Inquiry, InquiryStatus } from "./inquiry.tsx";
import { pictureOf } from "./picture.tsx";
import { blanks, mostMoved, remarksOn, roughness } from "./remarks.ts";
import { Scrolling } from "./scrolling.tsx";
import { Table } from "./table.tsx";

const [NARROWEST, WIDEST] = [300, 640];

function FigureTable({ sweep: { cells, measures }, axes }: { sweep: Sweep; axes: string[] }) {
  const first = cells.find(({ duels }) => duels)?.teams[0].name;
  const figures = (cell: Cell) =>
    measures.map((measure) => {
      const [figure] = figuresOf(cell, measure);
      return <td>{figure && withInterval(measure, figure)}</td>;
    });
  return (
    <Table
      headings={[...axes, ...measures.map((measure) => (isWins(measure) ? `${first} wins` : measure.title))]}
    >
      {cells.map((cell) => (
        <tr>
          {cell.values.map((value) => (
            <th scope="row">{value}</th>
          ))}
          {cell.reason ? (
            <td class="reason" colspan={measures.length}>
              {cell.reason}
            </td>
          ) : (
            figures(cell)
          )}
        </tr>
      ))}
    </Table>
  );
}

function useWidth() {
  const [element, [width, setWidth]] = [useRef<HTMLElement>(null), useState(NARROWEST)];
  useTask((gone) => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setWidth(Math.floor(contentRect.width) || NARROWEST),
    );
    if (element.current) observer.observe(element.current);
    gone.addEventListener("abort", () => observer.disconnect());
  });
  return [element, width] as const;
}

type Shown = { title: string; axes: string[]; onMeasure: (name: string) => void };
type FiguresProps = Shown & { sweep: Sweep; asked: MeasureEntry[]; caption: string };

function Figures({ sweep, asked, axes, title, caption, onMeasure }: FiguresProps) {
  const [picture, width] = useWidth();
  const options = sweep.measures.map(({ name, title }): Option => [name, title]);
  const drawn = [asked, mostMoved(sweep)].find(({ length }) => length) ?? sweep.measures.slice(0, 1);
  const saveChart = () =>
    picture.current && download(fileName(title, "svg"), pictureOf(picture.current.children[0], caption));
  // Without the mark, Excel misreads names that are not plain ASCII.
  const saveCsv = () =>
    download(fileName(title, "csv"), new Blob(["\ufeff", sweep.csv], { type: "text/csv" }));
  return (
    <div class="stack">
      <Labelled label="Show">
        <Select
          options={[["", "What moved"], ...options]}
          value={asked[0]?.name ?? ""}
          onChange={onMeasure}
        />
      </Labelled>
      <Scrolling box={picture} label="Chart">
        <Chart sweep={sweep} axes={axes} measures={drawn} width={Math.min(width, WIDEST) - 1} />
      </Scrolling>
      <details>
        <summary>All the figures</summary>
        <section class="figures" tabindex={0} aria-label="Figures">
          <FigureTable sweep={sweep} axes={axes} />
        </section>
      </details>
      <div class="buttons">
        <Button onClick={saveChart}>Download chart</Button>
        <Button onClick={saveCsv}>Download CSV</Button>
      </div>
    </div>
  );
}

type Props = Shown & { inquiry: Inquiry; measure: string };

/** With no `measure`, it shows those that moved. */
export function SweepResults({ inquiry, measure, ...shown }: Props) {
  const { findings, isWorking } = inquiry;
  const sweep = findings?.duels ? findings.sweep : null;
  const asked = sweep?.measures.filter(({ name }) => name === measure) ?? [];
  const remarks = sweep
    ? [...remarksOn(sweep, asked, shown.axes), ...(isWorking ? [] : roughness(sweep))]
    : [];
  const summary = remarks.map(({ topic, text }) => (topic ? `${topic}: ${text}` : text)).join(" ");
  return (
    <>
      <ul class="findings">
        {[...remarks, ...(sweep ? blanks(sweep) : [])].map(({ topic, text }) => (
          <li>{topic ? [<b dir="auto">{topic}</b>, `: ${text}`] : text}</li>
        ))}
      </ul>
      <InquiryStatus inquiry={inquiry} summary={summary} />
      {findings && sweep && (
        <Figures sweep={sweep} asked={asked} caption={`${shown.title}: ${basis(findings)}.`} {...shown} />
      )}
    </>
  );
}
