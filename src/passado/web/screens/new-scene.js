// The form that gathers the fighters of a scene.

import { catalogue, gameMenu, gameNamed } from "../catalogue.js";
import { button, fill, h, labelled } from "../dom.js";
import { fields, fighterSchema } from "../fields.js";
import { importButton } from "../roster/importing.js";
import { characterAdder } from "../roster/picker.js";
import { freeName, onRoster } from "../roster/storage.js";
import { houseRules } from "../scenes/pairing.js";
import { playerField, removeButton, setupForm, start, titleField } from "../setup-draft.js";

/** @param {import("../setup-draft.js").SetupDraft} draft @param {number} n @param {() => void} redraw */
function fighterBox(draft, n, redraw) {
  const root = gameNamed(draft.setup.rules).schema;
  // Sides are chosen duel by duel.
  const { bot: _, team: __, ...properties } = fighterSchema(root).properties;
  const removed = () => {
    redraw();
    document.getElementById("newcomer")?.focus();
  };
  const box = h(
    "section",
    { class: "box", "aria-label": `Fighter ${n + 1}` },
    h("h2", {}, `Fighter ${n + 1}`, removeButton(draft, n, removed)),
    fields(properties, root, draft.setup.fighters[n], playerField(draft, n)),
  );
  // A scene has too many fighters to lay out every field of each.
  box.querySelector("details")?.removeAttribute("open");
  return box;
}

/** @type {ScreenMaker} */
export async function newSceneScreen() {
  /** @type {import("../setup-draft.js").SetupDraft} */
  const draft = { setup: { rules: catalogue.scene_game, options: {}, fighters: [] }, moves: [], players: [] };
  const { setup, players } = draft;
  const { screen, problem, submit } = setupForm("Open the scene", () => start("scene", draft));
  const game = gameMenu(setup.rules, (rules) => {
    Object.assign(setup, { rules, options: {} });
    draw();
  });

  /** @param {Character} character @param {string} player */
  function add(character, player = onRoster(character.name) ? "guest" : catalogue.default_bot) {
    setup.fighters.push({ ...character, name: freeName(character.name, setup.fighters) });
    players.push(character.bot ?? player);
    draw();
  }

  function draw() {
    const root = gameNamed(setup.rules).schema;
    const title = titleField(draft, { ...root.properties.title, description: "" }, root);
    const boxes = players.map((_, n) => fighterBox(draft, n, draw));
    const stranger = () => add({ name: `Fighter ${players.length + 1}` }, "guest");
    fill(problem);
    fill(
      screen,
      h("h1", {}, "A new scene"),
      h("p", {}, "Gather the heroes, the villains and the thugs. You will pair them off next."),
      h("div", { class: "fields" }, title, labelled("Game", game)),
      boxes.length > 0 && h("div", { class: "fighters" }, boxes),
      h(
        "div",
        { class: "buttons add-fighters" },
        characterAdder("A character", add),
        button("Someone new", stranger, { id: "add" }),
        importButton(),
      ),
      h("section", { class: "box" }, h("h2", {}, "House rules"), houseRules(root, setup.options)),
      problem,
      h("div", { class: "buttons" }, submit),
    );
  }

  draw();
  return screen;
}
