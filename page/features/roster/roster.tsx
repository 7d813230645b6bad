// The game master's characters and house rules, kept from one evening to the next.

import type { ComponentChildren } from "preact";
import { gameNamed } from "#client/catalogue.ts";
import { without } from "#client/schema.ts";
import { AVERAGE, hurts, optionsInWords, traits } from "#client/summary.ts";
import { call } from "#client/transport.ts";
import { Await, Button, saveAs, toast, useTitle } from "#controls";
import { Face } from "#widgets/forms";
import {
  houseRules,
  ImportButton,
  keepOnRoster,
  LISTS,
  replaced,
  roster,
  tableOwnsLists,
  UndoButton,
  useCompany,
} from "#widgets/roster";
import { Editor } from "./editor.tsx";

type Shown = { character: Character; schema: Json };

function CharacterRow({ character, schema, children }: Shown & { children: ComponentChildren }) {
  const hurt = hurts(character);
  return (
    <li>
      <Face fighter={character} />
      <div>
        <b>
          <bdi>{character.name}</bdi>
        </b>
        {hurt && <span class="hurt">{hurt}</span>}
        <p class="muted">{traits(character, schema.properties, schema).join(" · ") || AVERAGE}</p>
      </div>
      <div class="buttons">{children}</div>
    </li>
  );
}

function OwnRow(shown: Shown) {
  const { name } = shown.character;
  async function heal() {
    const healed = (each: Character) =>
      each.name === name ? without(each, "injuries", "wounds_taken") : each;
    await roster.change((entries) => entries.map(healed));
    document.getElementById(`edit-${name}`)?.focus();
    toast(`Healed: ${name}.`);
  }
  return (
    <CharacterRow {...shown}>
      {hurts(shown.character) && (
        <Button aria-label={`Heal ${name}`} onClick={heal}>
          Heal
        </Button>
      )}
      <a
        class="button"
        id={`edit-${name}`}
        href={`#/roster/edit/${encodeURIComponent(name)}`}
        aria-label={`Edit ${name}`}
      >
        Edit
      </a>
    </CharacterRow>
  );
}

function CastRow(shown: Shown) {
  const { character } = shown;
  async function add() {
    const [added] = (await keepOnRoster([{ from: null, character }], "In the cast")) ?? [];
    if (added) toast(`On the roster now: ${added.name}.`);
  }
  return (
    <CharacterRow {...shown}>
      {roster.named(character.name) ? (
        <span class="muted">Added</span>
      ) : (
        <Button aria-label={`Add ${character.name} to the roster`} onClick={add}>
          Add
        </Button>
      )}
    </CharacterRow>
  );
}

function HouseRulesRow({ set }: { set: Character }) {
  const { title, schema } = gameNamed(set.rules);
  async function remove() {
    if (!confirm(`Remove the house rules called “${set.name}”?`)) return;
    await houseRules.change((entries) => replaced(entries, set, null));
    toast(`Removed: ${set.name}.`);
  }
  return (
    <li>
      <div>
        <b>
          <bdi>{set.name}</bdi>
        </b>
        <p class="muted">{[title, ...optionsInWords(set.options, schema)].join(" · ")}</p>
      </div>
      <div class="buttons">
        <Button class="quiet" aria-label={`Remove ${set.name}`} onClick={remove}>
          Remove
        </Button>
      </div>
    </li>
  );
}

function Rows({ rows, otherwise }: { rows: ComponentChildren[]; otherwise?: string }) {
  return <ul class="rows">{rows.length ? rows : <li class="muted">{otherwise}</li>}</ul>;
}

async function exportRoster() {
  await Promise.all(LISTS.map((list) => list.refresh()));
  saveAs("roster", await call("write-roster", { characters: roster.all, house_rules: houseRules.all }));
}

function Roster({ cast, schema }: Company) {
  return (
    <div class="page">
      <h1>Your roster</h1>
      <p>
        {tableOwnsLists() ? "Kept at your table, for all your devices." : "Kept in this browser."} Import a
        Foundry export, a character file or a roster, or drop it here.
      </p>
      <div class="buttons">
        <a class="button primary" href="#/roster/edit">
          New character
        </a>
        <ImportButton />
        {LISTS.some(({ all }) => all.length) && <Button onClick={exportRoster}>Export</Button>}
        <UndoButton />
      </div>
      <div class="stack">
        <Rows
          rows={roster.all.map((each) => <OwnRow key={each.name} character={each} schema={schema} />)}
          otherwise="Nobody yet."
        />
        <h2>House rules</h2>
        <Rows
          rows={houseRules.all.map((set) => <HouseRulesRow key={set.name} set={set} />)}
          otherwise="None yet. Name yours under “Keep these rules”, in the form for a duel or a scene."
        />
        <h2>The cast</h2>
        <Rows rows={cast.map((each) => <CastRow character={each} schema={schema} />)} />
      </div>
    </div>
  );
}

export function RosterScreen({ parts: [action, name = ""] }: { parts: string[] }) {
  useTitle("Roster");
  const screen = (company: Company) =>
    action === "edit" ? <Editor name={decodeURIComponent(name)} {...company} /> : <Roster {...company} />;
  return <Await loaded={useCompany()}>{screen}</Await>;
}
