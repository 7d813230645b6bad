// A turn that is spent on anything but fighting.

import { useState } from "preact/hooks";
import { Button, Form, Input, Sheet } from "#controls";
import type { AtDuel } from "./actions.ts";
import { typedAt } from "./typed.ts";

/** In a ladder or a challenge, the cards are all there is. */
export function mayDoSomethingElse({ seat, turn, rung, challenge }: Snapshot) {
  return turn === seat && !rung && !challenge;
}

export function SomethingElse({ keys, snapshot: { seat }, actions }: AtDuel) {
  const [isOpen, setOpen] = useState(false);
  const words = typedAt(keys, `something else ${seat}`);
  async function spend() {
    await actions.play(`p${seat} acts ${words.value}`);
    words.value = "";
    setOpen(false);
  }
  return (
    <>
      <Button class="plain wide" onClick={() => setOpen(true)}>
        Something else…
      </Button>
      {isOpen && (
        <Sheet title="Something else" class="narrow" onClose={() => setOpen(false)}>
          <Form class="menu" onSubmit={spend}>
            <p>Stall, parley, bar the door: it takes your turn, and you lay no card.</p>
            <Input
              {...words}
              maxLength={500}
              dir="auto"
              placeholder="What do you do? (optional)"
              aria-label="What you do"
            />
            <button type="submit" class="primary">
              Spend the turn
            </button>
          </Form>
        </Sheet>
      )}
    </>
  );
}
