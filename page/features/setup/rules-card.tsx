// One page to print, for a table that plays with real cards.

import { useEffect, useState } from "preact/hooks";
import { Draft } from "#client/drafts.ts";
import { NOT_WHOLE, readLink } from "#client/links.ts";
import { without } from "#client/schema.ts";
import { gameInUse, ofItsGame } from "#client/setups.ts";
import { call } from "#client/transport.ts";
import { Await, Button, FormFault, FormFaults, useFaults, useLoaded, useTask, useTitle } from "#controls";
import { GameField, HouseRulesFields, usualOptions } from "#widgets/forms";
import { useCompany } from "#widgets/roster";
import { checkedSetup, ShareButtons } from "#widgets/seating";
import { Paper } from "./paper.tsx";

/** These mean nothing without a screen, or without the fighters' names. */
const UNPRINTED = ["hints", "setting", "first"];

/** The first release's links have the set-up as plain JSON. */
function linkedSetup(parts: string[]) {
  if (!/^(%7B|\{)/i.test(parts[0])) return readLink(parts).setup;
  try {
    return JSON.parse(decodeURIComponent(parts[0]));
  } catch {
    throw new Error(NOT_WHOLE);
  }
}

function CardPage({ draft }: { draft: Draft<Json> }) {
  const [setup, faults] = [draft.value, useFaults()];
  const wanted = ofItsGame(setup);
  const card = useLoaded(async () => ({ ...(await call("rules-card", { setup: wanted })), setup }), [wanted]);
  useTask(
    () => (card.error ? faults.show(card.error, { focus: false }) : faults.clear()),
    [Boolean(card.error)],
  );
  // What was typed just before the tap may still be on its way to the card.
  const [wantsPrint, setWantsPrint] = useState(false);
  useEffect(() => {
    if (!wantsPrint || !(card.value || card.error)) return;
    setWantsPrint(false);
    card.error ? faults.show(card.error) : print();
  });
  const forAnyone = () => draft.change({ fighters: undefined, options: without(setup.options, "first") });
  return (
    <div class="page card-page">
      <div class="stack unprinted">
        <h1>The rules card</h1>
        <p>It shows only what your table plays. Print one for each player, on A4 or Letter.</p>
        <section class="box stack" aria-label="House rules">
          <FormFaults value={faults}>
            <GameField value={setup.rules} onChange={(rules) => draft.change({ rules })} />
            {setup.fighters && (
              <div class="title-bar">
                <p>{`It is made for ${setup.fighters.length} fighters and what they bring.`}</p>
                <Button onClick={forAnyone}>Make it for anyone</Button>
              </div>
            )}
            <HouseRulesFields
              setup={setup}
              omitted={UNPRINTED}
              onChange={(options) => draft.change({ options })}
            />
            <FormFault />
          </FormFaults>
        </section>
        <div class="buttons">
          <Button class="primary" onClick={() => setWantsPrint(true)}>
            Print
          </Button>
          <ShareButtons matchup={{ setup: wanted, moves: [] }} refused={faults.show} />
        </div>
      </div>
      {card.last && <Paper card={card.last} setup={card.last.setup} />}
    </div>
  );
}

export function RulesCardScreen({ parts }: { parts: string[] }) {
  const usual = () => ({ rules: gameInUse(), options: usualOptions() });
  const given = useLoaded(async () => (parts[0] ? checkedSetup(linkedSetup(parts)) : usual()));
  useCompany();
  useTitle("Rules card");
  return (
    <Await loaded={given}>
      {(setup) => <CardPage draft={new Draft(`card/${parts.join("/")}`, () => setup)} />}
    </Await>
  );
}
