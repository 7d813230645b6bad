// Where a rules card's QR code leads: keeping score under its rules, for a table with real cards.

import { gameNamed } from "#client/catalogue.ts";
import { linkParts, readLink } from "#client/links.ts";
import { forKeepingScore, openInForm, startDuel } from "#client/setups.ts";
import { optionsInWords } from "#client/summary.ts";
import { guestUrls, table, thisPage } from "#client/table.ts";
import { call, transport } from "#client/transport.ts";
import { Button, Message, useLoaded } from "#controls";

/** A code with more would be too fine to scan from paper. */
const LONGEST_LINK = 600;

export function ScoreScreen({ parts }: { parts: string[] }) {
  const { rules, options = {} } = readLink(parts).setup;
  const [game, real] = [gameNamed(rules), forKeepingScore(rules, options)];
  return (
    <Message heading={game.title}>
      <p>You hold the cards. Passado keeps the sums, the initiative and the story.</p>
      <p class="muted">{optionsInWords(options, game.schema).join(" · ")}</p>
      <Button class="primary" onClick={() => startDuel(real)}>
        Keep score
      </Button>
      <Button onClick={() => openInForm(real)}>Choose the fighters</Button>
    </Message>
  );
}

/** Only where whoever scans it may start a duel. */
function scoreLink({ rules, options: { first: _, ...options } }: Json) {
  const { network, anyone } = table.value;
  const address = transport.isSite ? thisPage() : network?.public && anyone && guestUrls()[0];
  const link = address && `${address}#/score/${linkParts({ setup: { rules, options }, moves: [] })}`;
  return link && link.length <= LONGEST_LINK ? link : null;
}

export function ScoreCode({ setup }: { setup: Json }) {
  const text = scoreLink(setup);
  const { value } = useLoaded(async () => text && call("qr", { text }), [text]);
  if (!value) return null;
  return (
    <figure class="score-code">
      <img src={value} alt="QR code: keep score on a phone" />
      <figcaption>Keep score on a phone</figcaption>
    </figure>
  );
}
