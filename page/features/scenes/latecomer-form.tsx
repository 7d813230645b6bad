// The game master's form that sends someone into a running duel, or into a scene.

import { catalogue } from "#client/catalogue.ts";
import { Draft } from "#client/drafts.ts";
import { strangerName } from "#client/names.ts";
import { Form, FormFault, Labelled, type Option, Select, useFaults } from "#controls";
import {
  CharacterPicker,
  FighterFields,
  followingRoster,
  type Lineup,
  type Picked,
  PlayerField,
  sheetOf,
  withFighter,
  withPicked,
  withPlayer,
} from "#widgets/forms";
import { roster } from "#widgets/roster";
import type { Newcomer, Place } from "./arrivals.ts";
import { FOES, HEROES, SideField } from "./sides.tsx";

export interface Destination {
  /** Of the duel or the scene whose screen asks. */
  id: string;
  setup: { rules: string; options: Json };
  present: { name: string; open: boolean }[];
  /** Those of the scene who could be sent. */
  free: ParticipantView[];
  places: Place[];
  /** In the scene, for a later fight. */
  mayWait: boolean;
  /** Someone new, or one of the `free` by number. Resolves with their number among those present. */
  send: (who: Newcomer | number, place?: Place) => Promise<number>;
  /** The route of the invitation that is open for one of those present. */
  invitation: (number: number) => string | null | undefined;
}

export type Sent = { name: string; toADuel: boolean; invited?: number };

type LatecomerDraft = Lineup & { who: string; side: string };

function blank({ present }: Destination): LatecomerDraft {
  const fighters = [{ name: strangerName(present), team: FOES }];
  return { setup: { fighters }, moves: [], players: [catalogue.default_bot], who: "", side: "" };
}

type MenuProps = { id: string; label: string; options: Option[]; value: string };

function Menu({ label, ...select }: MenuProps & { onChange: (value: string) => void }) {
  if (select.options.length < 2) return null;
  return (
    <Labelled label={label}>
      <Select {...select} />
    </Labelled>
  );
}

type FieldsProps = { to: Destination; form: LatecomerDraft; become: (form: LatecomerDraft) => void };

function NewcomerFields({ to, form, become, waits }: FieldsProps & { waits: boolean }) {
  const [fighter] = form.setup.fighters;
  const edited = { fighter, onChange: (next: Json) => become(withFighter(form, 0, next)) };
  const pick = (picked: Picked) =>
    become(withPicked(form, 0, picked, to.present, { team: picked.sheet ? HEROES : FOES }));
  const lead = (
    <>
      <CharacterPicker id="latecomer-character" name={fighter.name} onPick={pick} />
      <PlayerField id="player-0" value={form.players[0]} onChange={(it) => become(withPlayer(form, 0, it))} />
      {waits && <SideField id="latecomer-team" {...edited} />}
    </>
  );
  return (
    <FighterFields
      setup={to.setup}
      path="fighter"
      seat={to.present.length % 6}
      lead={lead}
      brief
      {...edited}
    />
  );
}

export function LatecomerForm({ to, onSent }: { to: Destination; onSent: (sent: Sent) => void }) {
  const [draft, faults] = [new Draft(`latecomer/${to.id}`, () => blank(to)), useFaults()];
  const form = followingRoster(draft.value, roster.all);
  const known = to.free.find(({ number }) => `${number}` === form.who);
  const mayWait = to.mayWait && !known;
  const place = to.places.find(({ id }) => id === form.side) ?? (mayWait ? undefined : to.places[0]);
  const who = to.free.map(({ number, name }): Option => [`${number}`, name]);
  const where = to.places.map(({ id, label }): Option => [id, label]);

  function become(next: LatecomerDraft) {
    faults.clear();
    draft.value = next;
  }

  async function submit() {
    const [[fighter], [player]] = [form.setup.fighters, form.players];
    const newcomer = { fighter, player, sheet: sheetOf(form, fighter, roster.all) };
    const number = await to.send(known?.number ?? newcomer, place);
    const invited = !known && player === "guest" ? number : undefined;
    onSent({ name: (known ?? fighter).name, toADuel: Boolean(place), invited });
    draft.discard();
  }

  if (!place && !mayWait) return <p role="alert">The duel is over, so nobody can join it.</p>;
  return (
    <Form class="stack" faults={faults} onSubmit={submit}>
      <Menu
        id="latecomer-who"
        label="Who"
        options={[["", "Someone new"], ...who]}
        value={known ? form.who : ""}
        onChange={(who) => become({ ...form, who })}
      />
      <Menu
        id="latecomer-side"
        label="Where"
        options={mayWait ? [["", "Into the scene, for a later fight"], ...where] : where}
        value={place?.id ?? ""}
        onChange={(side) => become({ ...form, side })}
      />
      {!known && <NewcomerFields to={to} form={form} become={become} waits={!place} />}
      <FormFault />
      <div class="buttons main-action">
        <button type="submit" class="primary">
          Send them in
        </button>
      </div>
    </Form>
  );
}
