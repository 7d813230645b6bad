// Where a form's duel comes from: an example, a file, or the other game's form.

import { useState } from "preact/hooks";
import { catalogue, exampleNamed } from "#client/catalogue.ts";
import { alike } from "#client/schema.ts";
import { seated } from "#client/setups.ts";
import { call } from "#client/transport.ts";
import { Button, FileButton, Labelled, type Option, Select, upload } from "#controls";
import { type Lineup, usualOptions, withSetup } from "#widgets/forms";

export interface DuelForm extends Lineup {
  /** By game, the moves that were set aside on leaving it. */
  records?: Record<string, string[]>;
}

/** A game's own example takes the group's remembered options. Any other is played as it is written. */
export function exampleForm(name: string): DuelForm {
  const example = exampleNamed(name);
  const form = seated(example);
  const isGame = catalogue.games.some((game) => game.name === example.name);
  return isGame ? withSetup(form, { options: { ...form.setup.options, ...usualOptions() } }) : form;
}

/** A form that nobody has touched gives way to the other game's. */
export function inGame(form: DuelForm, rules: string): DuelForm {
  if (alike(form, exampleForm(form.setup.rules))) return exampleForm(rules);
  const records: Record<string, string[]> = { ...form.records, [form.setup.rules]: form.moves };
  return { ...withSetup(form, { rules }), moves: records[rules] ?? [], records };
}

export function Offer({ text, action, onClick }: { text: string; action: string; onClick: () => void }) {
  return (
    <div class="note">
      <p role="status">{text}</p>
      <Button onClick={onClick}>{action}</Button>
    </div>
  );
}

/** Filling the form from an example or a file. That can be undone until it is edited. */
export function useSources(form: DuelForm, become: (form: DuelForm) => void) {
  const [last, setLast] = useState<{ before: DuelForm; loaded: DuelForm; title: string; example: string }>();
  const fresh = last && alike(last.loaded, form) ? last : undefined;
  const titles = catalogue.examples.map(({ name, setup }): Option => [name, setup.title ?? name]);

  function load(loaded: DuelForm, title: string, example = "") {
    setLast({ before: fresh?.before ?? form, loaded, title, example });
    become(loaded);
  }

  const pick = (name: string) => name && load(exampleForm(name), new Map(titles).get(name) ?? name, name);
  const open = async ([file]: File[]) =>
    load(seated(await call("read-duel-file", await upload(file))), file.name);
  return {
    opener: (
      <FileButton id="upload" onOpen={open}>
        Open a file…
      </FileButton>
    ),
    menu: (
      <Labelled label="Example">
        <Select
          id="example"
          options={[["", "Choose…"], ...titles]}
          value={fresh?.example ?? ""}
          onChange={pick}
        />
      </Labelled>
    ),
    news: fresh && (
      <Offer text={`The form now has “${fresh.title}”.`} action="Undo" onClick={() => become(fresh.before)} />
    ),
  };
}
