// A card for each game, which leads to its lesson and then to the next opponent on its ladder.

import { catalogue } from "../catalogue.js";
import { h } from "../dom.js";
import { ladders, nextOpponent, progressIn } from "../ladder/progress.js";
import { fightButton, medallion, picture, stateOf } from "../ladder/rungs.js";

/** @typedef {{meeting: Meeting, kicker: string, heading: string, words: string, action: Child}} NextStep */

/** @param {GameEntry} game @param {string} kind of button @returns {NextStep} */
function nextStep({ name, title, pitch }, kind) {
  const [{ teacher, opponents }, next] = [ladders[name], nextOpponent(name)];
  const link = (/** @type {string} */ screen, /** @type {string} */ label) =>
    h("a", { class: `button ${kind}`, href: `#/${screen}/${name}` }, label);
  if (!progressIn(name).at) {
    const action = link("lesson", "Take the lesson");
    return { meeting: teacher, kicker: "Learn it in two minutes", heading: title, words: pitch, action };
  }
  if (!next) {
    const [meeting, action] = [opponents[opponents.length - 1], link("new", "Challenge a friend")];
    const words = "Nobody on this ladder has a secret left. A friend has plenty.";
    return { meeting, kicker: title, heading: "All seven are beaten", words, action };
  }
  const kicker = `${title} · rung ${next.number} of ${opponents.length}`;
  const action = fightButton(name, next, undefined, kind);
  return { meeting: next, kicker, heading: next.name, words: next.rumour, action };
}

/** @param {GameEntry} game */
function ladderLink({ name }) {
  const { opponents } = ladders[name];
  const faces = opponents.map((opponent) => medallion(opponent.look, stateOf(name, opponent)));
  const words = h("span", {}, `The ladder: ${progressIn(name).beaten} of ${opponents.length} beaten`);
  return h(
    "a",
    { class: "ladder-link", href: `#/ladder/${name}` },
    h("span", { class: "faces" }, faces),
    words,
  );
}

/** @param {GameEntry} game @param {number} place */
function gameCard(game, place) {
  const { meeting, kicker, heading, words, action } = nextStep(game, place ? "" : "primary");
  const about = [h("p", { class: "kicker" }, kicker), h("h2", {}, heading), h("p", {}, words), action];
  return h(
    "section",
    { class: "feature", "aria-label": game.title },
    picture(meeting),
    h("div", { class: "about" }, about, ladderLink(game)),
  );
}

/** The game that was played last comes first, unless its ladder is climbed. */
export function gameCards() {
  const recency = (/** @type {GameEntry} */ { name }) => (nextOpponent(name) ? progressIn(name).at : -1);
  return [...catalogue.games].sort((one, other) => recency(other) - recency(one)).map(gameCard);
}
