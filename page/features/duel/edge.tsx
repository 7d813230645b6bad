// What the viewer's edge of the board says and offers in a live duel: a hand, a curtain or the ending.

import { useRef } from "preact/hooks";
import { Button, CardBack, isolated } from "#controls";
import { Hand, nameOf, type Picking, RealHand } from "#widgets/board";
import type { AtDuel } from "./actions.ts";
import { Cardboard, holdsRealCards } from "./cardboard.tsx";
import type { Curtain } from "./curtain.ts";
import { Ending } from "./ending.tsx";
import { mayDoSomethingElse, SomethingElse } from "./something-else.tsx";

function Lowered({ name, lift }: { name: string; lift: () => void }) {
  return (
    <div class="curtain">
      <div class="cards" aria-hidden="true">
        <CardBack />
        <CardBack />
        <CardBack />
      </div>
      <Button class="choice" onClick={lift}>
        {`Show the cards of ${name}`}
      </Button>
    </div>
  );
}

function promptOf({ prompt, next, seat, fighters }: Snapshot) {
  const awaited = prompt && next && next !== seat ? fighters[next - 1] : null;
  if (awaited?.open) return `${prompt} Nobody has taken that seat yet.`;
  return awaited?.away ? `${prompt} They are away from the table.` : prompt;
}

/** With no curtain between the seats of a device, a prompt must say whom it is for. */
function addressed({ seats }: AtDuel["keys"], snapshot: Snapshot) {
  const { seat, next } = snapshot;
  const isUnclear = seat && seat === next && seats.length > 1 && holdsRealCards(snapshot, seat);
  return isUnclear ? `For ${isolated(nameOf(snapshot, seat))}: ` : "";
}

/** A duel is `finished` once its last blow has been seen. Until then not even an empty hand may give that away. */
export function useEdge(
  { keys, snapshot, actions }: AtDuel,
  finished: boolean,
  picking: Picking,
  curtain: Curtain,
) {
  const { seat, over, prompt, fighters } = snapshot;
  const last = useRef<Picking | null>(null);
  if (!over) last.current = seat && !fighters[seat - 1].out ? picking : null;
  const held = last.current?.snapshot.seat === seat ? last.current : null;
  const [Cards, lead] = [
    holdsRealCards(snapshot, seat) ? RealHand : Hand,
    <Cardboard {...{ keys, snapshot }} />,
  ];
  if (finished)
    return { lead, prompt, tone: "final" as const, children: <Ending keys={keys} snapshot={snapshot} /> };
  if (over) return { prompt: "", children: held && <Cards picking={held.rest()} play={actions.play} /> };
  // A latecomer's key may come before the snapshot that has them.
  if (curtain.hides && fighters[curtain.hides - 1]) {
    const name = nameOf(snapshot, curtain.hides);
    return {
      lead,
      prompt: `Pass the device to ${name}.`,
      children: <Lowered key={name} name={name} lift={curtain.lift} />,
    };
  }
  const instead = mayDoSomethingElse(snapshot) && <SomethingElse {...{ keys, snapshot, actions }} />;
  const hint = picking.hint.value;
  const children = held && <Cards picking={held} play={actions.play} instead={instead} />;
  return hint
    ? { prompt: hint.text, tone: "coach" as const, children }
    : { lead, prompt: addressed(keys, snapshot) + promptOf(snapshot), children };
}
