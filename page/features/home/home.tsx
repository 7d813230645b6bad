// The first screen: the next thing to play, and a way in for the game master and the designer.

import "./home.css";
import { botOptions, catalogue, exampleNamed, opponents } from "#client/catalogue.ts";
import { forKeepingScore, gameInUse, openInForm, type Seated, startDuel } from "#client/setups.ts";
import { read, write } from "#client/storage.ts";
import { table } from "#client/table.ts";
import { Button, capital, Labelled, Select } from "#controls";
import { GameCards } from "#features/learning";
import { AskForALink } from "#widgets/seating";
import { YourDuels, YourScenes } from "./yours.tsx";

/** Each has an address, a name and a pitch. */
type Ways = { id: string; heading: string; links: string[][] };

const RULES_CARD = ["#/card", "The rules card", "One page to print, for playing with real cards."];
const FOR_THE_HOST: Ways[] = [
  {
    id: "game-master",
    heading: "For the game master",
    links: [
      ["#/new", "Set up a duel", "Any fighters and house rules. Each player's hand is on their own phone."],
      ["#/new-scene", "Run a scene", "An evening of fights, with injuries that last."],
      ["#/roster", "Your roster", "Keep characters, or import them from Foundry."],
      RULES_CARD,
      ["#/host", "Your table", "All its duels and scenes, sharing, and a backup."],
    ],
  },
  {
    id: "designer",
    heading: "For the designer",
    links: [
      [
        "#/lab/feint/options.faces/ties",
        "Do flat face cards bring more ties?",
        "The feint duel's author wondered. Thousands of duels will answer.",
      ],
      ["#/lab", "Ask your own question", "Change a rule or a fighter, and see who wins and how fast."],
    ],
  },
];

function forAVisitor(): Ways {
  const lessons = catalogue.games.map(({ name, title, pitch }) => [
    `#/lesson/${name}`,
    `Learn: ${title}`,
    pitch,
  ]);
  const backup = ["#/host", "Back up this browser", "One file with your keys to duels and scenes."];
  return { id: "visitor", heading: "Meanwhile", links: [...lessons, RULES_CARD, backup] };
}

function WaysIn({ id, heading, links }: Ways) {
  return (
    <section>
      <h2 id={id} tabindex={-1}>
        {heading}
      </h2>
      <div class="ways-in">
        {links.map(([href, name, pitch]) => (
          <a class="box" href={href}>
            <b>{name}</b>
            <span class="muted">{pitch}</span>
          </a>
        ))}
      </div>
    </section>
  );
}

function Shortcut({ id, heading }: Ways) {
  function jump() {
    document.getElementById(id)?.focus({ preventScroll: true });
    document.getElementById(id)?.scrollIntoView();
  }
  return (
    <Button class="quiet" onClick={jump}>
      {heading}
    </Button>
  );
}

const against = (opponent: string) => (game: string) => ({
  setup: exampleNamed(game).setup,
  moves: [],
  players: ["here", opponent],
});

/** A button for each game. */
function Starters({ label, duel }: { label: string; duel: (game: string) => Seated }) {
  return (
    <div class="buttons">
      {catalogue.games.map(({ name, title }) => (
        <Button aria-label={`${label}: ${title}`} onClick={() => startDuel(duel(name))}>
          {title}
        </Button>
      ))}
    </div>
  );
}

function OnOnePhone() {
  return (
    <section class="quick-duel">
      <h2>Two on one phone</h2>
      <p class="muted">Pass it back and forth. A curtain hides each hand from the other player.</p>
      <Starters label="Two on one phone" duel={against("here")} />
    </section>
  );
}

function KeepScore() {
  return (
    <section class="quick-duel">
      <h2>Keep score</h2>
      <p class="muted">
        You hold real cards, and name them as they are shown. Passado keeps the sums and the story.
      </p>
      <Starters label="Keep score" duel={forKeepingScore} />
      <div class="buttons">
        <Button class="quiet" onClick={() => openInForm(forKeepingScore(gameInUse()))}>
          With fighters of your own…
        </Button>
      </div>
    </section>
  );
}

function QuickDuel() {
  const bot = opponents().find((name) => name === read("opponent")) ?? catalogue.default_bot;
  return (
    <section class="quick-duel">
      <h2>Fight the computer</h2>
      <div class="opponent">
        <Labelled label="It plays as">
          <Select options={botOptions(capital)} value={bot} onChange={(name) => write("opponent", name)} />
        </Labelled>
        <p class="muted" aria-live="polite">
          {catalogue.bots[bot]}
        </p>
      </div>
      <Starters label="Fight the computer" duel={against(bot)} />
    </section>
  );
}

function Credits() {
  const source = (href: string, name: string) => (
    <a href={href} rel="noreferrer" target="_blank">
      {name}
    </a>
  );
  return (
    <ul class="credits muted" aria-label="Credits">
      <li>
        The feint duel is from the post{" "}
        {source(
          "https://personabler.blogspot.com/2024/09/a-card-based-duelling-mechanic.html",
          "A card-based duelling mechanic",
        )}
      </li>
      <li>
        The Castle Falkenstein house rules are from{" "}
        {source("https://blackcampbell.com/tag/castle-falkenstein/", "The Black Campbell")}
      </li>
    </ul>
  );
}

export function HomeScreen() {
  const { may_open } = table.value;
  return (
    <div class="page home">
      <div>
        <h1>En garde.</h1>
        <p class="lead">
          Sword fights played with cards, alone, with a friend on one phone, or at your role-playing table.
        </p>
        {may_open && (
          <div class="shortcuts">
            {FOR_THE_HOST.map((ways) => (
              <Shortcut {...ways} />
            ))}
          </div>
        )}
      </div>
      {may_open ? <GameCards /> : <AskForALink />}
      <YourScenes />
      <YourDuels />
      {may_open && <QuickDuel />}
      {may_open && <OnOnePhone />}
      {may_open && <KeepScore />}
      {(may_open ? FOR_THE_HOST : [forAVisitor()]).map((ways) => (
        <WaysIn {...ways} />
      ))}
      <Credits />
    </div>
  );
}
