// Who wins one set-up, as a bar.

import "./shares.css";
import type { ComponentChildren } from "preact";
import { counted, percent } from "#controls";
import { interval } from "./figures.ts";
import { type Inquiry, InquiryStatus } from "./inquiry.tsx";

const LEAST_SHOWN = 0.005;

function partsOf({ teams, undecided }: Cell) {
  const parts = teams.map(({ name, chance }, n) => ({
    name,
    share: chance.value,
    reach: interval({ is_share: true }, chance, 0),
    colour: `team-${n}`,
  }));
  const nobody = { name: "Nobody", share: undecided, reach: "", colour: "nobody" };
  return undecided < LEAST_SHOWN ? parts : [...parts, nobody];
}

function Bar({ cell }: { cell: Cell }) {
  const parts = partsOf(cell);
  return (
    <>
      <div class="shares" aria-hidden="true">
        {parts.map(({ share, colour }) => (
          <span class={colour} style={{ flexGrow: share }} />
        ))}
      </div>
      <ul class="legend">
        {parts.map(({ name, share, reach, colour }) => (
          <li class={colour}>
            <bdi>{name}</bdi> <b>{percent(share)}</b>
            <small>{reach}</small>
          </li>
        ))}
        <li class="rounds">{`in about ${counted(Math.round(cell.figures.rounds.value), "round")}`}</li>
      </ul>
    </>
  );
}

type Props = { inquiry: Inquiry; beforeError?: string; children?: ComponentChildren };

/** Its children follow the bar. */
export function Shares({ inquiry, beforeError, children }: Props) {
  const cell = inquiry.findings?.sweep?.cells.find(({ duels }) => duels);
  const wins = cell ? partsOf(cell).map(({ name, share }) => `${name} wins ${percent(share)}.`) : [];
  return (
    <div class="stack odds">
      <div class="stack">
        {cell && <Bar cell={cell} />}
        {children}
      </div>
      <InquiryStatus inquiry={inquiry} summary={wins.join(" ")} beforeError={beforeError} isBrief />
    </div>
  );
}
