// The fighters' nameplates: who they are, how they stand, and what they hold.

import "./nameplates.css";
import type { ComponentChildren } from "preact";
import { Button, capital, counted, Sheet } from "#controls";
import { Portrait } from "#stage";
import type { Beats } from "./beats.ts";
import type { Picking } from "./picking.ts";
import { sideOf } from "./sides.ts";

const LEGEND =
  "Each dot is a card of a fighter's hand. A hit crosses one out, and whoever has none left is out. " +
  "The number on the little card is how many they hold now.";
const EXITS: Record<string, string> = { yield: "Yielded", flight: "Fled" };

type Props = { fighter: SeatView; snapshot: Snapshot };

function HandSize({ hand_size, full_hand, hits }: SeatView) {
  const label = `${counted(hits, "hit")} taken, hand size ${hand_size} of ${full_hand}`;
  return (
    <span class={full_hand > 7 ? "hand-size many" : "hand-size"} role="img" aria-label={label}>
      {Array.from({ length: full_hand }, (_, n) => (
        <i class={n < hand_size ? undefined : "lost"} />
      ))}
    </span>
  );
}

function Tags({ fighter, snapshot: { winners, over, initiative, prize, next, up_next } }: Props) {
  const { seat, out, reserve, open, away, conditions, cards_held } = fighter;
  const isPlaying = !over && !out;
  return (
    <>
      {isPlaying && !reserve && (
        <span class="held" role="img" aria-label={`holds ${counted(cards_held, "card")}`}>
          {cards_held}
        </span>
      )}
      {winners.includes(seat) && <span class="tag gold">Winner</span>}
      {initiative === seat && <span class="tag gold prize">{capital(prize)}</span>}
      {next === seat && <span class="visually-hidden">To move</span>}
      {up_next === seat && <span class="tag up-next">Next</span>}
      {out && <span class="tag red">{EXITS[out] ?? "Out"}</span>}
      {isPlaying && reserve && <span class="tag">In reserve</span>}
      {isPlaying && open && <span class="tag absent">Vacant</span>}
      {isPlaying && away && <span class="tag absent">Away</span>}
      {isPlaying && conditions.map((condition) => <span class="tag red">{condition}</span>)}
    </>
  );
}

function Contents({ fighter, snapshot }: Props) {
  return (
    <>
      <span class="face">
        <Portrait look={fighter.look} />
      </span>
      <span class="who">
        <bdi class="name">{fighter.name}</bdi>
        <span class="row">
          <HandSize {...fighter} />
          <Tags fighter={fighter} snapshot={snapshot} />
        </span>
        <span class="facts">{fighter.facts.join(" · ") || null}</span>
      </span>
    </>
  );
}

function plateClass({ seat, out, reserve }: SeatView, snapshot: Snapshot) {
  const friend = snapshot.fighters[(snapshot.seat ?? 1) - 1].allies.includes(seat);
  const states = { nameplate: true, "to-move": snapshot.next === seat, out, reserve, friend };
  return Object.entries(states)
    .flatMap(([state, holds]) => (holds ? state : []))
    .join(" ");
}

export function Nameplate({ fighter, snapshot, children }: Props & { children?: ComponentChildren }) {
  return (
    <div class={plateClass(fighter, snapshot)}>
      <Contents fighter={fighter} snapshot={snapshot} />
      {children}
    </div>
  );
}

/** All that a small plate has no room for. */
export function FightersSheet({ snapshot, onClose }: { snapshot: Snapshot; onClose: () => void }) {
  const played = ({ seat, team, bot }: SeatView) =>
    [seat === snapshot.seat && "you", team && `team ${team}`, bot && `computer: ${bot}`].filter(Boolean);
  return (
    <Sheet title="The fighters" onClose={onClose}>
      <div class="board fighters-sheet">
        {snapshot.fighters.map((fighter) => (
          <Nameplate fighter={fighter} snapshot={snapshot}>
            <span class="facts">{played(fighter).join(" · ") || null}</span>
          </Nameplate>
        ))}
      </div>
      <p>{LEGEND}</p>
    </Sheet>
  );
}

/** Where there are several foes to aim at, a tap on one's plate does so. */
export function Nameplates(props: { beats: Beats; picking?: Picking; onOpen: () => void }) {
  const [{ picking, onOpen }, snapshot] = [props, props.beats.plates.value];
  const place = ({ seat }: SeatView) => Number(sideOf(snapshot, seat) === "right");
  const inOrder = snapshot.fighters.toSorted((one, other) => place(one) - place(other));
  return (
    <div class="nameplates" role="group" aria-label="The fighters" data-count={inOrder.length}>
      {inOrder.map((fighter) => {
        const aiming = picking?.targets.includes(fighter.seat) ? picking : undefined;
        return (
          <Button
            key={fighter.seat}
            id={`plate-${fighter.seat}`}
            class={plateClass(fighter, snapshot)}
            aria-pressed={aiming && aiming.target.value === fighter.seat}
            onClick={aiming ? () => aiming.aim(fighter.seat) : onOpen}
          >
            <Contents fighter={fighter} snapshot={snapshot} />
          </Button>
        );
      })}
    </div>
  );
}
