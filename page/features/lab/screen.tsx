// The odds lab: a verdict on a set-up, and what a change to it does. #/lab/EXAMPLE/FIELD/MEASURE opens with a sweep.

import "./lab.css";
import { useState } from "preact/hooks";
import { catalogue, exampleNamed, gameNamed } from "#client/catalogue.ts";
import { readDraft, writeDraft } from "#client/drafts.ts";
import type { Matchup } from "#client/links.ts";
import { only, optionsSchema } from "#client/schema.ts";
import { checked, openInForm } from "#client/setups.ts";
import { fieldsInWords } from "#client/summary.ts";
import { call } from "#client/transport.ts";
import { Button, Labelled, messageOf, type Option, Select, useLoaded, useTitle } from "#controls";
import { ShareButtons } from "#widgets/seating";
import { type SweepChoice, SweepPanel } from "./sweep.tsx";
import { VerdictPanel } from "./verdict.tsx";

/** With no example, it is the set-up that was brought here. */
type Choice = SweepChoice & { brought?: Matchup; example: string; tab: string };

const TABS = { verdict: "The verdict", sweep: "Try a change" };

function choiceIn([example = catalogue.games[0].name, field = "", measure = ""]: string[]): Choice {
  const axes = [field, ""].map((each) => ({ field: each, values: "" }));
  return { example, tab: field ? "sweep" : "verdict", axes, bot: "", measure };
}

/** It is what the address names until something is changed, and then this tab's draft. */
function useChoice(parts: string[]) {
  const [draft, [isLinked, setLinked]] = [readDraft("lab"), useState(Boolean(parts[0]))];
  const choice: Choice = isLinked
    ? { ...choiceIn(parts), brought: draft?.brought }
    : { ...choiceIn([]), ...draft };
  function change(fields: Partial<Choice>) {
    writeDraft("lab", { ...choice, ...fields });
    setLinked(false);
    if (isLinked) history.replaceState(history.state, "", "#/lab");
  }
  return [choice, change] as const;
}

function inWords({ rules, options }: Json) {
  const { title, schema } = gameNamed(rules);
  const { properties } = optionsSchema(schema);
  const changes = fieldsInWords(
    options,
    only(properties, (key) => !properties[key].cosmetic),
    schema,
  );
  return [title, ...(changes.length ? changes : ["no house rules"])].join(" · ");
}

export function LabScreen({ parts }: { parts: string[] }) {
  const [choice, change] = useChoice(parts);
  const [example, own] = [exampleNamed(choice.example), !choice.example && choice.brought];
  const { setup, moves } = own || example;
  const { value, error } = useLoaded(async () => {
    const file = await checked({ setup, moves });
    return { file, variables: choice.tab === "sweep" && (await call("variables", { setup: file.setup })) };
  }, [setup, moves, choice.tab]);
  const sources = catalogue.examples.map(({ name, setup }): Option => [name, setup.title ?? name]);
  useTitle("The odds lab");
  return (
    <div class="page lab">
      <h1>The odds lab</h1>
      <div class="box stack">
        <div class="lab-duel">
          <Labelled label="Duel">
            <Select
              options={choice.brought ? [["", "Your set-up"], ...sources] : sources}
              value={own ? "" : example.name}
              onChange={(example) => change({ example })}
            />
          </Labelled>
          <Button onClick={() => openInForm({ setup, moves })}>Edit</Button>
        </div>
        <p class="muted">{value && inWords(value.file.setup)}</p>
        <p class="error" role="alert">
          {Boolean(error) && messageOf(error)}
        </p>
      </div>
      <div class="lab-tabs">
        {Object.entries(TABS).map(([tab, title]) => (
          <Button aria-pressed={tab === choice.tab} onClick={() => change({ tab })}>
            {title}
          </Button>
        ))}
      </div>
      {value && !value.variables && <VerdictPanel matchup={value.file} />}
      {value?.variables && (
        <SweepPanel file={value.file} variables={value.variables} choice={choice} change={change} />
      )}
      <div class="buttons">
        <ShareButtons matchup={{ setup, moves }} />
      </div>
    </div>
  );
}
