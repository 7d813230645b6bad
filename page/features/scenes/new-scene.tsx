// The form that gathers the heroes of a scene. Foes come with each fight.

import { catalogue } from "#client/catalogue.ts";
import { Draft } from "#client/drafts.ts";
import { enter, fightersOf, fileOf } from "#client/setups.ts";
import { call } from "#client/transport.ts";
import { Await, Box, Form, FormFault, useFaults, useTitle } from "#controls";
import {
  followingRoster,
  GameField,
  HouseRulesFields,
  type Lineup,
  sheetsOf,
  TitleField,
  usualOptions,
  withNewcomer,
  withRemoved,
  withSetup,
} from "#widgets/forms";
import { ImportButton, roster, useCompany } from "#widgets/roster";
import { Newcomer, PlayedBy } from "./newcomer.tsx";
import { RosterAndCast } from "./portraits.tsx";
import { HEROES } from "./sides.tsx";

const draft = new Draft<Lineup>("new-scene", () => ({
  setup: { rules: catalogue.scene_game, options: usualOptions(), fighters: [] },
  moves: [],
  players: [],
}));

/** A scene takes whole characters, since they go back to the roster. */
async function openScene(form: Lineup) {
  const fighters = fightersOf(form).map((fighter) => ({ ...fighter, team: HEROES }));
  const keys = await call("open-scene", {
    ...fileOf(form).setup,
    fighters,
    sheets: sheetsOf(form, roster.all),
  });
  await enter("scene", keys, form);
  draft.value = { ...withSetup(form, { fighters: [] }), players: [], sheets: [] };
}

function SceneForm() {
  const [form, faults] = [followingRoster(draft.value, roster.all), useFaults()];
  const { setup, players } = form;
  const change = (fields: Json) => onChange(withSetup(form, fields));

  function onChange(next: Lineup) {
    faults.clear();
    draft.value = next;
  }

  return (
    <Form class="page" faults={faults} onSubmit={() => openScene(form)}>
      <h1>A new scene</h1>
      <div class="fields">
        <TitleField rules={setup.rules} value={setup.title} onChange={(title) => change({ title })} />
        <GameField value={setup.rules} onChange={(rules) => change({ rules })} />
      </div>
      <Box title="The heroes">
        <p>
          Tap the players' characters. You choose the foes as each fight begins, and no player sees them
          before.
        </p>
        <RosterAndCast
          present={[]}
          newcomers={setup.fighters}
          onAdd={(picked) => onChange(withNewcomer(form, picked, picked.character.bot ?? "guest"))}
          onRemove={(n) => onChange(withRemoved(form, n))}
        />
        <div class="buttons">
          <ImportButton />
        </div>
        <div class="fighters">
          {players.map((_, n) => (
            <Newcomer {...{ form, n, onChange }} onRemove={() => onChange(withRemoved(form, n))}>
              <PlayedBy {...{ form, n, onChange }} />
            </Newcomer>
          ))}
        </div>
      </Box>
      <Box title="House rules">
        <HouseRulesFields setup={setup} omitted={["first"]} onChange={(options) => change({ options })} />
      </Box>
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
