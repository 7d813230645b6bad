// The game master's form that pairs everyone off.

import "./pairing.css";
import { gameNamed } from "#client/catalogue.ts";
import { optionsSchema } from "#client/schema.ts";
import { fieldsInWords } from "#client/summary.ts";
import { call } from "#client/transport.ts";
import { Box, Button, Fold, FormFault, FormFaults, type Option, Select, useFaults } from "#controls";
import { HouseRulesFields } from "#widgets/forms";
import { useCompany } from "#widgets/roster";
import { draftOf } from "./draft.ts";
import type { SceneRules } from "./house-rules.ts";
import type { InScene } from "./keys.ts";

const NOBODY = 0;
const EMPTY_DUEL = [[NOBODY], [NOBODY]];

type SideProps = {
  label: string;
  side: number[];
  free: ParticipantView[];
  onChange: (side: number[]) => void;
};

function SideMenus({ label, side, free, onChange }: SideProps) {
  const names = free.map(({ number, name, bot }): Option => [`${number}`, bot ? `${name} (computer)` : name]);
  const idOf = (words: string) => words.replace(/\W+/g, "-");
  function menu(number: number, place: number) {
    const own = place ? `${label}, ally ${place}` : label;
    return (
      <Select
        id={idOf(own)}
        aria-label={own}
        options={[[`${NOBODY}`, "Nobody"], ...names]}
        value={`${number}`}
        onChange={(chosen) => onChange(side.with(place, Number(chosen)))}
      />
    );
  }
  return (
    <div class="allies">
      {side.map(menu)}
      {free.length > 2 && (
        <Button
          id={`ally-${idOf(label)}`}
          class="quiet"
          aria-label={`Ally for ${label}`}
          onClick={() => onChange([...side, NOBODY])}
        >
          + Ally
        </Button>
      )}
    </div>
  );
}

function HouseRules({ game, options, onChange }: SceneRules & { game: string }) {
  const root = gameNamed(game).schema;
  const brief = fieldsInWords(options, optionsSchema(root).properties, root).join(" · ");
  useCompany();
  return (
    <div class="folds">
      <Fold id="house-rules" title="House rules" brief={brief}>
        <HouseRulesFields setup={{ rules: game, options }} omitted={["first"]} onChange={onChange} />
      </Fold>
    </div>
  );
}

/** Without the places and the duels that were left empty. */
function filled(duels: number[][][]) {
  const chosen = duels
    .map((sides) => sides.map((side) => side.filter(Boolean)))
    .filter((sides) => sides.flat().length);
  if (!chosen.length || chosen.flat().some((side) => !side.length))
    throw new Error("Choose a fighter for each side.");
  return chosen as [number[], number[]][];
}

export function Pairing({ keys, scene, rules }: InScene & { rules: SceneRules }) {
  const [draft, faults] = [draftOf(keys), useFaults()];
  const free = scene.fighters.filter(({ fighting, unconscious }) => !fighting && !unconscious);
  // A duel that ends elsewhere changes the proposal, and must not undo what the game master has chosen.
  const offered = draft.value.duels ?? (scene.proposal.length ? scene.proposal : [EMPTY_DUEL]);
  const ifFree = (chosen: number) => (free.some(({ number }) => number === chosen) ? chosen : NOBODY);
  const duels = offered.map((sides) => sides.map((side) => side.map(ifFree)));

  function choose(next: number[][][] | undefined) {
    faults.clear();
    draft.change({ duels: next });
  }

  function changeRules(options: Json) {
    faults.clear();
    rules.onChange(options);
  }

  async function begin() {
    await call("pair-off", { ...keys.access(), duels: filled(duels), options: rules.options });
    choose(undefined);
  }

  function pair(sides: number[][], n: number) {
    const menus = (which: number, label: string) => (
      <SideMenus
        label={label}
        side={sides[which]}
        free={free}
        onChange={(side) => choose(duels.with(n, sides.with(which, side)))}
      />
    );
    return (
      <div class="pair">
        {menus(0, `Duel ${n + 1}, first side`)}
        <i>against</i>
        {menus(1, `Duel ${n + 1}, second side`)}
      </div>
    );
  }

  if (free.length < 2) return null;
  return (
    <Box title="Pair off">
      <FormFaults value={faults}>
        <div class="stack">{duels.map(pair)}</div>
        <HouseRules game={scene.rules} options={rules.options} onChange={changeRules} />
        <FormFault />
      </FormFaults>
      <div class="buttons">
        <Button class="primary" onClick={() => begin().catch(faults.show)}>
          Begin
        </Button>
        {free.length >= 2 * duels.length + 2 && (
          <Button onClick={() => choose([...duels, EMPTY_DUEL])}>Another duel</Button>
        )}
      </div>
    </Box>
  );
}
