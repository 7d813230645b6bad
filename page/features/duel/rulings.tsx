// The game master's rulings. The referee checks each one, and says why if it refuses.

import "./rulings.css";
import { call } from "#client/transport.ts";
import { Button, Check, Input, LineForm } from "#controls";
import { nameOf } from "#widgets/board";
import type { AtDuel } from "./actions.ts";
import { isFighting, isWaiting, RulingForm } from "./ruling-form.tsx";
import { typedAt } from "./typed.ts";

const BONUSES = ["-1", "+1", "+2", "+3"];

function Stunts({ keys, snapshot, actions }: AtDuel) {
  const reason = typedAt(keys, "stunt");
  async function grant(seat: number, bonus: string) {
    await actions.rule(`grants p${seat} ${bonus} ${reason.value}`);
    reason.value = "";
  }
  return (
    <section>
      <h2>Reward a stunt</h2>
      <Input
        {...reason}
        maxLength={200}
        dir="auto"
        placeholder="What for? (optional)"
        aria-label="The stunt"
      />
      <div class="stunts">
        {snapshot.fighters.filter(isFighting).map(({ seat, name }) => (
          <div key={seat} class="stunt">
            <bdi>{name}</bdi>
            {BONUSES.map((bonus) => (
              <Button aria-label={`${bonus} for ${name}`} onClick={() => grant(seat, bonus)}>
                {bonus}
              </Button>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

/** A game master who also plays a seat speaks as that fighter under the story, and narrates here. */
function Narration({ keys, actions }: AtDuel) {
  return (
    <LineForm
      text={typedAt(keys, "narration")}
      action="Narrate"
      send={(words) => actions.say(null, words)}
      dir="auto"
      placeholder="What happens?"
      aria-label="What happens"
    />
  );
}

export function Rulings(at: AtDuel) {
  const { keys, snapshot, actions } = at;
  if (snapshot.over) return <p class="muted">The duel is over, and its record stands.</p>;
  return (
    <>
      <Stunts {...at} />
      <Button onClick={actions.undo}>Undo the last move</Button>
      <div class="buttons">
        <Button disabled={!snapshot.turn} onClick={() => actions.rule(`skips p${snapshot.turn}`)}>
          {snapshot.turn ? `Skip ${nameOf(snapshot, snapshot.turn)}` : "Skip"}
        </Button>
        {snapshot.fighters.filter(isWaiting).map(({ seat, name }) => (
          <Button key={seat} onClick={() => actions.rule(`brings p${seat}`)}>{`Bring in ${name}`}</Button>
        ))}
      </div>
      <RulingForm {...at} />
      <Narration {...at} />
      <Check
        value={snapshot.hints}
        onChange={(allowed) => call("allow-hints", { ...keys.access(), allowed })}
      >
        Players may ask for hints
      </Check>
    </>
  );
}
