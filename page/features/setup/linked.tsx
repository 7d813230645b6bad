// A set-up that came as a link.

import "./linked.css";
import { gameNamed } from "#client/catalogue.ts";
import { readLink } from "#client/links.ts";
import { fighterSchema } from "#client/schema.ts";
import { checked, openInForm, openInLab } from "#client/setups.ts";
import { optionsInWords, summary } from "#client/summary.ts";
import { table } from "#client/table.ts";
import { Await, Button, counted, useLoaded, useTitle } from "#controls";
import { Portrait, Still } from "#stage";
import { AskForALink, RulesCardButton, ShareButtons } from "#widgets/seating";
import { playAlone } from "./alone.ts";

function LinkedSetup({ file }: { file: DuelFile }) {
  const { setup, moves, title, setting, looks } = file;
  const game = gameNamed(setup.rules);
  const changes = optionsInWords(setup.options, game.schema);
  useTitle(title);
  return (
    <div class="page linked-setup">
      <div class="scenery">
        <Still setting={setting} left={looks[0]} right={looks[1]} />
      </div>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <p class="lead">{`${game.title}. ${game.pitch}`}</p>
      {table.value.may_open ? (
        <div class="buttons">
          <Button class="primary" onClick={() => playAlone(file)}>
            Play it
          </Button>
          <Button onClick={() => openInLab({ setup, moves })}>Measure it</Button>
          <Button onClick={() => openInForm(file)}>Change it</Button>
        </div>
      ) : (
        <AskForALink />
      )}
      <section class="box">
        <h2>The fighters</h2>
        <ul class="rows">
          {setup.fighters.map((fighter: Character, n: number) => (
            <li>
              <span class="face">
                <Portrait look={looks[n]} />
              </span>
              <div>
                <b>
                  <bdi>{fighter.name}</bdi>
                </b>
                <p class="muted">{summary(fighter, fighterSchema(game.schema).properties, game.schema)}</p>
              </div>
            </li>
          ))}
        </ul>
      </section>
      <section class="box">
        <h2>House rules</h2>
        {changes.length ? (
          <ul>
            {changes.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        ) : (
          <p>The usual rules.</p>
        )}
        {moves.length > 0 && <p>{`The duel goes on from its record of ${counted(moves.length, "move")}.`}</p>}
      </section>
      <div class="buttons">
        <RulesCardButton setup={setup} />
        <ShareButtons matchup={file} />
      </div>
    </div>
  );
}

export function LinkedSetupScreen({ parts }: { parts: string[] }) {
  const file = useLoaded(async () => checked(readLink(parts)));
  return <Await loaded={file}>{(found) => <LinkedSetup file={found} />}</Await>;
}
