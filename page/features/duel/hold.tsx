// The game master's hold on a duel.

import "./hold.css";
import { call } from "#client/transport.ts";
import { Button } from "#controls";
import type { AtDuel } from "./actions.ts";

export function setHold(keys: AtDuel["keys"], on_hold: boolean) {
  return call("hold", { ...keys.access(), on_hold });
}

/** It lies over the stage. The prompt tells a screen reader. */
export function OnHold({ keys }: Pick<AtDuel, "keys">) {
  return (
    <div class="on-hold">
      <p>On hold</p>
      {keys.stored.gm && (
        <Button class="choice" onClick={() => setHold(keys, false)}>
          Resume
        </Button>
      )}
    </div>
  );
}
