// What a device says and offers beside the prompt, where people at it hold real cards.

import { Button, isolated, useAnnouncement } from "#controls";
import { nameOf } from "#widgets/board";
import type { AtDuel } from "./actions.ts";

export function holdsRealCards({ fighters }: Snapshot, seat: number | null) {
  return Boolean(seat && fighters[seat - 1]?.real);
}

/** Why the initiative has just moved, and what the others at this device must do with their cards. */
export function Cardboard({ keys: { seats }, snapshot }: Omit<AtDuel, "actions">) {
  const { story, instructions, seat: viewer, table, over } = snapshot;
  const latest = story.findLast(({ kind, clash }) => clash || kind === "initiative");
  const moved =
    !table.length &&
    latest?.kind === "initiative" &&
    latest !== story.find(({ kind }) => kind === "initiative");
  // Until the end, the viewer's own are in the prompt.
  const theirs = instructions.filter(
    ({ seat, fresh }) => fresh && (over || seat !== viewer) && seats.includes(seat),
  );
  const lines = theirs.map(({ seat, brief }) => `For ${isolated(nameOf(snapshot, seat))}: ${brief}`);
  useAnnouncement(lines.join(" "));
  if (!seats.some((seat) => holdsRealCards(snapshot, seat))) return null;
  return [...(moved ? [latest.text] : []), ...lines].map((line) => <p class="cardboard">{line}</p>);
}

export function TakeBack({ keys, snapshot: { slip }, actions }: AtDuel) {
  if (!slip || !keys.seats.includes(slip)) return null;
  return (
    <Button class="take-back" onClick={() => actions.takeBack(slip)}>
      Take back
    </Button>
  );
}
