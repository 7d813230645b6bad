// A duel that a friend has fought and shared: #/challenge/VERSION/DATA, and at an installed table /PERMIT.

import "./linked.css";
import { challengeInLink } from "#client/links.ts";
import { call } from "#client/transport.ts";
import { Await, Button, useLoaded, useTitle } from "#controls";
import { accept, foughtWith } from "#features/challenges";
import { Still } from "#stage";

type Link = ReturnType<typeof challengeInLink>;

/** With this browser's own go at it, if it has had one. */
async function load(link: Link) {
  const card = await call("read-challenge", link);
  const own = await foughtWith(({ seed }) => seed === card.seed);
  const seat = own?.duel.over && own.keys.stored.seats[own.keys.seats[0]];
  const shared = own && seat ? await call("share-duel", own.keys.access(seat)) : null;
  return { card, address: own?.keys.address(), result: shared?.result };
}

function Challenge({ link, card, address, result }: { link: Link } & Awaited<ReturnType<typeof load>>) {
  const { rules, heading, title, setting, looks, player, foes, to_beat } = card;
  const fight = async () => accept(await call("open-challenge", link));
  useTitle("A challenge", title);
  return (
    <div class="page linked-setup challenge">
      <div class="scenery">
        <Still setting={setting} left={looks[0]} right={looks[1]} />
      </div>
      <h1>
        You are challenged<small>{heading}</small>
      </h1>
      <p>
        Fight <bdi>{new Intl.ListFormat("en-GB").format(foes)}</bdi> as <bdi>{player}</bdi>, with the same
        order of cards that your friend had.
      </p>
      <div class="note">
        {to_beat && <b>{`The result to beat: ${to_beat}.`}</b>}
        {result && <p>{`Yours: ${result}.`}</p>}
      </div>
      <div class="buttons">
        {address ? (
          <a class="button primary" href={address}>
            Back to your duel
          </a>
        ) : (
          <Button class="primary" onClick={fight}>
            Accept
          </Button>
        )}
        {result && <Button onClick={fight}>Fight it again</Button>}
        {!address && (
          <a class="button" href={`#/lesson/${rules}${location.hash.slice(1)}`}>
            Learn the game first
          </a>
        )}
      </div>
    </div>
  );
}

export function ChallengeScreen({ parts }: { parts: string[] }) {
  const link = challengeInLink(parts);
  return (
    <Await loaded={useLoaded(() => load(link))}>{(found) => <Challenge link={link} {...found} />}</Await>
  );
}
