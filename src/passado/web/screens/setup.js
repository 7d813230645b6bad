// The form that sets up a duel.

import { catalogue, exampleNamed, gameMenu, gameNamed } from "../catalogue.js";
import { button, fill, h, labelled, select } from "../dom.js";
import { alike } from "../fields.js";
import { fileButton, upload } from "../files.js";
import { faults } from "../forms/faults.js";
import { fighterFields } from "../forms/fighter.js";
import { usualOptions } from "../forms/grids.js";
import { houseRulesFields } from "../forms/house-rules.js";
import { oddsBox } from "../lab/odds-box.js";
import { characterPicker } from "../roster/picker.js";
import { loadRoster } from "../roster/storage.js";
import {
  adopt,
  catchUpWithRoster,
  draftOf,
  fileOf,
  playerField,
  removeButton,
  setupForm,
  start,
  strangerName,
  titleField,
} from "../setup-draft.js";
import { embedButton, shareButtons } from "../setup-link.js";
import { keepDraft, readDraft, writeDraft } from "../storage.js";
import { call } from "../transport.js";
import { rulesCardButton } from "./rules-card.js";

/** @typedef {import("../setup-draft.js").SetupDraft} SetupDraft */

/** @param {string} name */
const isGame = (name) => catalogue.games.some((game) => game.name === name);

/** A game's own example takes the group's remembered options. Any other is played as it is written. @param {string} name */
function exampleDraft(name) {
  const example = exampleNamed(name);
  const draft = draftOf(example);
  if (isGame(example.name)) Object.assign(draft.setup.options, usualOptions());
  return draft;
}

/** A form that nobody has touched gives way to the other game's. @param {SetupDraft} draft @param {string} rules */
function inGame(draft, rules) {
  if (alike(draft, exampleDraft(draft.setup.rules))) return exampleDraft(rules);
  /** @type {Record<string, string[]>} */
  const records = { ...draft.records, [draft.setup.rules]: draft.moves };
  return { ...draft, setup: { ...draft.setup, rules }, moves: records[rules] ?? [], records };
}

/** @param {SetupDraft} draft @param {number} n @param {() => void} redraw */
function fighterBox(draft, n, redraw) {
  const { fighters } = draft.setup;
  const pick = (/** @type {import("../roster/picker.js").Picked} */ picked) => {
    const { team, reserve } = fighters[n];
    fighters[n] = { ...adopt(draft, picked, fighters.toSpliced(n, 1)), team, reserve };
    redraw();
  };
  const picker = characterPicker(`character-${n}`, () => fighters[n].name ?? "", pick);
  const lead = [picker.element, playerField(draft, n)];
  const { element, face, refresh } = fighterFields(draft.setup, fighters[n], {
    path: `fighters.${n}`,
    seat: n,
    lead,
  });
  const standing = h("small");
  const box = h(
    "section",
    { class: "box", "aria-label": `Seat ${n + 1}`, oninput: picker.mark },
    h(
      "h2",
      {},
      h("span", { class: "with-face" }, face, `Seat ${n + 1}`, standing),
      fighters.length > 2 && removeButton(draft, n, redraw),
    ),
    element,
  );
  const show = () => {
    refresh();
    fill(standing, fighters[n]?.reserve ? "in reserve" : null);
  };
  return { box, show };
}

/** @param {string} text @param {string} label @param {() => void} action */
function note(text, label, action) {
  return h("div", { class: "note" }, h("p", {}, text), button(label, action));
}

/** Filling the form from an example or a file. That can be undone until it is edited.
 * @param {() => SetupDraft} current @param {(draft: SetupDraft) => void} become */
function makeSources(current, become) {
  const titles = catalogue.examples.map(({ name, setup }) => [name, setup.title ?? name]);
  const onchange = () => menu.value && load(exampleDraft(menu.value), menu.selectedOptions[0].text);
  /** @type {HTMLSelectElement} */
  const menu = select([["", "Choose…"], ...titles], { id: "example", onchange });
  const news = h("div", { class: "offer" });
  const opener = fileButton("Open a file…", {}, async ([file]) => {
    const opened = draftOf(await call("read-duel-file", await upload(file)));
    menu.value = "";
    load(opened, file.name);
  });
  /** @type {{before: SetupDraft, loaded: string} | null} */
  let last = null;

  /** @param {SetupDraft} next @param {string} name */
  function load(next, name) {
    const before = last?.before ?? current();
    last = { before, loaded: JSON.stringify(next) };
    fill(
      news,
      note(`The form now has “${name}”.`, "Undo", () => become(before)),
    );
    become(next);
  }

  function refresh() {
    if (!last || last.loaded === JSON.stringify(current())) return;
    last = null;
    menu.value = "";
    fill(news);
  }

  return { menu, opener, news, refresh };
}

/** With no example named, it is the form that was last used in this tab. @type {ScreenMaker} */
export async function setupScreen([example = readDraft("last-form") ?? ""], leaving) {
  await loadRoster();
  /** @type {SetupDraft} */
  let draft = readDraft(`new/${example}`) ?? exampleDraft(example);
  /** @type {ReturnType<typeof fighterBox>[]} */
  let seats = [];
  catchUpWithRoster(draft);
  writeDraft("last-form", example);
  keepDraft(`new/${example}`, () => draft, leaving);
  const file = () => fileOf(draft);
  const odds = oddsBox(file, leaving);
  const { screen, refused, submit } = setupForm("Start the duel", () => start("duel", draft));
  const sources = makeSources(() => draft, become);
  for (const event of ["input", "change"]) screen.addEventListener(event, refresh);

  function refresh() {
    sources.refresh();
    for (const seat of seats) seat.show();
  }

  /** @param {SetupDraft} next */
  function become(next) {
    draft = next;
    draw();
  }

  /** Reserves stand last. @param {boolean} reserve */
  function addFighter(reserve) {
    const { fighters } = draft.setup;
    const place = reserve
      ? fighters.length
      : fighters.findLastIndex((/** @type {Json} */ it) => !it.reserve) + 1;
    fighters.splice(place, 0, { name: strangerName(fighters), reserve: reserve || undefined });
    draft.players.splice(place, 0, "guest");
    draw();
    document.getElementById(`character-${place}`)?.focus();
  }

  function draw() {
    const { setup, players, moves } = draft;
    const roomForMore = players.length < gameNamed(setup.rules).schema.properties.fighters.maxItems;
    const game = gameMenu(setup.rules, (rules) => become(inGame(draft, rules)));
    const afresh = () => become({ ...draft, moves: [] });
    seats = players.map((_, n) => fighterBox(draft, n, draw));
    fill(
      screen,
      h("div", { class: "title-bar" }, h("h1", {}, "A new duel"), sources.opener),
      h(
        "div",
        { class: "fields" },
        labelled("Game", game),
        labelled("Example", sources.menu),
        titleField(draft),
      ),
      sources.news,
      moves.length > 0 &&
        note(
          `This duel goes on from its record of ${moves.length} moves.`,
          "Start it afresh instead",
          afresh,
        ),
      h("div", { class: "fighters" }, ...seats.map(({ box }) => box)),
      roomForMore &&
        h(
          "div",
          { class: "buttons" },
          button("Add a fighter", () => addFighter(false)),
          button("Add a reserve", () => addFighter(true)),
        ),
      h("section", { class: "box" }, h("h2", {}, "House rules"), houseRulesFields(setup)),
      odds,
      h(
        "div",
        { class: "buttons" },
        rulesCardButton(() => file().setup, refused),
        shareButtons(file, refused),
        embedButton(file, refused),
      ),
      faults(),
      submit,
    );
    refresh();
  }

  draw();
  document.title = "A new duel · Passado";
  return screen;
}
