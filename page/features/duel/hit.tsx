// Rulings offered beside the hit that calls for them, for a table that looks its damage up in a book.

import { useState } from "preact/hooks";
import { Button, Form, Input, Labelled, Sheet } from "#controls";
import type { AtDuel } from "./actions.ts";
import { signed } from "./fatal.ts";

/** The latest hit, while it is fresh and its victim stands. */
export function freshHit({ story, fighters }: Snapshot) {
  const place = story.findLastIndex(({ rulings }) => rulings.length);
  const seat = story[place]?.seat;
  const roundsSince = story.slice(place).filter(({ kind }) => kind === "round").length;
  return seat && !fighters[seat - 1].out && roundsSince < 2 ? story[place] : null;
}

export function RuleOnHit({ onClick }: { onClick: () => void }) {
  return (
    <Button class="hit-ruling" onClick={onClick}>
      Rule on this hit
    </Button>
  );
}

export function HitSheet({
  snapshot,
  actions,
  hit,
  onClose,
}: AtDuel & { hit: Passage; onClose: () => void }) {
  const [wounds, setWounds] = useState("1");
  async function rule(verb: string, amount = "") {
    if (await actions.rule(`${verb} p${hit.seat} ${amount}`)) onClose();
  }
  const control = ([verb, label]: string[]) =>
    verb === "wounds" ? (
      <Form class="adder" onSubmit={() => rule(verb, signed(wounds))}>
        <Labelled label="Wounds to add (below 0 to mend)">
          <Input required value={wounds} onChange={setWounds} />
        </Labelled>
        <button type="submit">{label}</button>
      </Form>
    ) : (
      <Button onClick={() => rule(verb)}>{label}</Button>
    );
  const victim = snapshot.fighters.find(({ seat }) => seat === hit.seat);
  if (!victim) return null; // An undo can take a latecomer out again.
  return (
    <Sheet title={`The hit on ${victim.name}`} class="narrow" onClose={onClose}>
      <p>{hit.text}</p>
      <div class="menu">{hit.rulings.map(control)}</div>
    </Sheet>
  );
}
