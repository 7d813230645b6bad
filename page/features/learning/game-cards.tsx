// A card for each game, which leads to its lesson and then to the next opponent on its ladder.

import { catalogue, ladders } from "#client/catalogue.ts";
import { TodaysDuel } from "#features/challenges";
import { nextOpponent, progressIn, stateOf, useLateResults } from "./progress.ts";
import { Feature, FightButton, Medallion } from "./rungs.tsx";

function nextStep({ name, title, pitch }: GameEntry, kind: string) {
  const [{ teacher, opponents }, next] = [ladders[name], nextOpponent(name)];
  const link = (screen: string, label: string) => (
    <a class={`button ${kind}`} href={`#/${screen}/${name}`}>
      {label}
    </a>
  );
  if (!progressIn(name).at) {
    const action = link("lesson", "Take the lesson");
    return { meeting: teacher, kicker: "Learn it in two minutes", heading: title, words: pitch, action };
  }
  if (!next) {
    const [meeting, action] = [opponents[opponents.length - 1], link("new", "Challenge a friend")];
    const words = "Nobody on this ladder has a secret left. A friend has plenty.";
    return { meeting, kicker: title, heading: "All seven are beaten", words, action };
  }
  const kicker = `${title} · rung ${next.number} of ${opponents.length}`;
  const action = <FightButton rules={name} opponent={next} class={kind} />;
  return { meeting: next, kicker, heading: next.name, words: next.rumour, action };
}

function GameCard({ game, isFirst }: { game: GameEntry; isFirst: boolean }) {
  const [{ name }, { words, action, ...feature }] = [game, nextStep(game, isFirst ? "primary" : "")];
  const { opponents } = ladders[name];
  return (
    <Feature label={game.title} {...feature}>
      <p>{words}</p>
      {action}
      <TodaysDuel game={game} />
      <a class="ladder-link" href={`#/ladder/${name}`}>
        <span class="faces">
          {opponents.map((it) => (
            <Medallion look={it.look} state={stateOf(name, it)} />
          ))}
        </span>
        <span>{`The ladder: ${progressIn(name).beaten} of ${opponents.length} beaten`}</span>
      </a>
    </Feature>
  );
}

/** The game that was played last comes first, unless its ladder is climbed. */
export function GameCards() {
  const recency = ({ name }: GameEntry) => (nextOpponent(name) ? progressIn(name).at : -1);
  const games = catalogue.games.toSorted((one, other) => recency(other) - recency(one));
  useLateResults();
  return (
    <div class="games">
      {games.map((game, n) => (
        <GameCard key={game.name} game={game} isFirst={!n} />
      ))}
    </div>
  );
}
