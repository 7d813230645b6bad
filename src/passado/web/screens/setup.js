// The form that sets up a duel.

import { catalogue, exampleNamed, gameMenu, gameNamed } from "../catalogue.js";
import { button, fill, h, labelled, select } from "../dom.js";
import { fields, fighterSchema, optionsSchema } from "../fields.js";
import { fileButton, upload } from "../files.js";
import { oddsBox } from "../lab/odds-box.js";
import { asFighter, characterPicker } from "../roster/picker.js";
import { freeName } from "../roster/storage.js";
import { draftOf, fileOf, playerField, removeButton, setupForm, start, titleField } from "../setup-draft.js";
import { keepDraft, readDraft } from "../storage.js";
import { call } from "../transport.js";
import { rulesCardButton } from "./rules-card.js";

/** @typedef {import("../setup-draft.js").SetupDraft} SetupDraft */

/** @param {SetupDraft} draft @param {number} n @param {Json} root @param {() => void} redraw */
function fighterBox(draft, n, root, redraw) {
  const { bot: _, ...properties } = fighterSchema(root).properties;
  const { fighters } = draft.setup;
  const pick = (/** @type {Character} */ character) => {
    const name = freeName(character.name, fighters.toSpliced(n, 1));
    fighters[n] = { team: fighters[n].team, ...asFighter(character, properties), name };
    redraw();
  };
  const picker = characterPicker(`character-${n}`, fighters[n].name, pick);
  return h(
    "section",
    { class: "box", "aria-label": `Seat ${n + 1}` },
    h("h2", {}, `Seat ${n + 1}`, fighters.length > 2 && removeButton(draft, n, redraw)),
    fields(properties, root, fighters[n], playerField(draft, n), picker),
  );
}

/** @param {string} rules @param {(file: Draft) => void} load */
function sources(rules, load) {
  const loadExample = (/** @type {string} */ name) => name && load(exampleNamed(name));
  const titles = catalogue.examples
    .filter(({ name }) => !catalogue.games.some((game) => game.name === name))
    .map(({ name, setup }) => [name, setup.title ?? name]);
  const onchange = () => loadExample(example.value);
  /** @type {HTMLSelectElement} */
  const example = select([["", "Choose…"], ...titles], { id: "example", onchange });
  const opener = fileButton("Open a file…", {}, async ([file]) =>
    load(await call("read-duel-file", await upload(file))),
  );
  return h(
    "div",
    { class: "fields" },
    labelled("Game", gameMenu(rules, loadExample)),
    labelled("Example", example),
    h("div", { class: "field" }, h("span", {}, "Duel file"), opener),
  );
}

/** @param {SetupDraft} draft @param {() => void} redraw */
function recordNote(draft, redraw) {
  const drop = () => {
    draft.moves = [];
    redraw();
  };
  const text = `This duel goes on from its record of ${draft.moves.length} moves.`;
  return h("div", { class: "note" }, h("p", {}, text), button("Start it afresh instead", drop));
}

/** @type {ScreenMaker} */
export async function setupScreen([example], leaving) {
  /** @type {SetupDraft} */
  let draft = readDraft(`new/${example}`) ?? draftOf(exampleNamed(example));
  keepDraft(`new/${example}`, () => draft, leaving);
  const odds = oddsBox(() => fileOf(draft), leaving);
  const { screen, problem, submit } = setupForm("Start the duel", () => start("duel", draft));

  /** @param {Draft} file */
  function load(file) {
    draft = draftOf(file);
    draw();
  }

  function addFighter() {
    draft.setup.fighters.push({ name: `Fighter ${draft.players.push("guest")}` });
    draw();
  }

  function draw() {
    const { setup, players, moves } = draft;
    const root = gameNamed(setup.rules).schema;
    const boxes = players.map((_, n) => fighterBox(draft, n, root, draw));
    const title = titleField(draft, root.properties.title, root);
    const options = fields(optionsSchema(root).properties, root, setup.options, title);
    const roomForMore = players.length < root.properties.fighters.maxItems;
    fill(problem);
    fill(
      screen,
      h("h1", {}, "A new duel"),
      sources(setup.rules, load),
      moves.length > 0 && recordNote(draft, draw),
      h("div", { class: "fighters" }, boxes),
      h("section", { class: "box" }, h("h2", {}, "The duel"), options),
      odds,
      problem,
      h(
        "div",
        { class: "buttons" },
        submit,
        roomForMore && button("Add a fighter", addFighter, { id: "add" }),
        rulesCardButton(() => setup),
      ),
    );
  }

  draw();
  return screen;
}
