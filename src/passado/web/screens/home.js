// The first screen: a fight in one click, and this browser's duels and scenes.

import { cardBack, cardFace } from "../art/cards.js";
import { botOptions, catalogue, exampleNamed } from "../catalogue.js";
import { button, capital, fill, h, labelled, select } from "../dom.js";
import { start } from "../setup-draft.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

const DUELS_AT_FIRST = 10;

const GM_LINKS = [
  ["#/new-scene", "Run a scene", "Several duels side by side, with injuries that last."],
  ["#/roster", "Your roster", "Keep characters, or import them from Foundry."],
  ["#/card", "The rules card", "One page to print, for playing with real cards."],
];

/** @param {GameEntry} game @param {() => string} opponent */
function gameTile({ name, title, pitch, cover }, opponent) {
  const { setup } = exampleNamed(name);
  const fight = () => start("duel", { setup, moves: [], players: ["here", opponent()] });
  const cards = cover.map((card) => (card === "back" ? cardBack() : cardFace(card)));
  return h(
    "section",
    { class: "game", "aria-label": title },
    h("div", { class: "fan", "aria-hidden": "true" }, cards),
    h("h2", {}, title),
    h("p", {}, pitch),
    h(
      "div",
      { class: "buttons" },
      button("Fight the computer", fight, { class: "primary" }),
      h("a", { class: "button", href: `#/new/${name}` }, "Set up a duel"),
    ),
  );
}

/** @param {string[]} link */
function gmLink([href, name, pitch]) {
  return h("a", { class: "box", href }, h("b", {}, name), h("span", { class: "muted" }, pitch));
}

/** A link to something that this browser has keys to, and a button to forget them.
 * @param {Keyring} keys @param {Child} status */
function keptRow(keys, status = null) {
  const { title, opened } = keys.stored;
  const when = new Date(opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const drop = () => {
    if (!confirm(`Forget this ${keys.of}? This browser will lose its keys to it.`)) return;
    keys.forget();
    row.remove();
  };
  const name = h("span", {}, h("bdi", {}, title || `A ${keys.of}`), h("small", {}, when));
  const link = h("a", { href: `#/${keys.of}/${keys.id}` }, name, status);
  const row = h("li", {}, link, button("×", drop, { class: "quiet", "aria-label": `Forget ${title}` }));
  return row;
}

/** @param {Keyring<"duel">} keys */
function duelRow(keys) {
  const status = h("span", { class: "status" });
  const describe = (/** @type {Standing} */ { over, next, round }) =>
    over ? "Finished" : keys.seats.includes(next ?? 0) ? h("b", {}, "Your move") : `Round ${round}`;
  call("standing", keys.access())
    .then(describe, () => "Unavailable")
    .then((text) => fill(status, text));
  return keptRow(keys, status);
}

function duelList() {
  const duels = Keyring.all("duel");
  const list = h("ul", { class: "duels" });
  const showMore = () => {
    list.append(...duels.splice(0, DUELS_AT_FIRST).map(duelRow));
    more.hidden = duels.length === 0;
  };
  const more = button("Show older duels", showMore, { class: "quiet" });
  showMore();
  return list.firstChild && h("section", {}, h("h2", {}, "Your duels"), list, more);
}

/** @type {ScreenMaker} */
export async function homeScreen() {
  const about = h("p", { class: "muted" });
  const describe = () => fill(about, catalogue.bots[opponent.value]);
  const opponent = select(botOptions(capital), { onchange: describe }, catalogue.default_bot);
  const games = catalogue.games.map((game) => gameTile(game, () => opponent.value));
  const scenes = Keyring.all("scene").map((keys) => keptRow(keys));
  const lead = "Sword fights with hidden hands, for your role-playing table. Passado deals and referees.";
  describe();
  return h(
    "div",
    { class: "page home" },
    h("h1", {}, "En garde."),
    h("p", { class: "lead" }, lead),
    h("div", { class: "games" }, games),
    h("div", { class: "opponent" }, labelled("The computer plays as", opponent), about),
    h(
      "section",
      {},
      h("h2", {}, "For the game master"),
      h("div", { class: "gm-links" }, GM_LINKS.map(gmLink)),
    ),
    scenes.length > 0 && h("section", {}, h("h2", {}, "Your scenes"), h("ul", { class: "duels" }, scenes)),
    duelList(),
  );
}
