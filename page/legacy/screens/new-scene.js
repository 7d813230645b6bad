// The form that gathers the fighters of a scene.

import { catalogue, gameMenu } from "../catalogue.js";
import { button, fill, h, labelled } from "../dom.js";
import { faults } from "../forms/faults.js";
import { fighterFields } from "../forms/fighter.js";
import { usualOptions } from "../forms/grids.js";
import { houseRulesFields } from "../forms/house-rules.js";
import { importButton } from "../roster/importing.js";
import { characterAdder } from "../roster/picker.js";
import { loadRoster } from "../roster/storage.js";
import { FOES, HEROES, sideField } from "../scenes/sides.js";
import {
  adopt,
  catchUpWithRoster,
  playerField,
  removeButton,
  setupForm,
  start,
  strangerName,
  titleField,
} from "../setup-draft.js";
import { keepDraft, readDraft } from "../storage.js";

/** @typedef {import("../setup-draft.js").SetupDraft} SetupDraft */

/** @returns {SetupDraft} */
function blank() {
  return {
    setup: { rules: catalogue.scene_game, options: usualOptions(), fighters: [] },
    moves: [],
    players: [],
  };
}

/** @param {SetupDraft} draft @param {number} n @param {() => void} redraw */
function fighterBox(draft, n, redraw) {
  const fighter = draft.setup.fighters[n];
  const lead = [playerField(draft, n), sideField(fighter, `side-${n}`)];
  const { element, face, refresh } = fighterFields(draft.setup, fighter, {
    path: `fighters.${n}`,
    lead,
    brief: true,
  });
  const removed = () => {
    redraw();
    document.getElementById("newcomer")?.focus();
  };
  const title = h("span", { class: "with-face" }, face, `Fighter ${n + 1}`);
  const heading = h("h2", {}, title, removeButton(draft, n, removed));
  return { box: h("section", { class: "box", "aria-label": `Fighter ${n + 1}` }, heading, element), refresh };
}

/** @type {ScreenMaker} */
export async function newSceneScreen(_, leaving) {
  await loadRoster();
  /** @type {SetupDraft} */
  let draft = readDraft("new-scene") ?? blank();
  /** @type {ReturnType<typeof fighterBox>[]} */
  let boxes = [];
  catchUpWithRoster(draft);
  keepDraft("new-scene", () => draft, leaving);
  const { screen, submit } = setupForm("Open the scene", () => start("scene", draft));
  for (const event of ["input", "change"])
    screen.addEventListener(event, () => boxes.map((box) => box.refresh()));
  const adder = characterAdder("A character", (picked) =>
    add(adopt(draft, picked, draft.setup.fighters), picked.sheet && !picked.sheet.bot ? HEROES : FOES),
  );

  /** @param {Character} character @param {string} team */
  function add(character, team) {
    draft.setup.fighters.push({ ...character, team });
    draft.players.push(character.bot ?? (team === HEROES ? "guest" : catalogue.default_bot));
    draw();
    document.activeElement?.scrollIntoView({ block: "center" });
  }

  /** @param {string} rules */
  function changeGame(rules) {
    draft.setup.rules = rules;
    draw();
  }

  function empty() {
    if (!confirm("Empty this form?")) return;
    draft = blank();
    draw();
  }

  function draw() {
    const { setup, players } = draft;
    const stranger = () => add({ name: strangerName(setup.fighters) }, HEROES);
    boxes = players.map((_, n) => fighterBox(draft, n, draw));
    fill(
      screen,
      h(
        "div",
        { class: "title-bar" },
        h("h1", {}, "A new scene"),
        boxes.length > 0 && button("Start afresh", empty, { class: "quiet" }),
      ),
      h("p", {}, "Gather the heroes, the villains and the thugs. You will pair them off next."),
      h("div", { class: "fields" }, titleField(draft), labelled("Game", gameMenu(setup.rules, changeGame))),
      boxes.length > 0 && h("div", { class: "fighters" }, ...boxes.map(({ box }) => box)),
      h(
        "div",
        { class: "buttons add-fighters" },
        adder,
        button("Someone new", stranger, { id: "add" }),
        importButton(),
      ),
      h("section", { class: "box" }, h("h2", {}, "House rules"), houseRulesFields(setup, "first")),
      faults(),
      submit,
    );
  }

  draw();
  document.title = "A new scene · Passado";
  return screen;
}
