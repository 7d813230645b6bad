// A finished duel gone over: where it turned, the fighters' habits, how the chances swung, and the costliest decisions.

import "./review.css";
import { Keyring } from "#client/keys.ts";
import { call } from "#client/transport.ts";
import { Await, Box, percent, useAnnouncement, useLoaded, useTask, useTitle } from "#controls";
import { lastTried, TryAgain } from "./retry.tsx";

const MOST_MISTAKES = 5;

type Props = { review: Reviewed; keys: Keyring<"duel"> };

/** Each team is a band, as tall as its chance of winning. */
function Graph({ review: { moments, teams } }: Pick<Props, "review">) {
  const edge = (below: number) =>
    moments.map(({ chances }, n) => {
      const height = teams.slice(0, below).reduce((sum, { seat }) => sum + chances[seat - 1], 0);
      return `${n},${1 - Math.min(1, height)}`;
    });
  const [[{ seat, name }], width] = [teams, moments.length - 1];
  const label = `${name}: ${moments.map(({ chances }) => percent(chances[seat - 1])).join(", ")}`;
  return (
    <figure class="chances">
      <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" role="img" aria-label={label}>
        {teams.map((_, n) => (
          <polygon class={`team-${n}`} points={[...edge(n + 1), ...edge(n).reverse()].join(" ")} />
        ))}
        <line x1={0} x2={width} y1={0.5} y2={0.5} />
      </svg>
      <figcaption>
        <span>Start</span>
        <span>{`Round ${moments.at(-1)?.round}`}</span>
      </figcaption>
      <ul>
        {teams.map((team, n) => (
          <li class={`team-${n}`}>
            <bdi>{team.name}</bdi> began at {percent(moments[0].chances[team.seat - 1])}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Mistakes({ review: { mistakes, names, no_mistakes, unseen }, keys }: Props) {
  // Whoever comes back from trying a decision again goes on from that one.
  useTask(() => {
    const tried = lastTried(keys);
    document.getElementById(`move-${tried.value}`)?.scrollIntoView({ block: "center" });
    tried.discard();
  });
  if (!mistakes.length) return <p>{no_mistakes}</p>;
  return (
    <ol class="mistakes">
      {mistakes.slice(0, MOST_MISTAKES).map(({ move, round, seat, played, better, reason, cost }) => (
        <li id={`move-${move}`}>
          <b class="cost">−{(100 * cost).toFixed(1)}</b>
          <p>
            Round {round}, <bdi>{names[seat - 1]}</bdi>: {played}.
          </p>
          <p>
            <b>Better: {better}. </b>
            {reason}
          </p>
          {!unseen && <TryAgain keys={keys} move={move} label="Try it again" />}
        </li>
      ))}
    </ol>
  );
}

/** The turning point, and then habits: the reader's own first. */
function InShort({ review: { summary, turned_at, habits, names }, keys }: Props) {
  const isYou = ({ seat }: { seat: number }) => `${keys.seats}` === `${seat}`;
  const ordered = habits.toSorted((one, other) => Number(isYou(other)) - Number(isYou(one)));
  useAnnouncement(summary.join(" "));
  return (
    <section class="box stack opening" aria-label="In short">
      <p class="turn">{summary.join(" ")}</p>
      {habits.length > 0 && (
        <ul class="habits">
          {ordered.map((habit) => (
            <li>
              <b>{isYou(habit) ? "You" : <bdi>{names[habit.seat - 1]}</bdi>}</b> {habit.words}
            </li>
          ))}
        </ul>
      )}
      {turned_at !== null && (
        <a class="button" href={`${keys.address("replay")}/${turned_at}`}>
          See the turning point
        </a>
      )}
    </section>
  );
}

function Review({ review, keys }: Props) {
  useTitle("Review", review.title);
  return (
    <div class="stack review">
      <div class="title-bar">
        <h1>
          Review: <bdi>{review.title}</bdi>
        </h1>
        <a class="button quiet" href={keys.address()}>
          Back to the table
        </a>
      </div>
      <InShort review={review} keys={keys} />
      <Box title="The chance of winning">
        <p class="muted">{review.notice ?? "After each clash, from what everyone could see."}</p>
        <Graph review={review} />
      </Box>
      <Box title="The costliest decisions">
        <p class="muted">In points of winning chance, judged by what the player knew then.</p>
        {review.unseen && <p class="note">{review.unseen}</p>}
        <Mistakes review={review} keys={keys} />
      </Box>
    </div>
  );
}

export function ReviewScreen({ parts: [id, as] }: { parts: string[] }) {
  const keys = new Keyring("duel", id, as === "watch");
  const loaded = useLoaded(() => call("review", keys.access()));
  return (
    <Await loaded={loaded} working="Going over the duel…">
      {(review) => <Review review={review} keys={keys} />}
    </Await>
  );
}
