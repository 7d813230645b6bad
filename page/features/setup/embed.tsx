// A set-up in somebody's blog post: what its readers see, and what its author pastes.

import "./embed.css";
import { useState } from "preact/hooks";
import { botOptions, catalogue, gameNamed } from "#client/catalogue.ts";
import { linkParts, type Matchup, readLink } from "#client/links.ts";
import { duelOfPost } from "#client/post.ts";
import { checked } from "#client/setups.ts";
import { optionsInWords } from "#client/summary.ts";
import { thisPage } from "#client/table.ts";
import { transport } from "#client/transport.ts";
import { Button, capital, copy, counted, Labelled, openSheet, Select } from "#controls";
import { playAlone, playersAlone } from "./alone.ts";

/** On a phone of 360 by 640, the browser's own bars take the rest. */
const FRAME =
  'width="100%" height="540" style="border: 0" loading="lazy" allow="clipboard-write; screen-wake-lock; web-share"';
const PICTURE = "preview.png";

/** The set-up's own choice is "", where that is no single bot. */
function Opponent({
  given,
  value,
  onChange,
}: {
  given: string;
  value: string;
  onChange: (bot: string) => void;
}) {
  const offered = botOptions(capital);
  const isOffered = offered.some(([name]) => name === given);
  const own = isOffered ? [] : [[given, given ? capital(given) : "As in the post"] as const];
  return (
    <div class="entry">
      <Labelled label="The computer plays as">
        <Select options={[...own, ...offered]} value={value} onChange={onChange} />
      </Labelled>
      <small aria-live="polite">{catalogue.bots[value]}</small>
    </div>
  );
}

/** It asks nothing of the referee until it is tapped, so no Python is loaded. */
export function EmbedScreen({ parts }: { parts: string[] }) {
  const matchup = readLink(parts);
  const { rules, title, options, fighters = [] } = matchup.setup;
  const [game, begun] = [gameNamed(rules), duelOfPost(`#/embed/${parts.join("/")}`)];
  const [first = "", ...others] = new Set(playersAlone(fighters).filter((player) => player !== "here"));
  const given = others.length ? "" : first;
  const [bot, setBot] = useState(given);
  const house = optionsInWords(options ?? {}, game.schema);
  const megabytes = Math.ceil((transport.firstDuelBytes ?? 0) / 1e6);
  return (
    <section class="embed">
      <h1>
        <bdi>{title || game.title}</bdi>
      </h1>
      <p class="lead" dir="auto">
        {fighters.map(({ name }: Character) => name).join(" · ")}
      </p>
      {begun ? (
        <a class="button primary" href={begun.address()}>
          Back to your fight
        </a>
      ) : (
        <p>
          {house.length
            ? `${game.title}, with ${counted(house.length, "house rule")}: see below.`
            : game.pitch}
        </p>
      )}
      <Opponent given={given} value={bot} onChange={setBot} />
      <Button
        class={begun ? undefined : "primary"}
        onClick={async () => playAlone(await checked(matchup), bot)}
      >
        Fight the computer
      </Button>
      <a class="button" href={`#/lesson/${rules}`}>
        Learn it first, in two minutes
      </a>
      {megabytes > 0 && !begun && <small>{`Either one downloads the referee: up to ${megabytes} MB.`}</small>}
      {house.map((line) => (
        <small>{line}</small>
      ))}
    </section>
  );
}

function Snippet({ label, text, action }: { label: string; text: string; action: string }) {
  return (
    <>
      <textarea readOnly rows={4} aria-label={label} value={text} />
      <Button onClick={() => copy(text)}>{action}</Button>
    </>
  );
}

function openSnippets(file: DuelFile) {
  const title = file.title.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const address = `${thisPage()}#/embed/${linkParts(file)}`;
  const picture = `<img src="${new URL(PICTURE, thisPage())}" alt="" width="600" style="max-width: 100%">`;
  const frame = `<iframe src="${address}" title="${title}" ${FRAME}></iframe>`;
  const link = `<a href="${address}">${picture}<br>Play “${title}”</a>`;
  openSheet("Put it in a blog post", () => (
    <>
      <p>Paste this into your post's HTML. Readers play this set-up against the computer.</p>
      <Snippet label="The snippet" text={frame} action="Copy" />
      <p>Some blogs remove frames, as WordPress.com does. There, paste this link with a picture.</p>
      <Snippet label="The link with a picture" text={link} action="Copy the link" />
    </>
  ));
}

/** An installed table lets nobody frame it. */
export function EmbedButton({ matchup, refused }: { matchup: Matchup; refused: (error: unknown) => void }) {
  const show = () => checked(matchup).then(openSnippets).catch(refused);
  return transport.isSite && <Button onClick={show}>Put it in a blog post</Button>;
}
