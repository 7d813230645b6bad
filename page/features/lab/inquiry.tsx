// Asking the lab one thing. Its figures come at once, and better ones follow until they are final.

import "./inquiry.css";
import { useState } from "preact/hooks";
import { readDraft, writeDraft } from "#client/drafts.ts";
import { call, isRefused } from "#client/transport.ts";
import { Button, messageOf, useTask } from "#controls";
import { basis } from "./figures.ts";

/** A seat with no bot is played by master. */
type Question = Calls["odds"]["fields"];

const BUSY_MS = 500;
const DEALING = "Dealing the first duels…";
const SOLVING = "Working out the best play. A set-up takes about half a minute, and the first one longer.";
const COMPILING = "More will follow once the rules are compiled.";

async function follow(question: Question, signal: AbortSignal, hear: (findings: Findings) => void) {
  for (let done = 0; done < 1 && !signal.aborted; ) {
    try {
      const findings = await call("odds", question);
      hear(findings);
      done = findings.done;
    } catch (error) {
      if (!isRefused(error, "too-many")) throw error;
      await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
    }
  }
}

export interface Inquiry {
  findings?: Findings;
  error?: unknown;
  isWorking: boolean;
  solves: boolean;
  askAgain: (how?: { solve: boolean }) => void;
}

/** No figure outlives the question that it answers. Null asks nothing. */
export function useInquiry(question: Question | null): Inquiry {
  const [times, setTimes] = useState(0);
  const [answer, setAnswer] = useState<{ to?: string; findings?: Findings; error?: unknown }>({});
  const text = JSON.stringify(question);
  // After a reload the same question is asked, and so finds the solving under way.
  const [asked, solves] = [`${times} ${text}`, readDraft("solving") === text];
  useTask(
    (signal) => {
      const hear = (found: typeof answer) => signal.aborted || setAnswer({ to: asked, ...found });
      hear({});
      if (question)
        follow({ ...question, solve: solves }, signal, (findings) => hear({ findings })).catch((error) =>
          hear({ error }),
        );
    },
    [asked],
  );
  const { findings, error } = answer.to === asked ? answer : {};
  return {
    findings,
    error,
    solves,
    isWorking: Boolean(question && !error) && findings?.done !== 1,
    askAgain(how) {
      writeDraft("solving", how?.solve ? text : null);
      setTimes(times + 1);
    },
  };
}

function progressOf({ findings, isWorking }: Inquiry, isBrief: boolean) {
  if (!findings) return isWorking ? DEALING : "";
  if (findings.stage === "solving") return SOLVING;
  const compiling = findings.stage === "compiling" ? [COMPILING] : [];
  return [`From ${basis(findings)}.`, ...compiling, ...(isBrief ? [] : findings.solved)].join(" ");
}

type Props = {
  inquiry: Inquiry;
  /** The figures in a few sentences, for a screen reader, which is told only the final ones. */
  summary: string;
  /** A brief one leaves notes and solving to others. */
  isBrief?: boolean;
  beforeError?: string;
};

function Notes({ inquiry: { findings, askAgain } }: { inquiry: Inquiry }) {
  const notes = findings?.notes ?? [];
  return (
    <div class={notes.length || findings?.can_solve ? "note" : "visually-hidden"} aria-live="polite">
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      {findings?.can_solve && (
        <Button class="primary" onClick={() => askAgain({ solve: true })}>
          Solve
        </Button>
      )}
    </div>
  );
}

/** How far the answer is, what it rests on, and why there is none. */
export function InquiryStatus({ inquiry, summary, isBrief = false, beforeError = "" }: Props) {
  const { findings, error, isWorking, solves, askAgain } = inquiry;
  const progress = progressOf(inquiry, isBrief);
  const waiting = isBrief ? "" : findings?.stage === "solving" ? SOLVING : DEALING;
  const problem = error ? (isBrief ? "muted" : "error") : "visually-hidden";
  return (
    <div class="stack inquiry">
      {isWorking && <progress aria-label="Progress" value={findings?.done || undefined} />}
      {progress && <p class="muted">{progress}</p>}
      <div class="visually-hidden" aria-live="polite">
        {isWorking ? waiting : findings && `${summary} ${progress}`}
      </div>
      <p class={problem} role={isBrief ? undefined : "alert"} aria-live={isBrief ? "polite" : undefined}>
        {Boolean(error) && beforeError + messageOf(error)}
        {Boolean(error) && (solves || isRefused(error, "unavailable")) && (
          <Button onClick={() => askAgain()}>{solves ? "Go on unsolved" : "Try again"}</Button>
        )}
      </p>
      {!isBrief && <Notes inquiry={inquiry} />}
    </div>
  );
}
