// Asking the lab one thing at a time. Its figures come at once, and better ones follow until they are final.

import { button, fill, h, messageOf, whenChanged } from "../dom.js";
import { hostKey } from "../storage.js";
import { call, RefusedError } from "../transport.js";

/** @typedef {Calls["odds"]["fields"]} Question a seat with no bot is played by master */

const BUSY_MS = 500;

/** @param {Findings} findings */
function basis({ stage, done, duels, bots }) {
  if (stage === "solving")
    return "Working out the best play. A set-up takes about half a minute, and the first one longer.";
  const players = bots && `, ${bots}`;
  const played = `${duels.toLocaleString("en")} duels${done < 1 ? " so far" : ""}${players}.`;
  return `From ${played}${stage === "compiling" ? " More will follow once the rules are compiled." : ""}`;
}

/** @param {Question} question @param {AbortSignal} signal @param {(findings: Findings) => void} hear */
async function follow(question, signal, hear) {
  for (let done = 0; done < 1 && !signal.aborted; ) {
    try {
      const findings = await call("odds", question);
      if (!signal.aborted) hear(findings);
      done = findings.done;
    } catch (error) {
      if (!(error instanceof RefusedError && error.kind === "too-many")) throw error;
      await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
    }
  }
}

/**
 * `element` says how far the answer is and what it rests on. `draw` is given each reply, or null where there is
 * none: so no figure outlives the question that it answers.
 * @param {(findings: Findings | null) => void} draw @param {AbortSignal} leaving
 * @param {{brief?: boolean, reword?: (refusal: string) => string}} options a brief one leaves notes and solving to others
 */
export function inquiry(draw, leaving, { brief = false, reword = (refusal) => refusal } = {}) {
  const bar = h("progress", { "aria-label": "Progress", hidden: true });
  const status = h("p", { class: "muted" });
  const notes = h("div", { class: "note", hidden: true });
  const problem = h("p", { class: brief ? "muted" : "error", role: brief ? null : "alert", hidden: true });
  const element = h("div", { class: "stack inquiry" }, bar, status, problem, notes);
  const noted = whenChanged();
  let asking = new AbortController();

  /** @param {Findings | null} findings @param {Question} [question] */
  function show(findings, question) {
    const { notes: lines = [], can_solve = false } = findings ?? {};
    bar.hidden = !question || findings?.done === 1;
    if (findings?.done) bar.value = findings.done;
    else bar.removeAttribute("value");
    fill(
      status,
      findings
        ? [basis(findings), ...(brief ? [] : findings.solved)].join(" ")
        : question && "Dealing the first duels…",
    );
    notes.hidden = brief || lines.length === 0;
    noted([lines, can_solve, question], () =>
      fill(
        notes,
        lines.map((line) => h("p", {}, line)),
        can_solve && question && solveButton(question),
      ),
    );
    draw(findings);
  }

  /** @param {Question} question */
  function solveButton(question) {
    return button("Solve", () => void ask({ ...question, solve: true, host: hostKey() }), {
      class: "primary",
    });
  }

  function clear() {
    asking.abort();
    problem.hidden = true;
    fill(problem);
    show(null);
  }

  /** @param {Question} question */
  async function ask(question) {
    clear();
    if (leaving.aborted) return;
    asking = new AbortController();
    const { signal } = asking;
    show(null, question);
    try {
      await follow(question, signal, (findings) => show(findings, question));
    } catch (error) {
      if (signal.aborted) return;
      show(null);
      problem.hidden = false;
      const again = () => void ask({ ...question, solve: false });
      const mayPass = question.solve || (error instanceof RefusedError && error.kind === "unavailable");
      fill(
        problem,
        reword(messageOf(error)),
        mayPass && button(question.solve ? "Go on unsolved" : "Try again", again),
      );
    }
  }

  leaving.addEventListener("abort", () => asking.abort());
  return { element, ask, clear };
}
