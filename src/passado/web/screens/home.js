// The first screen: a fight in one click, and this browser's duels.

import { cardBack, cardFace } from "../art/cards.js";
import { button, capital, fill, h, labelled, select } from "../dom.js";
import { keptRow } from "../rows.js";
import { kit } from "../scenes/list.js";
import { ask, catalogue } from "../server.js";
import { GAMES, startDuel } from "../starting.js";
import { anyKey, duels, forget, keysTo } from "../wallet.js";

const DUELS_AT_FIRST = 10;

/** @param {Rules} rules @param {() => string} opponent */
function gameTile(rules, opponent) {
  const { name, pitch, cards } = GAMES[rules];
  const fight = async () => {
    const { setup } = (await catalogue()).examples.find((example) => example.name === rules) ?? {};
    const [hero, villain] = setup.fighters;
    await startDuel(
      {
        ...setup,
        fighters: [
          { ...hero, bot: undefined },
          { ...villain, bot: opponent() },
        ],
      },
      [],
      [1],
    );
  };
  return h(
    "section",
    { class: "game", "aria-label": name },
    h(
      "div",
      { class: "fan", "aria-hidden": "true" },
      cards.map((card) => (card === "back" ? cardBack() : cardFace(card))),
    ),
    h("h2", {}, name),
    h("p", {}, pitch),
    h(
      "div",
      { class: "buttons" },
      button("Fight the computer", fight, { class: "primary" }),
      h("a", { class: "button", href: `#/new/${rules}` }, "Set up a duel"),
    ),
  );
}

/** @param {string} id */
async function standing(id) {
  try {
    const { over, next, round } = await ask(`ui/duels/${id}`, { key: anyKey(id) });
    if (over) return "Finished";
    return next in keysTo(id).seats ? h("b", {}, "Your move") : `Round ${round}`;
  } catch {
    return "Unavailable";
  }
}

/** @param {string} id */
function duelRow(id) {
  const status = h("span", { class: "status" });
  standing(id).then((text) => fill(status, text));
  return keptRow("duel", id, keysTo(id), forget, status);
}

function duelList() {
  const ids = duels();
  const list = h("ul", { class: "duels" });
  const showMore = () => {
    list.append(...ids.splice(0, DUELS_AT_FIRST).map(duelRow));
    more.hidden = ids.length === 0;
  };
  const more = button("Show older duels", showMore, { class: "quiet" });
  showMore();
  return list.firstChild && h("section", {}, h("h2", {}, "Your duels"), list, more);
}

/** @type {ScreenMaker} */
export async function homeScreen() {
  const { bots } = await catalogue();
  const about = h("p", { class: "muted" });
  const describe = () => fill(about, bots[opponent.selectedIndex].description);
  const opponent = select(
    bots.map(({ name }) => [name, capital(name)]),
    { onchange: describe },
    "bold",
  );
  describe();
  return h(
    "div",
    { class: "page home" },
    h("h1", {}, "En garde."),
    h(
      "p",
      { class: "lead" },
      "Sword fights with hidden hands, for your role-playing table. Passado deals and referees.",
    ),
    h(
      "div",
      { class: "games" },
      gameTile("feint", () => opponent.value),
      gameTile("falkenstein", () => opponent.value),
    ),
    h("div", { class: "opponent" }, labelled("The computer plays as", opponent), about),
    kit(),
    duelList(),
  );
}
