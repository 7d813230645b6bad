// A game's lesson: a scripted duel on the usual board, with a teacher's words in place of the prompt.

import "./lesson.css";
import { useMemo, useState } from "preact/hooks";
import { catalogue } from "#client/catalogue.ts";
import { readDraft, writeDraft } from "#client/drafts.ts";
import { postAddress } from "#client/post.ts";
import { call } from "#client/transport.ts";
import { Await, useLoaded, useTask, useTitle } from "#controls";
import { Bar, Hand, RulesTool, Table, Tool, useBeats, usePicking } from "#widgets/board";
import { advance, nextOpponent } from "./progress.ts";

const draftOf = (rules: string) => `lesson/${rules}`;

type Way = { href: string; label: string };

/** A lesson that was begun from a challenge has that address after its own. */
function wayOn(rules: string, from: string[]): Way {
  if (from[0] === "challenge") return { href: `#/${from.join("/")}`, label: "To the challenge" };
  if (postAddress) return { href: postAddress, label: "To the fight" };
  const next = nextOpponent(rules);
  return { href: `#/ladder/${rules}`, label: next ? `Next: ${next.name}` : "To the ladder" };
}

function Onwards({ href, label }: Way) {
  return (
    <div class="ending">
      <div class="buttons">
        <a class="button choice" href={href}>
          {label}
        </a>
      </div>
    </div>
  );
}

function Lesson({ rules, from, first }: { rules: string; from: string[]; first: LessonStep }) {
  const [now, setNow] = useState(first);
  const { step, steps, setup, words, cards, wrong } = now;
  const snapshot = useMemo(() => now.snapshot, [step]);
  const [beats, picking] = [useBeats(snapshot), usePicking(snapshot, now)];
  // The teacher waits for the beats, so as not to give away how they end.
  const [isActing, isDone] = [beats.settled.value !== snapshot, step === steps];
  useTitle(snapshot.title);
  useTask(() => {
    writeDraft(draftOf(rules), isDone ? null : step);
    if (isDone) advance(rules, { lesson: true });
  }, [step]);

  async function play(move: string) {
    const answer = await call("lesson", { rules, step, move });
    setNow((latest) => (latest === now ? answer : latest));
  }

  function skip() {
    advance(rules);
    location.hash = wayOn(rules, from).href;
  }

  const bar = (
    <Bar title={snapshot.title} progress={isDone ? "Lesson done" : `Step ${step + 1} of ${steps}`}>
      <RulesTool load={() => call("rules-card", { setup })} />
      {!isDone && <Tool name="Skip" onClick={skip} />}
    </Bar>
  );
  const teacher = isActing ? { prompt: "" } : ({ prompt: words, tone: wrong ? "wrong" : "coach" } as const);
  return (
    <Table class="lesson" beats={beats} snapshot={snapshot} bar={bar} {...teacher}>
      {isActing && <Hand picking={picking.rest()} play={play} />}
      {!isActing &&
        (isDone ? (
          <Onwards {...wayOn(rules, from)} />
        ) : (
          <Hand picking={picking} play={play} pointed={cards} />
        ))}
    </Table>
  );
}

export function LessonScreen({ parts: [rules = catalogue.games[0].name, ...from] }: { parts: string[] }) {
  // A step that was kept by another release may be gone.
  const loaded = useLoaded(() =>
    call("lesson", { rules, step: readDraft(draftOf(rules)) ?? 0 }).catch(() => call("lesson", { rules })),
  );
  return <Await loaded={loaded}>{(first) => <Lesson rules={rules} from={from} first={first} />}</Await>;
}
