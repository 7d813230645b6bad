// A game's ladder: one opponent up close, and all of them to pick from.

import { catalogue, gameNamed, ladders } from "#client/catalogue.ts";
import { useLoaded, useTitle } from "#controls";
import { nextOpponent, progressIn, stateOf, useLateResults } from "./progress.ts";
import { Notebook } from "./rival.tsx";
import { Feature, FightButton, Medallion } from "./rungs.tsx";

const MARKS = { beaten: "Beaten", next: "Next", locked: "" };

type Props = { rules: string; opponent: Opponent };

/** Their habit is for the player to find, so it is told only to one who has fought them. */
function Secret({ rules, opponent: { number, tell } }: Props) {
  const { met, beaten } = progressIn(rules);
  if (number > Math.max(met, beaten)) return null;
  return (
    <details open={number <= beaten}>
      <summary>Their secret</summary>
      <p>{tell}</p>
    </details>
  );
}

function CloseUp({ rules, opponent }: Props) {
  const { number, name, title, rumour } = opponent;
  const [state, { opponents }] = [stateOf(rules, opponent), ladders[rules]];
  return (
    <Feature
      label={name}
      meeting={opponent}
      kicker={`Rung ${number} of ${opponents.length} · ${title}`}
      heading={name}
    >
      <p>{rumour}</p>
      <Secret rules={rules} opponent={opponent} />
      {state === "locked" ? (
        <p class="note">{`First beat ${opponents[number - 2].name}.`}</p>
      ) : (
        <FightButton
          rules={rules}
          opponent={opponent}
          label={state === "beaten" ? `Fight ${name} again` : undefined}
        />
      )}
      {opponent.endless && <Notebook />}
    </Feature>
  );
}

type StepProps = { href: string; meeting: Meeting; state: string; mark: string; isShown?: boolean };

function Step({ href, meeting: { look, name, title }, state, mark, isShown }: StepProps) {
  return (
    <li>
      <a href={href} aria-current={isShown || undefined}>
        <Medallion look={look} state={state} />
        <span>
          <b>{name}</b>
          <small>{title}</small>
        </span>
        <span class={`mark ${state}`}>{mark}</span>
      </a>
    </li>
  );
}

function Steps({ rules, opponent: shown }: Props) {
  const [{ teacher, opponents }, { lesson }] = [ladders[rules], progressIn(rules)];
  const rung = (opponent: Opponent) => {
    const [href, state] = [`#/ladder/${rules}/${opponent.number}`, stateOf(rules, opponent)] as const;
    return (
      <Step href={href} meeting={opponent} state={state} mark={MARKS[state]} isShown={opponent === shown} />
    );
  };
  return (
    <ol class="rungs" aria-label="The ladder">
      <Step
        href={`#/lesson/${rules}`}
        meeting={teacher}
        state={lesson ? "beaten" : ""}
        mark={lesson ? "Done" : "2 minutes"}
      />
      {opponents.map(rung)}
    </ol>
  );
}

function Summit({ rules }: { rules: string }) {
  const unclimbed = catalogue.games.filter(({ name }) => nextOpponent(name));
  return (
    <section class="note summit">
      <h2>You have beaten all seven.</h2>
      <p>Nobody here has a secret left. A friend has plenty.</p>
      <div class="buttons">
        <a class="button" href={`#/new/${rules}`}>
          Challenge a friend
        </a>
        {unclimbed.map(({ name, title }) => (
          <a class="button" href={`#/ladder/${name}`}>{`Next: ${title}`}</a>
        ))}
      </div>
    </section>
  );
}

export function LadderScreen({ parts: [rules = catalogue.games[0].name, number] }: { parts: string[] }) {
  const [{ title }, { opponents }, next] = [gameNamed(rules), ladders[rules], nextOpponent(rules)];
  const shown = opponents[Number(number) - 1] ?? next ?? opponents[opponents.length - 1];
  const { value: later } = useLoaded(() => import("./improving.tsx"));
  useLateResults();
  useTitle(shown.name, "The ladder");
  return (
    <div class="page ladder">
      <h1>
        The ladder<small>{title}</small>
      </h1>
      {!next && <Summit rules={rules} />}
      <CloseUp rules={rules} opponent={shown} />
      <Steps rules={rules} opponent={shown} />
      {later && <later.Improving rules={rules} />}
    </div>
  );
}
