// The fight that the game master is putting together, which the table hears of only as it begins.

import { catalogue } from "#client/catalogue.ts";
import { Draft } from "#client/drafts.ts";
import { fightersOf } from "#client/setups.ts";
import { call } from "#client/transport.ts";
import {
  followingRoster,
  type Lineup,
  type Picked,
  sheetsOf,
  withNewcomer,
  withRemoved,
  withSetup,
} from "#widgets/forms";
import { roster } from "#widgets/roster";
import { playHere } from "./arrivals.ts";
import { type Chosen, inPairs, numberOf, sidesOf, withoutChosen } from "./choice.ts";
import type { InScene } from "./keys.ts";
import { FOES, HEROES } from "./sides.tsx";

/** Its `form` has the newcomers. */
type Plan = { chosen: Chosen[]; form: Lineup; pairs: boolean };

const blank = (): Plan => ({
  chosen: [],
  form: { setup: { fighters: [] }, moves: [], players: [] },
  pairs: false,
});

export const isFree = ({ fighting, unconscious }: ParticipantView) => !fighting && !unconscious;

export type NextFight = ReturnType<typeof nextFight>;

export function nextFight({ keys, scene }: InScene, options: Json, onChange: () => void) {
  const draft = new Draft(`fight/${keys.id}`, blank);
  const form = followingRoster(withSetup(draft.value.form, { rules: scene.rules, options }), roster.all);
  const chosen = draft.value.chosen.filter(
    ({ number }) => number < 0 || scene.fighters.some((it) => it.number === number && isFree(it)),
  );
  const sides = sidesOf(chosen);
  const canPair = inPairs(sides).length > 1;
  const pairs = canPair && draft.value.pairs;
  const duels = pairs ? inPairs(sides) : [sides];
  const choice = (number: number) => chosen.find((it) => it.number === number);

  function change(fields: Partial<Plan>) {
    onChange();
    draft.change({ chosen, form, ...fields });
  }

  function remove(number: number) {
    change({
      chosen: withoutChosen(chosen, number),
      form: number < 0 ? withRemoved(form, numberOf(number)) : form,
    });
  }

  function add(picked: Picked, player = picked.character.bot ?? catalogue.default_bot) {
    const newcomer = { number: numberOf(form.players.length), isFoe: true };
    change({ chosen: [...chosen, newcomer], form: withNewcomer(form, picked, player, scene.fighters) });
  }

  /** Chooses all of them, or if they are chosen already, none. */
  function toggle(...fighters: ParticipantView[]) {
    const more = fighters
      .filter(({ number }) => !choice(number))
      .map(({ number, foe }) => ({ number, isFoe: foe }));
    const others = chosen.filter((it) => !fighters.some(({ number }) => number === it.number));
    change({ chosen: more.length ? [...chosen, ...more] : others });
  }

  function changeSides(number: number) {
    change({ chosen: chosen.map((it) => (it.number === number ? { ...it, isFoe: !it.isFoe } : it)) });
  }

  function nameOf(number: number): string {
    return (number < 0 ? form.setup.fighters[numberOf(number)] : scene.fighters[number - 1]).name ?? "";
  }

  async function begin() {
    if (sides.some((side) => !side.length)) throw new Error("Choose a fighter for each side.");
    const fighters = fightersOf(form).map((it, n) => ({
      ...it,
      team: choice(numberOf(n))?.isFoe ? FOES : HEROES,
    }));
    const numbers = await call("pair-off", {
      ...keys.access(),
      duels,
      options,
      fighters,
      sheets: sheetsOf(form, roster.all),
    });
    draft.discard();
    scrollTo(0, 0);
    for (const [n, number] of numbers.entries()) if (form.players[n] === "here") await playHere(keys, number);
  }

  return { form, duels, canPair, pairs, choice, nameOf, change, add, remove, toggle, changeSides, begin };
}
