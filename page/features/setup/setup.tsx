// The form that sets up a duel.

import { useState } from "preact/hooks";
import { gameNamed } from "#client/catalogue.ts";
import { Draft, readDraft, writeDraft } from "#client/drafts.ts";
import { strangerName } from "#client/names.ts";
import { fileOf, startDuel } from "#client/setups.ts";
import { Await, Button, counted, Form, FormFault, useFaults, useTask, useTitle } from "#controls";
import { OddsBox } from "#features/lab";
import {
  CharacterPicker,
  Face,
  FighterFields,
  followingRoster,
  GameField,
  HouseRulesFields,
  type Picked,
  PlayerField,
  TitleField,
  withAdded,
  withFighter,
  withPicked,
  withPlayer,
  withRemoved,
  withSetup,
} from "#widgets/forms";
import { roster, useCompany } from "#widgets/roster";
import { RulesCardButton, ShareButtons } from "#widgets/seating";
import { EmbedButton } from "./embed.tsx";
import { type DuelForm, exampleForm, inGame, Offer, useSources } from "./sources.tsx";

type Edited = { form: DuelForm; become: (form: DuelForm) => void };

function Seat({ form, become, n }: Edited & { n: number }) {
  const { fighters } = form.setup;
  const { name, team, reserve } = fighters[n];
  const pick = (picked: Picked) =>
    become(withPicked(form, n, picked, fighters.toSpliced(n, 1), { team, reserve }));
  const lead = (
    <>
      <CharacterPicker id={`character-${n}`} name={name} onPick={pick} />
      <PlayerField
        id={`player-${n}`}
        value={form.players[n]}
        onChange={(player) => become(withPlayer(form, n, player))}
      />
    </>
  );
  return (
    <section class="box" aria-label={`Seat ${n + 1}`}>
      <h2>
        <span class="with-face">
          <Face fighter={fighters[n]} seat={n} />
          {`Seat ${n + 1}`}
          <small>{reserve && "in reserve"}</small>
        </span>
        {fighters.length > 2 && (
          <Button class="quiet" onClick={() => become(withRemoved(form, n))}>
            Remove
          </Button>
        )}
      </h2>
      <FighterFields
        setup={form.setup}
        path={`fighters.${n}`}
        seat={n}
        lead={lead}
        fighter={fighters[n]}
        onChange={(fighter) => become(withFighter(form, n, fighter))}
      />
    </section>
  );
}

function Seats({ form, become }: Edited) {
  const { rules, fighters } = form.setup;
  const [added, setAdded] = useState<number>();
  useTask(() => document.getElementById(`character-${added}`)?.focus(), [added, fighters.length]);

  /** Reserves stand last. */
  function add(reserve?: true) {
    const place = reserve ? fighters.length : fighters.findLastIndex((it: Json) => !it.reserve) + 1;
    become(withAdded(form, place, { name: strangerName(fighters), reserve }, "guest"));
    setAdded(place);
  }

  return (
    <>
      <div class="fighters">
        {form.players.map((_, n) => (
          <Seat form={form} become={become} n={n} />
        ))}
      </div>
      {fighters.length < gameNamed(rules).schema.properties.fighters.maxItems && (
        <div class="buttons">
          <Button onClick={() => add()}>Add a fighter</Button>
          <Button onClick={() => add(true)}>Add a reserve</Button>
        </div>
      )}
    </>
  );
}

function SetupForm({ example }: { example: string }) {
  const draft = new Draft(`new/${example}`, () => exampleForm(example));
  const [form, faults] = [followingRoster(draft.value, roster.all), useFaults()];
  const [{ setup, moves }, file] = [form, fileOf(form)];

  function become(next: DuelForm) {
    faults.clear();
    draft.value = next;
  }

  const sources = useSources(form, become);
  return (
    <Form class="page" faults={faults} onSubmit={() => startDuel(form)}>
      <div class="title-bar">
        <h1>A new duel</h1>
        {sources.opener}
      </div>
      <div class="fields">
        <GameField value={setup.rules} onChange={(rules) => become(inGame(form, rules))} />
        {sources.menu}
        <TitleField
          rules={setup.rules}
          value={setup.title}
          onChange={(title) => become(withSetup(form, { title }))}
        />
      </div>
      {sources.news}
      {moves.length > 0 && (
        <Offer
          text={`This duel goes on from its record of ${counted(moves.length, "move")}.`}
          action="Start it afresh instead"
          onClick={() => become({ ...form, moves: [] })}
        />
      )}
      <Seats form={form} become={become} />
      <section class="box">
        <h2>House rules</h2>
        <HouseRulesFields setup={setup} onChange={(options) => become(withSetup(form, { options }))} />
      </section>
      <OddsBox matchup={file} />
      <div class="buttons">
        <RulesCardButton setup={file.setup} refused={faults.show} />
        <ShareButtons matchup={file} refused={faults.show} />
        <EmbedButton matchup={file} refused={faults.show} />
      </div>
      <FormFault />
      <div class="buttons main-action">
        <button type="submit" class="primary">
          Start the duel
        </button>
      </div>
    </Form>
  );
}

/** With no example named, it is the form that was last used in this tab. */
export function SetupScreen({ parts: [example = readDraft("last-form") ?? ""] }: { parts: string[] }) {
  useTitle("A new duel");
  useTask(() => writeDraft("last-form", example));
  return <Await loaded={useCompany()}>{() => <SetupForm example={example} />}</Await>;
}
