// The first screen: the next thing to play, and a way in for the game master and the designer.

import { catalogue, exampleNamed } from "../catalogue.js";
import { button, capital, fill, h, labelled, select, whenChanged } from "../dom.js";
import { gameCards } from "../home/games.js";
import { yourDuels, yourScenes } from "../home/kept.js";
import { progressIn } from "../ladder/progress.js";
import { start } from "../setup-draft.js";
import { read, write } from "../storage.js";

const FOR_THE_GAME_MASTER = [
  ["#/new", "Set up a duel", "Any fighters and house rules. Each player's hand is on their own phone."],
  ["#/new-scene", "Run a scene", "Several duels side by side, with injuries that last."],
  ["#/roster", "Your roster", "Keep characters, or import them from Foundry."],
  ["#/card", "The rules card", "One page to print, for playing with real cards."],
  ["#/host", "Your table", "All its duels and scenes, sharing, and a backup."],
];
const FOR_THE_DESIGNER = [
  [
    "#/lab/feint/options.faces/ties",
    "Do flat face cards bring more ties?",
    "The feint duel's author wondered. Thousands of duels will answer.",
  ],
  ["#/lab", "Ask your own question", "Change a rule or a fighter, and see who wins and how fast."],
];

/** @param {string} heading @param {string[][]} links */
function waysIn(heading, links) {
  const way = (/** @type {string[]} */ [href, name, pitch]) =>
    h("a", { class: "box", href }, h("b", {}, name), h("span", { class: "muted" }, pitch));
  const title = h("h2", { tabindex: -1 }, heading);
  const jump = () => {
    title.focus({ preventScroll: true });
    title.scrollIntoView();
  };
  return {
    section: h("section", {}, title, h("div", { class: "ways-in" }, links.map(way))),
    shortcut: button(heading, jump, { class: "quiet" }),
  };
}

function quickDuel() {
  const bots = Object.keys(catalogue.bots).filter((name) => name !== "random");
  const about = h("p", { class: "muted" });
  const describe = () => fill(about, catalogue.bots[opponent.value]);
  const onchange = () => {
    write("opponent", opponent.value);
    describe();
  };
  const chosen = bots.find((name) => name === read("opponent")) ?? catalogue.default_bot;
  const opponent = select(
    bots.map((name) => [name, capital(name)]),
    { onchange },
    chosen,
  );
  const fight = (/** @type {GameEntry} */ { name, title }) =>
    button(
      title,
      () => start("duel", { setup: exampleNamed(name).setup, moves: [], players: ["here", opponent.value] }),
      { "aria-label": `Fight the computer: ${title}` },
    );
  describe();
  return h(
    "section",
    { class: "quick-duel" },
    h("h2", {}, "Fight the computer"),
    h("div", { class: "opponent" }, labelled("It plays as", opponent), about),
    h("div", { class: "buttons" }, catalogue.games.map(fight)),
  );
}

function credits() {
  const source = (/** @type {string} */ words, /** @type {string} */ href, /** @type {string} */ name) =>
    h("li", {}, words, " ", h("a", { href, rel: "noreferrer", target: "_blank" }, name));
  return h(
    "ul",
    { class: "credits muted", "aria-label": "Credits" },
    source(
      "The feint duel is from the post",
      "https://personabler.blogspot.com/2024/09/a-card-based-duelling-mechanic.html",
      "A card-based duelling mechanic",
    ),
    source(
      "The Castle Falkenstein house rules are from",
      "https://blackcampbell.com/tag/castle-falkenstein/",
      "The Black Campbell",
    ),
  );
}

/** @type {ScreenMaker} */
export async function homeScreen(_, leaving) {
  const [games, changed] = [h("div", { class: "games" }), whenChanged()];
  const showGames = () =>
    changed(
      catalogue.games.map(({ name }) => progressIn(name)),
      () => fill(games, gameCards()),
    );
  const others = [
    waysIn("For the game master", FOR_THE_GAME_MASTER),
    waysIn("For the designer", FOR_THE_DESIGNER),
  ];
  showGames();
  addEventListener("storage", showGames, { signal: leaving });
  return h(
    "div",
    { class: "page home" },
    h(
      "div",
      {},
      h("h1", {}, "En garde."),
      h("p", { class: "lead" }, "Sword fights played with cards, alone or at your role-playing table."),
      h(
        "div",
        { class: "shortcuts" },
        others.map(({ shortcut }) => shortcut),
      ),
    ),
    games,
    yourScenes(),
    yourDuels(showGames),
    quickDuel(),
    others.map(({ section }) => section),
    credits(),
  );
}
