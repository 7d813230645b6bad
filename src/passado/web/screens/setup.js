// The form that sets up a duel.

import { button, fill, form, h, labelled, reasonOf, select } from "../dom.js";
import { field, fields, fighterSchema, resolve } from "../fields.js";
import { oddsBox } from "../lab/glance.js";
import { asFighter, characterPicker } from "../roster/picker.js";
import { freeName } from "../roster/shelf.js";
import { ask, catalogue } from "../server.js";
import { GAME_OPTIONS, GAMES, startDuel } from "../starting.js";
import { cardButton } from "./card.js";

/** @typedef {{setup: Json, moves: string[], players: string[]}} Draft a player is "here", "guest" or a bot */

/** @param {{setup: Json, moves: string[]}} file @returns {Draft} */
function draftOf({ setup, moves }) {
  const player = (/** @type {Json} */ fighter, /** @type {number} */ n) =>
    fighter.bot ?? (n ? "guest" : "here");
  return { setup: structuredClone(setup), moves, players: setup.fighters.map(player) };
}

/** @param {Draft} draft */
export function fileOf({ setup, moves, players }) {
  const bot = (/** @type {number} */ n) => (["here", "guest"].includes(players[n]) ? undefined : players[n]);
  const fighters = players.map((_, n) => ({ ...setup.fighters[n], bot: bot(n) }));
  return { setup: { ...setup, fighters }, moves };
}

/** @param {Draft} draft */
function start(draft) {
  const { setup, moves } = fileOf(draft);
  const here = draft.players.flatMap((player, n) => (player === "here" ? [n + 1] : []));
  return startDuel(setup, moves, here);
}

/** @param {Draft} draft @param {number} n @param {Catalogue["bots"]} bots */
export function playerField({ players }, n, bots) {
  const about = h("small");
  const onchange = () => {
    players[n] = menu.value;
    fill(about, bots.find((bot) => bot.name === menu.value)?.description);
  };
  const options = [
    ["here", "This device"],
    ["guest", "A guest, by link"],
    ...bots.map(({ name }) => [name, `Computer: ${name}`]),
  ];
  const menu = select(options, { onchange }, players[n]);
  onchange();
  return h("div", { class: "field" }, labelled("Played by", menu), about);
}

/** @param {Draft} draft @param {number} n @param {Catalogue} known @param {() => void} redraw */
function fighterBox(draft, n, { schemas, bots }, redraw) {
  const root = schemas[/** @type {Rules} */ (draft.setup.rules)];
  const { bot: _, ...properties } = fighterSchema(root).properties;
  const remove = () => {
    draft.setup.fighters.splice(n, 1);
    draft.players.splice(n, 1);
    redraw();
  };
  const pick = (/** @type {Character} */ character) => {
    const { fighters } = draft.setup;
    const name = freeName(character.name, fighters.toSpliced(n, 1));
    fighters[n] = { team: fighters[n].team, ...asFighter(character, properties), name };
    redraw();
  };
  const picker = characterPicker(`character-${n}`, draft.setup.fighters[n].name, pick);
  return h(
    "section",
    { class: "box", "aria-label": `Seat ${n + 1}` },
    h("h2", {}, `Seat ${n + 1}`, draft.players.length > 2 && button("Remove", remove, { class: "quiet" })),
    fields(properties, root, draft.setup.fighters[n], playerField(draft, n, bots), picker),
  );
}

/** @param {Draft} draft @param {Catalogue} known @param {(file: Json) => void} load */
function sources({ setup }, { examples }, load) {
  const loadExample = (/** @type {string} */ name) =>
    name && load(examples.find((each) => each.name === name));
  const game = select(GAME_OPTIONS, { id: "game", onchange: () => loadExample(game.value) }, setup.rules);
  const titles = examples
    .filter(({ name }) => !(name in GAMES))
    .map(({ name, setup }) => [name, setup.title ?? name]);
  const example = select([["", "Choose…"], ...titles], {
    id: "example",
    onchange: () => loadExample(example.value),
  });
  const upload = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) load(await ask(`ui/files?name=${encodeURIComponent(file.name)}`, { body: file }));
  };
  const picker = h("input", { type: "file", accept: ".toml,.txt", hidden: true, onchange: upload });
  return h(
    "div",
    { class: "fields" },
    labelled("Game", game),
    labelled("Example", example),
    h(
      "div",
      { class: "field" },
      h("span", {}, "Duel file"),
      button("Open a file…", () => picker.click(), { id: "upload" }),
      picker,
    ),
  );
}

/** @param {Draft} draft @param {() => void} redraw */
function recordNote(draft, redraw) {
  const drop = () => {
    draft.moves = [];
    redraw();
  };
  const text = `This duel goes on from its record of ${draft.moves.length} moves.`;
  return h("div", { class: "note" }, h("p", {}, text), button("Start it afresh instead", drop));
}

/** @param {Draft} draft @param {Json} root */
function houseRules({ setup }, root) {
  const title = field(root.properties.title, root, setup.title, (value) => {
    setup.title = value;
  });
  const { properties } = resolve(root.properties.options, root);
  return h(
    "section",
    { class: "box" },
    h("h2", {}, "The duel"),
    fields(properties, root, setup.options, title),
  );
}

/** @type {ScreenMaker} */
export async function setupScreen([example], leaving) {
  const known = await catalogue();
  const named = (/** @type {string} */ name) => known.examples.find((each) => each.name === name);
  let draft = draftOf(named(example) ?? named("feint") ?? known.examples[0]);
  const odds = oddsBox(() => fileOf(draft), leaving);
  const fault = h("p", { class: "fault", role: "alert" });
  const submit = button("Start the duel", () => start(draft).catch((error) => fill(fault, reasonOf(error))), {
    class: "primary",
  });
  // The server checks the set-up, and its messages name the field even where it is folded away.
  const screen = form({ class: "page", novalidate: true }, () => submit.click());

  /** @param {Json} file */
  function load(file) {
    draft = draftOf(file);
    draw();
  }

  function addFighter() {
    draft.setup.fighters.push({ name: `Fighter ${draft.players.push("guest")}` });
    draw();
  }

  function draw() {
    const root = known.schemas[/** @type {Rules} */ (draft.setup.rules)];
    const roomForMore = draft.players.length < root.properties.fighters.maxItems;
    fill(fault);
    fill(
      screen,
      h("h1", {}, "A new duel"),
      sources(draft, known, load),
      draft.moves.length > 0 && recordNote(draft, draw),
      h(
        "div",
        { class: "fighters" },
        draft.players.map((_, n) => fighterBox(draft, n, known, draw)),
      ),
      houseRules(draft, root),
      odds,
      fault,
      h(
        "div",
        { class: "buttons" },
        submit,
        roomForMore && button("Add a fighter", addFighter, { id: "add" }),
        cardButton(() => draft.setup),
      ),
    );
  }

  draw();
  return screen;
}
