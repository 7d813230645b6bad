// The form that gathers the fighters of a scene.

import { catalogue } from "#client/catalogue.ts";
import { Draft } from "#client/drafts.ts";
import { strangerName } from "#client/names.ts";
import { enter, fightersOf, fileOf } from "#client/setups.ts";
import { call } from "#client/transport.ts";
import { Await, Button, Form, FormFault, useFaults, useTitle } from "#controls";
import {
  CharacterAdder,
  Face,
  FighterFields,
  followingRoster,
  GameField,
  HouseRulesFields,
  type Lineup,
  type Picked,
  PlayerField,
  sentToFight,
  sheetOf,
  TitleField,
  usualOptions,
  withAdded,
  withFighter,
  withPicked,
  withPlayer,
  withRemoved,
  withSetup,
} from "#widgets/forms";
import { ImportButton, roster, useCompany } from "#widgets/roster";
import { FOES, HEROES, SideField } from "./sides.tsx";

type Edited = { form: Lineup; become: (form: Lineup) => void };

const draft = new Draft<Lineup>("new-scene", () => ({
  setup: { rules: catalogue.scene_game, options: usualOptions(), fighters: [] },
  moves: [],
  players: [],
}));

/** A scene takes whole characters, since they go back to the roster. */
async function openScene(form: Lineup) {
  const fighters = fightersOf(form);
  const sheets = fighters.map((fighter) => sheetOf(form, fighter, roster.all));
  const keys = await call("open-scene", { ...fileOf(form).setup, fighters, sheets });
  draft.value = sentToFight(form, roster.all);
  await enter("scene", keys, form);
}

function FighterBox({ form, become, n }: Edited & { n: number }) {
  const fighter = form.setup.fighters[n];
  const edited = { fighter, onChange: (next: Json) => become(withFighter(form, n, next)) };

  function remove() {
    become(withRemoved(form, n));
    document.getElementById("newcomer")?.focus();
  }

  const lead = (
    <>
      <PlayerField
        id={`player-${n}`}
        value={form.players[n]}
        onChange={(player) => become(withPlayer(form, n, player))}
      />
      <SideField id={`side-${n}`} {...edited} />
    </>
  );
  return (
    <section class="box" aria-label={`Fighter ${n + 1}`}>
      <h2>
        <span class="with-face">
          <Face fighter={fighter} />
          {`Fighter ${n + 1}`}
        </span>
        <Button class="quiet" onClick={remove}>
          Remove
        </Button>
      </h2>
      <FighterFields setup={form.setup} path={`fighters.${n}`} lead={lead} brief {...edited} />
    </section>
  );
}

function Adders({ form, become }: Edited) {
  const { fighters } = form.setup;

  function add(picked: Picked, team = picked.sheet && !picked.sheet.bot ? HEROES : FOES) {
    const player = picked.character.bot ?? (team === HEROES ? "guest" : catalogue.default_bot);
    become(
      withPicked(withAdded(form, fighters.length, {}, player), fighters.length, picked, fighters, { team }),
    );
    // The new box pushes these buttons down.
    requestAnimationFrame(() => document.activeElement?.scrollIntoView({ block: "center" }));
  }

  return (
    <div class="buttons add-fighters">
      <CharacterAdder label="A character" onAdd={add} />
      <Button
        id="add"
        onClick={() => add({ character: { name: strangerName(fighters) }, sheet: null }, HEROES)}
      >
        Someone new
      </Button>
      <ImportButton />
    </div>
  );
}

function SceneForm() {
  const [form, faults] = [followingRoster(draft.value, roster.all), useFaults()];
  const { setup, players } = form;
  const change = (fields: Json) => become(withSetup(form, fields));

  function become(next: Lineup) {
    faults.clear();
    draft.value = next;
  }

  function empty() {
    if (!confirm("Empty this form?")) return;
    faults.clear();
    draft.discard();
  }

  return (
    <Form class="page" faults={faults} onSubmit={() => openScene(form)}>
      <div class="title-bar">
        <h1>A new scene</h1>
        {players.length > 0 && (
          <Button class="quiet" onClick={empty}>
            Start afresh
          </Button>
        )}
      </div>
      <p>Gather the heroes, the villains and the thugs. You will pair them off next.</p>
      <div class="fields">
        <TitleField rules={setup.rules} value={setup.title} onChange={(title) => change({ title })} />
        <GameField value={setup.rules} onChange={(rules) => change({ rules })} />
      </div>
      {players.length > 0 && (
        <div class="fighters">
          {players.map((_, n) => (
            <FighterBox form={form} become={become} n={n} />
          ))}
        </div>
      )}
      <Adders form={form} become={become} />
      <section class="box">
        <h2>House rules</h2>
        <HouseRulesFields setup={setup} omitted={["first"]} onChange={(options) => change({ options })} />
      </section>
      <FormFault />
      <div class="buttons main-action">
        <button type="submit" class="primary">
          Open the scene
        </button>
      </div>
    </Form>
  );
}

export function NewSceneScreen() {
  useTitle("A new scene");
  return <Await loaded={useCompany()}>{() => <SceneForm />}</Await>;
}
