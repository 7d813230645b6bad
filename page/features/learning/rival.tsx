// The rival's notes on the player, and the running score.

import "./rival.css";
import { ladders } from "#client/catalogue.ts";
import type { Keyring } from "#client/keys.ts";
import { latestMemory, RIVAL, rivalMemory, wipeMemory } from "#client/rival.ts";
import { call } from "#client/transport.ts";
import { Button, counted, messageOf, openSheet, toast, useLoaded, useTask } from "#controls";

const NO_NOTES = "No notes on you yet. It writes down only what chance would not explain.";

type Props = { keys: Keyring<"duel">; snapshot: Snapshot };

/** This browser's seat, in a duel that counts against the rival. A challenge or a second try does not. */
export function seatAgainstRival({ keys, snapshot }: Props) {
  const { rules, fighters, lone_player: seat, challenge, retry } = snapshot;
  const faces = fighters.length === 2 && fighters.some(({ bot }) => bot === RIVAL);
  const counts = faces && !challenge && !retry && ladders[rules].opponents.some((it) => it.endless);
  return counts && seat && keys.seats.includes(seat) ? seat : null;
}

/** A record that was over when it was opened is not this player's to answer for. */
export function useStudyLater({ keys, snapshot }: Props) {
  const toStudy = !snapshot.over && keys.stored.toStudy === undefined && seatAgainstRival({ keys, snapshot });
  useTask(() => toStudy && keys.remember({ toStudy }), [toStudy]);
}

function useNotes() {
  return useLoaded(async () => call("rival-notes", { memory: await latestMemory() }), [rivalMemory()]);
}

const scoreOf = ({ wins, losses }: RivalNotes) => `You ${wins}, the rival ${losses}`;

function wipe() {
  if (!confirm("Wipe all that the rival has learned of you, and the score?")) return;
  wipeMemory();
  toast("The rival has forgotten you.");
}

export function Notebook() {
  const { value, error } = useNotes();
  const hasMet = Object.keys(rivalMemory()).length > 0;
  return (
    <section class="notebook" aria-label="The rival's notes">
      <div role="status">
        {error ? <p>{messageOf(error)}</p> : null}
        {value && hasMet && <p class="score">{scoreOf(value)}</p>}
        {value && hasMet && !value.notes.length && <p>{NO_NOTES}</p>}
        {value && !hasMet && <p class="muted">The rival knows nothing of you yet.</p>}
      </div>
      {value && value.notes.length > 0 && (
        <ul>
          {value.notes.map((note) => (
            <li>{note}</li>
          ))}
        </ul>
      )}
      {(hasMet || Boolean(error)) && <Button onClick={wipe}>Wipe its memory</Button>}
    </section>
  );
}

/** There is room for the first note, and the rest are a tap away. */
export function RivalEnding() {
  const { value } = useNotes();
  const notes = value?.notes ?? [];
  return (
    <div class="rival-ending">
      <p role="status">
        <b>{value && `${scoreOf(value)}.`}</b> {notes[0]}
      </p>
      <Button onClick={() => void openSheet("The rival's notes", Notebook)}>
        {notes.length ? counted(notes.length, "note") : "Notes"}
      </Button>
    </div>
  );
}
