// What a ladder adds to the duel's screen: the foe's remarks, and the way on.

import { h } from "../dom.js";
import { ladders, noteResult, opponentIn } from "./progress.js";
import { fightButton } from "./rungs.js";

/** @param {Snapshot} snapshot */
const standingOf = (snapshot) => ({ ...snapshot, bots: snapshot.fighters.map(({ bot }) => bot) });

/** In any other duel `seen` gives "" and `ending` null. @param {Keyring<"duel">} keys */
export function ladderPart(keys) {
  /** @type {Snapshot | undefined} */
  let last;

  /** What the foe says now. @param {Snapshot} snapshot */
  function seen(snapshot) {
    const [before, lines] = [last, opponentIn(keys, standingOf(snapshot))?.lines];
    last = snapshot;
    if (!lines || before?.over) return "";
    if (snapshot.over)
      return snapshot.winners.map((seat) => (seat === 1 ? lines.defeat : lines.victory))[0] ?? "";
    const firstHit = (/** @type {number} */ n) =>
      before?.fighters[n].hits === 0 && snapshot.fighters[n].hits > 0;
    return firstHit(0) ? lines.taunt : firstHit(1) ? lines.stung : "";
  }

  /** @param {Snapshot} snapshot */
  function ending(snapshot) {
    const opponent = noteResult(keys, standingOf(snapshot));
    if (!opponent) return null;
    const { rules, winners } = snapshot;
    const link = (/** @type {string} */ label, /** @type {Opponent} */ { number }, kind = "") =>
      h("a", { class: `button ${kind}`, href: `#/ladder/${rules}/${number}` }, label);
    if (!winners.includes(1))
      return [fightButton(rules, opponent, "Try again", "choice"), link("Study your foe", opponent)];
    const next = ladders[rules].opponents.at(opponent.number);
    return link(next ? `Next: ${next.name}` : "To the top of the ladder", next ?? opponent, "choice");
  }

  return { seen, ending };
}
