// One character of the roster, with the fields of each game apart.

import "./editor.css";
import { useState } from "preact/hooks";
import { catalogue } from "#client/catalogue.ts";
import { Draft } from "#client/drafts.ts";
import { alike, type Fields, fighterSchema, only, without } from "#client/schema.ts";
import { gameInUse } from "#client/setups.ts";
import { AVERAGE, traits } from "#client/summary.ts";
import { call } from "#client/transport.ts";
import { Button, Failure, Fold, Form, FormFault, saveAs, useFaults } from "#controls";
import { Face, FieldsOf } from "#widgets/forms";
import { replaced, roster } from "#widgets/roster";
import { type Edit, saveEdit } from "./saving.tsx";

function Groups(form: { root: Json; values: Fields; onChange: (values: Fields) => void }) {
  const { root, values } = form;
  const all = without(root.properties, "bot", "team", "reserve");
  const isOf = (game: GameEntry, key: string) => key in fighterSchema(game.schema).properties;
  const shared = only(all, (key) => catalogue.games.every((game) => isOf(game, key)));

  function group(game: GameEntry) {
    const properties = only(all, (key) => isOf(game, key) && !(key in shared));
    const own = only(values, (key) => key in properties);
    const brief = traits(own, properties, root).join(" · ") || AVERAGE;
    return (
      <div class="box stack group">
        <Fold id={game.name} title={game.title} brief={brief} startsOpen={game.name === gameInUse()}>
          <FieldsOf {...form} properties={properties} path="" id={`${game.name}.more`} />
        </Fold>
      </div>
    );
  }

  const extras = { look: <Face fighter={values} /> };
  return (
    <>
      <div class="box stack group">
        <FieldsOf {...form} properties={shared} path="" shown={() => true} extras={extras} />
      </div>
      {catalogue.games.map(group)}
    </>
  );
}

/** With no name, a new one. Until something is typed, it follows the roster. */
export function Editor({ name, ...company }: { name: string } & Company) {
  const [faults, [opened]] = [useFaults(), useState(() => ({ entry: roster.named(name), all: roster.all }))];
  const draft = new Draft(`character/${name}`, (): Edit => {
    const base = roster.named(name) ?? opened.entry ?? null;
    return { base, values: base ?? {}, names: opened.all.map((each) => each.name) };
  });
  const { base, values } = draft.value;
  if (name && !base) return <Failure error={`${name} is not on the roster.`} />;

  const here = location.hash;
  const checked = () => call("write-character", { character: values });
  const type = (values: Fields) => (alike(values, base ?? {}) ? draft.discard() : draft.change({ values }));

  function close() {
    draft.discard();
    if (location.hash === here) location.replace("#/roster");
  }

  async function save() {
    if (await saveEdit(draft.value, (await checked()).character, company)) close();
  }

  async function remove() {
    if (!confirm(`Remove ${name} from the roster?`)) return;
    await roster.change((entries) => replaced(entries, roster.named(name), null));
    close();
  }

  const saveFile = () => checked().then(({ character, text }) => saveAs(character.name, text), faults.show);
  return (
    <Form class="page editor" faults={faults} onSubmit={save}>
      <h1 class="with-face">
        <Face fighter={values} />
        <bdi>{base?.name ?? "A new character"}</bdi>
      </h1>
      <Groups root={company.schema} values={values} onChange={type} />
      <FormFault />
      <div class="buttons">
        <Button onClick={saveFile}>Download</Button>
        {base && (
          <Button class="quiet danger" onClick={remove}>
            Remove
          </Button>
        )}
      </div>
      <div class="buttons main-action">
        <button type="submit" class="primary">
          Save
        </button>
        <Button onClick={close}>Cancel</Button>
      </div>
    </Form>
  );
}
