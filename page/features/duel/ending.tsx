// What there is to do once a duel is over.

import { Keyring } from "#client/keys.ts";
import { latestMemory } from "#client/rival.ts";
import { call } from "#client/transport.ts";
import { Button, copy, openSheet, saveAs } from "#controls";
import { ShareButton } from "#features/challenges";
import { BackToReview, isLadderDuel, LadderEnding, RivalEnding, seatAgainstRival } from "#features/learning";
import { BackToScene } from "#features/scenes";
import type { AtDuel } from "./actions.ts";

type Props = Omit<AtDuel, "actions">;

/** It is asked for even when it is known, since that is what seats someone who came late. */
async function rematch({ keys, snapshot }: Props) {
  const { gm, watch, seats, shown } = keys.stored;
  const memory = seatAgainstRival({ keys, snapshot }) ? await latestMemory() : null;
  const id = await call("rematch", { ...keys.access(), also: Object.values(seats), memory });
  const next = new Keyring("duel", id);
  const had = next.stored;
  next.remember({
    gm: had.gm ?? gm,
    watch: had.watch ?? watch,
    shown: had.shown ?? shown,
    seats: { ...had.seats, ...seats },
  });
  location.hash = new Keyring("duel", id, keys.watching).address();
}

function StoryParts({ parts }: { parts: string[] }) {
  return (
    <>
      <p>{`It comes in ${parts.length} parts, so that each fits one Discord message. Part 1 is copied.`}</p>
      <div class="buttons">
        {parts.map((part, n) => (
          <Button onClick={() => copy(part)}>{`Copy part ${n + 1}`}</Button>
        ))}
        <Button onClick={() => copy(parts.join("\n\n"))}>Copy it whole</Button>
      </div>
    </>
  );
}

/** The first part is copied within the tap, before it is known how many there are. */
async function copyStory(keys: Keyring<"duel">) {
  const story = call("story", keys.access());
  await copy(story.then(([first]) => first));
  const parts = await story;
  if (parts.length > 1) openSheet("The story", () => <StoryParts parts={parts} />);
}

/** After a player's own duel against the computer, Share has the place of Download, which is in the menu. */
export function isToShare({ keys, snapshot: { over, lone_player, part_of, retry } }: Props) {
  return over && `${keys.seats}` === `${lone_player}` && !part_of && !retry;
}

export async function downloadRecord({ keys, snapshot }: Props) {
  saveAs(snapshot.title, await call("record", keys.access()));
}

function Onwards({ keys, snapshot }: Props) {
  if (snapshot.retry) return <BackToReview retry={snapshot.retry} class="choice" />;
  if (snapshot.challenge)
    return (
      <a class="button choice" href="#/">
        More duels
      </a>
    );
  if (isLadderDuel(keys, snapshot)) return <LadderEnding keys={keys} snapshot={snapshot} />;
  if (snapshot.part_of) return <BackToScene sceneId={snapshot.part_of} class="choice" />;
  const plays = keys.stored.gm || keys.seats.length > 0;
  if (!plays && !snapshot.rematch) return null;
  return (
    <Button class="choice" onClick={() => rematch({ keys, snapshot })}>
      {!snapshot.rematch ? "Rematch" : plays ? "Join the rematch" : "Watch the rematch"}
    </Button>
  );
}

export function Ending({ keys, snapshot }: Props) {
  return (
    <div class="ending">
      {snapshot.epilogue && <p class="epilogue">{snapshot.epilogue}</p>}
      {snapshot.challenge?.against_friend && (
        <p class="against-friend">{snapshot.challenge.against_friend}</p>
      )}
      {seatAgainstRival({ keys, snapshot }) && <RivalEnding />}
      <div class="buttons">
        <Onwards keys={keys} snapshot={snapshot} />
      </div>
      <div class="buttons afterwards">
        <a class="button" href={keys.address("review")}>
          Review
        </a>
        <a class="button" href={keys.address("replay")}>
          Step through
        </a>
        <Button onClick={() => copyStory(keys)}>Copy the story</Button>
        {isToShare({ keys, snapshot }) ? (
          <ShareButton keys={keys} />
        ) : (
          <Button onClick={() => downloadRecord({ keys, snapshot })}>Download</Button>
        )}
      </div>
    </div>
  );
}
