// Someone who has been chosen for a scene and is not in it yet, and can still be changed.

import "./newcomer.css";
import type { ComponentChildren } from "preact";
import { without } from "#client/schema.ts";
import { Button, Fold } from "#controls";
import { Face, FighterFields, type Lineup, PlayerField, withFighter, withPlayer } from "#widgets/forms";
import { roster } from "#widgets/roster";

export type Edited = { form: Lineup; n: number; onChange: (form: Lineup) => void };

export function PlayedBy({ form, n, onChange }: Edited) {
  return (
    <PlayerField
      id={`player-${n}`}
      value={form.players[n]}
      onChange={(player) => onChange(withPlayer(form, n, player))}
    />
  );
}

type Props = Edited & {
  onRemove: () => void;
  /** What is changed most often, and so is not folded away. */
  children: ComponentChildren;
  /** In the fold, after the name. */
  lead?: ComponentChildren;
  omitted?: string[];
};

export function Newcomer({ form, n, onChange, onRemove, children, lead, omitted }: Props) {
  const fighter = form.setup.fighters[n];
  const { name = "" } = fighter;
  const isBlank = !Object.keys(without(fighter, "name", "team")).length && !roster.named(name);

  function remove() {
    onRemove();
    document.getElementById("someone-new")?.focus({ preventScroll: true });
  }

  return (
    <fieldset class="newcomer stack" aria-label={name}>
      <div class="with-face">
        <Face fighter={fighter} />
        <bdi>{name}</bdi>
        <Button class="quiet" aria-label={`Remove ${name}`} onClick={remove}>
          Remove
        </Button>
      </div>
      {children}
      <Fold title="Details" startsOpen={isBlank}>
        <FighterFields
          {...{ fighter, lead, omitted }}
          setup={form.setup}
          path={`fighters.${n}`}
          onChange={(next) => onChange(withFighter(form, n, next))}
          brief
        />
      </Fold>
    </fieldset>
  );
}
