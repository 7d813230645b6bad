// Swords are drawn: the game master taps who fights, and begins.

import "./swords.css";
import { gameNamed } from "#client/catalogue.ts";
import { fighterSchema } from "#client/schema.ts";
import { Box, Button, FormFault, FormFaults, useFaults } from "#controls";
import { type Lineup, withFighter } from "#widgets/forms";
import { numberOf } from "./choice.ts";
import { FightRules } from "./fight-rules.tsx";
import type { SceneRules } from "./house-rules.ts";
import type { InScene } from "./keys.ts";
import { type Edited, Newcomer, PlayedBy } from "./newcomer.tsx";
import { isFree, type NextFight, nextFight } from "./next-fight.ts";
import { PortraitButton, Portraits, RosterAndCast } from "./portraits.tsx";

type Props = { fight: NextFight };

function Present({
  fight,
  label,
  fighters,
  all,
}: Props & { label: string; fighters: ParticipantView[]; all?: string }) {
  const free = fighters.filter(isFree);
  if (!fighters.length) return null;
  return (
    <Portraits label={label}>
      {fighters.map((fighter) => (
        <PortraitButton
          key={fighter.number}
          character={fighter.character ?? fighter}
          note={fighter.fighting ? "in a duel" : fighter.hurt ? fighter.condition : ""}
          isChosen={Boolean(fight.choice(fighter.number))}
          disabled={!isFree(fighter)}
          onClick={() => fight.toggle(fighter)}
        />
      ))}
      {all && free.length > 2 && (
        <Button
          class="portrait-button"
          aria-pressed={free.every(({ number }) => fight.choice(number))}
          onClick={() => fight.toggle(...free)}
        >
          <span class="face" aria-hidden="true">
            {free.length}
          </span>
          {all}
        </Button>
      )}
    </Portraits>
  );
}

function Stepper({ form, n, onChange }: Edited) {
  const schema = fighterSchema(gameNamed(form.setup.rules).schema).properties.count;
  if (!schema) return null;
  const fighter = form.setup.fighters[n];
  const count = fighter.count ?? schema.default;
  function step(by: number) {
    const next = Math.min(Math.max(count + by, schema.minimum), schema.maximum);
    onChange(withFighter(form, n, { ...fighter, count: next }));
  }
  return (
    <div class="mob-size" data-repeats>
      <Button aria-label="One fewer" onClick={() => step(-1)}>
        −
      </Button>
      <output>{count > 1 ? `Mob of ${count}` : "Alone"}</output>
      <Button aria-label="One more" onClick={() => step(1)}>
        +
      </Button>
    </div>
  );
}

function NewFoe({ fight, n }: Props & { n: number }) {
  const edited = { form: fight.form, n, onChange: (form: Lineup) => fight.change({ form }) };
  const fighter = fight.form.setup.fighters[n];
  const character = { ...fighter, name: fight.nameOf(numberOf(n)).replace(/ \d+$/, "") };
  return (
    <Newcomer
      {...edited}
      onRemove={() => fight.remove(numberOf(n))}
      lead={<PlayedBy {...edited} />}
      omitted={["count"]}
    >
      <div class="buttons">
        <Stepper {...edited} />
        <Button class="quiet" onClick={() => fight.add({ character, sheet: null }, fight.form.players[n])}>
          Another
        </Button>
      </div>
    </Newcomer>
  );
}

function LineUp({ fight }: Props) {
  const side = (numbers: number[]) => (
    <span class="chips">
      {numbers.map((number) => (
        <Button
          key={number}
          aria-label={`Other side: ${fight.nameOf(number)}`}
          onClick={() => fight.changeSides(number)}
        >
          <bdi>{fight.nameOf(number)}</bdi>
        </Button>
      ))}
    </span>
  );
  if (!fight.duels.flat(2).length) return null;
  return (
    <>
      <ul class="line-up" aria-label="Who fights whom">
        {fight.duels.map(([heroes, foes]) => (
          <li>
            {side(heroes)} <i>against</i> {side(foes)}
          </li>
        ))}
      </ul>
      <p class="muted">Tap a name to move it to the other side.</p>
    </>
  );
}

export function SwordsAreDrawn({ rules, ...at }: InScene & { rules: SceneRules }) {
  const [{ scene }, faults] = [at, useFaults()];
  const fight = nextFight(at, rules.options, faults.clear);

  function changeRules(options: Json) {
    faults.clear();
    rules.onChange(options);
  }

  return (
    <Box title="Swords are drawn">
      <FormFaults value={faults}>
        <Present
          fight={fight}
          label="Heroes"
          fighters={scene.fighters.filter(({ foe }) => !foe)}
          all="All the heroes"
        />
        <Present fight={fight} label="Foes" fighters={scene.fighters.filter(({ foe }) => foe)} />
        <RosterAndCast
          present={scene.fighters}
          newcomers={fight.form.setup.fighters}
          onAdd={fight.add}
          onRemove={(n) => fight.remove(numberOf(n))}
        />
        <div class="fighters region">
          {fight.form.players.map((_, n) => (
            <NewFoe fight={fight} n={n} />
          ))}
        </div>
        <LineUp fight={fight} />
        <FightRules scene={scene} options={rules.options} onChange={changeRules} />
        <FormFault />
      </FormFaults>
      <div class="buttons main-action begin">
        <Button class="primary" onClick={() => fight.begin().catch(faults.show)}>
          Begin
        </Button>
        {fight.canPair && (
          <Button aria-pressed={fight.pairs} onClick={() => fight.change({ pairs: !fight.pairs })}>
            In pairs
          </Button>
        )}
      </div>
    </Box>
  );
}
