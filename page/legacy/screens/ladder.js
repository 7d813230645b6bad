// A game's ladder: one opponent up close, and all seven to pick from.

import { catalogue, gameNamed } from "../catalogue.js";
import { h } from "../dom.js";
import { ladders, nextOpponent, progressIn } from "../ladder/progress.js";
import { fightButton, medallion, picture, stateOf } from "../ladder/rungs.js";

const STATES = { beaten: "Beaten", next: "Next", locked: "" };

/** Their habit is for the player to find, so it is told only to one who has fought them.
 * @param {string} rules @param {Opponent} opponent */
function secret(rules, { number, tell }) {
  const { met, beaten } = progressIn(rules);
  if (number > Math.max(met, beaten)) return null;
  return h("details", { open: number <= beaten }, h("summary", {}, "Their secret"), h("p", {}, tell));
}

/** @param {string} rules @param {Opponent} opponent */
function closeUp(rules, opponent) {
  const { number, name, title, rumour } = opponent;
  const [state, { opponents }] = [stateOf(rules, opponent), ladders[rules]];
  const action =
    state === "locked"
      ? h("p", { class: "note" }, `First beat ${opponents[number - 2].name}.`)
      : fightButton(rules, opponent, state === "beaten" ? `Fight ${name} again` : undefined);
  return h(
    "section",
    { class: "feature", "aria-label": name },
    picture(opponent),
    h(
      "div",
      { class: "about" },
      h("p", { class: "kicker" }, `Rung ${number} of ${opponents.length} · ${title}`),
      h("h2", {}, name),
      h("p", {}, rumour),
      secret(rules, opponent),
      action,
    ),
  );
}

/** @param {string} href @param {Meeting} meeting @param {string} state @param {string} mark */
function step(href, { look, name, title }, state, mark, isShown = false) {
  const words = h("span", {}, h("b", {}, name), h("small", {}, title));
  const link = h("a", { href, "aria-current": isShown && "true" }, medallion(look, state), words);
  link.append(h("span", { class: `mark ${state}` }, mark));
  return h("li", {}, link);
}

/** @param {string} rules @param {Opponent} shown */
function steps(rules, shown) {
  const [{ teacher, opponents }, { lesson }] = [ladders[rules], progressIn(rules)];
  const rung = (/** @type {Opponent} */ opponent) => {
    const state = stateOf(rules, opponent);
    return step(`#/ladder/${rules}/${opponent.number}`, opponent, state, STATES[state], opponent === shown);
  };
  return h(
    "ol",
    { class: "rungs", "aria-label": "The ladder" },
    step(`#/lesson/${rules}`, teacher, lesson ? "beaten" : "", lesson ? "Done" : "2 minutes"),
    opponents.map(rung),
  );
}

/** @param {string} rules */
function summit(rules) {
  const onwards = catalogue.games
    .filter(({ name }) => nextOpponent(name))
    .map(({ name, title }) => h("a", { class: "button", href: `#/ladder/${name}` }, `Next: ${title}`));
  return h(
    "section",
    { class: "note summit" },
    h("h2", {}, "You have beaten all seven."),
    h("p", {}, "Nobody here has a secret left. A friend has plenty."),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button", href: `#/new/${rules}` }, "Challenge a friend"),
      onwards,
    ),
  );
}

/** @type {ScreenMaker} */
export async function ladderScreen([rules = catalogue.games[0].name, number]) {
  const [{ title }, { opponents }] = [gameNamed(rules), ladders[rules]];
  const next = nextOpponent(rules);
  const shown = opponents[Number(number) - 1] ?? next ?? opponents[opponents.length - 1];
  document.title = `${shown.name} · The ladder · Passado`;
  return h(
    "div",
    { class: "page ladder" },
    h("h1", {}, "The ladder", h("small", {}, title)),
    !next && summit(rules),
    closeUp(rules, shown),
    steps(rules, shown),
  );
}
