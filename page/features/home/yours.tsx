// The duels and scenes that this browser has keys to.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Keyring } from "#client/keys.ts";
import { table } from "#client/table.ts";
import { AT_A_FRIENDS, call, isRefused } from "#client/transport.ts";
import { Button, messageOf, recoveries, useLoaded } from "#controls";

const DUELS_AT_FIRST = 10;
const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

type RowProps = { keys: Keyring; name?: string; about?: string | false; children?: ComponentChildren };

/** A link with its status, and a button to forget the keys. */
function Row({ keys, name, about, children }: RowProps) {
  const title = keys.stored.title || `A ${keys.of}`;
  const forget = () =>
    confirm(`Forget this ${keys.of}? This browser will lose its keys to it.`) && keys.forget();
  return (
    <li>
      <a href={keys.address()}>
        <span>
          <bdi>{name ?? title}</bdi>
          <small>
            {about && (
              <>
                <bdi>{about}</bdi> ·{" "}
              </>
            )}
            {new Date(keys.stored.opened).toLocaleString(undefined, WHEN)}
          </small>
        </span>
        <span class="status">{children}</span>
      </a>
      <Button class="quiet" aria-label={`Forget ${title}`} onClick={forget}>
        ×
      </Button>
    </li>
  );
}

/** `seats` are those played on this device. */
function result({ over, on_hold, next, winners, fighters }: Standing, seats: number[]) {
  if (on_hold) return "On hold";
  if (!over) return seats.includes(next ?? 0) ? <b>Your move</b> : "Waiting";
  if (!winners.length) return "No winner";
  if (seats.length === 1) return winners.includes(seats[0]) ? "You won" : "You lost";
  return (
    <>
      <bdi>{new Intl.ListFormat("en-GB").format(winners.map((seat) => fighters[seat - 1]))}</bdi> won
    </>
  );
}

function trouble(error: unknown) {
  if (isRefused(error, "not-found")) return "Deleted";
  return messageOf(error) === AT_A_FRIENDS ? AT_A_FRIENDS : "Unavailable";
}

function DuelRow({ keys }: { keys: Keyring<"duel"> }) {
  const { last: duel, error } = useLoaded(
    () => call("standing", keys.access()),
    [table.value.stored, recoveries.value],
  );
  if (!duel) return <Row keys={keys}>{error ? trouble(error) : null}</Row>;
  const { fighters, title, over, round } = duel;
  return (
    <Row
      keys={keys}
      name={fighters.join(fighters.length > 2 ? ", " : " v ")}
      about={title !== fighters.join(" v ") && title}
    >
      {result(duel, keys.seats)}
      <small>{over ? "Finished" : `Round ${round}`}</small>
    </Row>
  );
}

export function YourDuels() {
  const [[shown, setShown], duels] = [useState(DUELS_AT_FIRST), Keyring.all("duel")];
  if (!duels.length) return null;
  return (
    <section>
      <h2>Your duels</h2>
      <ul class="duels">
        {duels.slice(0, shown).map((keys) => (
          <DuelRow key={keys.id} keys={keys} />
        ))}
      </ul>
      {duels.length > shown && (
        <Button class="quiet" onClick={() => setShown(shown + DUELS_AT_FIRST)}>
          Show older duels
        </Button>
      )}
    </section>
  );
}

export function YourScenes() {
  const scenes = Keyring.all("scene");
  if (!scenes.length) return null;
  return (
    <section>
      <h2>Your scenes</h2>
      <ul class="duels">
        {scenes.map((keys) => (
          <Row key={keys.id} keys={keys} />
        ))}
      </ul>
    </section>
  );
}
