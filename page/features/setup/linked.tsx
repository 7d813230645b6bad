// A set-up that came as a link, or that stands in somebody's blog post.

import "./linked.css";
import { catalogue, gameNamed } from "#client/catalogue.ts";
import { linkParts, type Matchup, readLink } from "#client/links.ts";
import { fighterSchema } from "#client/schema.ts";
import { checked, openInForm, openInLab, seated, startDuel } from "#client/setups.ts";
import { optionsInWords, summary } from "#client/summary.ts";
import { table, thisPage } from "#client/table.ts";
import { transport } from "#client/transport.ts";
import { Await, Button, copy, counted, Message, openSheet, useLoaded, useTitle } from "#controls";
import { Portrait, Still } from "#stage";
import { AskForALink, RulesCardButton, ShareButtons } from "#widgets/seating";

/** The reader takes the first seat that is not the computer's, and the computer every other. */
function playAlone(matchup: Matchup) {
  const bots: (string | undefined)[] = matchup.setup.fighters.map(({ bot }: Json) => bot);
  const mine = Math.max(bots.indexOf(undefined), 0);
  const players = bots.map((bot, n) => (n === mine ? "here" : (bot ?? catalogue.default_bot)));
  return startDuel({ ...seated(matchup), players });
}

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

/** It asks nothing of the referee until it is tapped, so no Python is loaded. */
export function EmbedScreen({ parts }: { parts: string[] }) {
  const matchup = readLink(parts);
  const { rules, title, fighters = [] } = matchup.setup;
  const game = gameNamed(rules);
  return (
    <Message heading={title || game.title}>
      <p class="lead">{fighters.map(({ name }: Character) => name).join(" · ")}</p>
      <p>{game.pitch}</p>
      <Button class="primary" onClick={async () => playAlone(await checked(matchup))}>
        Fight the computer
      </Button>
      <p class="muted">The first fight downloads the referee: up to 10 MB.</p>
    </Message>
  );
}

function snippetFor(file: DuelFile) {
  const title = file.title.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const looks = 'width="100%" height="720" loading="lazy" allow="clipboard-write"';
  return `<iframe src="${thisPage()}#/embed/${linkParts(file)}" title="${title}" ${looks}></iframe>`;
}

function openSnippet(file: DuelFile) {
  const snippet = snippetFor(file);
  openSheet("Put it in a blog post", () => (
    <>
      <p>Paste this into your post's HTML. Readers play this set-up against the computer.</p>
      <textarea readOnly rows={6} aria-label="The snippet" value={snippet} />
      <Button class="primary" onClick={() => copy(snippet)}>
        Copy
      </Button>
    </>
  ));
}

/** An installed table lets nobody frame it. */
export function EmbedButton({ matchup, refused }: { matchup: Matchup; refused: (error: unknown) => void }) {
  const show = () => checked(matchup).then(openSnippet).catch(refused);
  return transport.isSite && <Button onClick={show}>Put it in a blog post</Button>;
}
