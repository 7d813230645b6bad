// A game's lesson: a scripted duel on the usual board, with a teacher's words in place of the prompt.

import { tool } from "../board/bar.js";
import { makeHand } from "../board/hand.js";
import { makeTable } from "../board/table.js";
import { catalogue } from "../catalogue.js";
import { h } from "../dom.js";
import { advance, nextOpponent } from "../ladder/progress.js";
import { openRules } from "../panels/rules.js";
import { readDraft, writeDraft } from "../storage.js";
import { call } from "../transport.js";

/** @param {string} rules */
function onwards(rules) {
  const next = nextOpponent(rules);
  const link = h(
    "a",
    { class: "button choice", href: `#/ladder/${rules}` },
    next ? `Next: ${next.name}` : "To the ladder",
  );
  return h("div", { class: "ending" }, h("div", { class: "buttons" }, link));
}

/** @param {string} rules */
function skip(rules) {
  advance(rules);
  location.hash = `#/ladder/${rules}`;
}

/** Their order matters, so only the next of the cards is pointed at.
 * @param {Snapshot} snapshot @param {string[]} cards @param {(move: string) => Promise<void>} play */
function pointingHand(snapshot, cards, play) {
  const { element } = makeHand(snapshot, play);
  const wanted = cards.map((card) => element.querySelector(`#card-${card}`));
  const point = () => {
    const next = wanted.find((card) => card?.getAttribute("aria-pressed") === "false");
    for (const card of wanted) card?.classList.toggle("pointed", card === next);
  };
  element.addEventListener("click", point);
  point();
  return element;
}

/** @type {ScreenMaker} */
export async function lessonScreen([rules = catalogue.games[0].name], leaving) {
  const draft = `lesson/${rules}`;
  // A step that was kept by another release may be gone.
  const first = await call("lesson", { rules, step: readDraft(draft) ?? 0 }).catch(() =>
    call("lesson", { rules }),
  );
  const table = makeTable(leaving);
  const skipping = tool("Skip", () => skip(rules));
  let now = first;

  /** @param {string} move */
  async function play(move) {
    const asked = now;
    const answer = await call("lesson", { rules, step: asked.step, move });
    if (asked === now) show(answer);
  }

  /** The teacher waits for the beats, so as not to give away how they end. @param {LessonStep} next */
  async function show(next) {
    const { step, steps, snapshot, words, cards, wrong } = next;
    const done = step === steps;
    now = next;
    skipping.hidden = done;
    writeDraft(draft, done ? null : step);
    if (done) advance(rules, { lesson: true });
    table.title(snapshot.title, done ? "Lesson done" : `Step ${step + 1} of ${steps}`);
    if (!wrong) {
      table.ask("", makeHand({ ...snapshot, offers: [] }, play).element);
      await table.show(snapshot);
    }
    const means = done ? onwards(rules) : pointingHand(snapshot, cards, play);
    if (!leaving.aborted) table.ask(words, means, wrong ? "wrong" : "coach");
  }

  table.element.classList.add("lesson");
  table.tools(
    tool("Rules", async () => openRules(await call("rules-card", { setup: first.setup }))),
    skipping,
  );
  document.title = `${first.snapshot.title} · Passado`;
  show(first);
  return table.element;
}
