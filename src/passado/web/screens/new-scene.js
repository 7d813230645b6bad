// The form that gathers the fighters of a scene.

import { button, fill, form, h, labelled, reasonOf, select } from "../dom.js";
import { field, fields, fighterSchema } from "../fields.js";
import { importButton } from "../roster/importing.js";
import { characterAdder } from "../roster/picker.js";
import { freeName, onRoster } from "../roster/shelf.js";
import { keepSceneKey } from "../scenes/keys.js";
import { THUGS_BOT } from "../scenes/master.js";
import { houseRules } from "../scenes/pairing.js";
import { boardOf } from "../scenes/watch.js";
import { ask, catalogue } from "../server.js";
import { GAME_OPTIONS } from "../starting.js";
import { fileOf, playerField } from "./setup.js";

/** @typedef {import("./setup.js").Draft} Draft */

/** @param {Draft} draft */
async function openScene(draft) {
  const { id, gm } = await ask("ui/scenes", { body: fileOf(draft).setup });
  keepSceneKey(id, "gm", gm);
  for (const { number, invite } of (await boardOf(id)).fighters) {
    if (draft.players[number - 1] !== "here") continue;
    keepSceneKey(id, number, (await ask(`ui/scenes/${id}/seats`, { body: { invite } })).key);
  }
  location.hash = `#/scene/${id}`;
}

/** @param {Draft} draft @param {number} n @param {Catalogue} known @param {() => void} redraw */
function fighterBox(draft, n, { schemas, bots }, redraw) {
  const root = schemas[/** @type {Rules} */ (draft.setup.rules)];
  // Sides are chosen duel by duel.
  const { bot: _, team: __, ...properties } = fighterSchema(root).properties;
  const remove = () => {
    draft.setup.fighters.splice(n, 1);
    draft.players.splice(n, 1);
    redraw();
    document.getElementById("newcomer")?.focus();
  };
  const box = h(
    "section",
    { class: "box", "aria-label": `Fighter ${n + 1}` },
    h("h2", {}, `Fighter ${n + 1}`, button("Remove", remove, { class: "quiet" })),
    fields(properties, root, draft.setup.fighters[n], playerField(draft, n, bots)),
  );
  // A scene has too many fighters to lay out every field of each.
  box.querySelector("details")?.removeAttribute("open");
  return box;
}

/** @type {ScreenMaker} */
export async function newSceneScreen() {
  const known = await catalogue();
  /** @type {Draft} */
  const draft = { setup: { rules: "falkenstein", options: {}, fighters: [] }, moves: [], players: [] };
  const { setup, players } = draft;
  const fault = h("p", { class: "fault", role: "alert" });
  const submit = button(
    "Open the scene",
    () => openScene(draft).catch((error) => fill(fault, reasonOf(error))),
    {
      class: "primary",
    },
  );
  const screen = form({ class: "page", novalidate: true }, () => submit.click());
  const game = select(GAME_OPTIONS, { id: "game", onchange: changeGame }, setup.rules);

  function changeGame() {
    Object.assign(setup, { rules: game.value, options: {} });
    draw();
  }

  /** @param {Character} character @param {string} player */
  function add(character, player = onRoster(character.name) ? "guest" : THUGS_BOT) {
    setup.fighters.push({ ...character, name: freeName(character.name, setup.fighters) });
    players.push(character.bot ?? player);
    draw();
  }

  function draw() {
    const root = known.schemas[/** @type {Rules} */ (setup.rules)];
    const title = field({ ...root.properties.title, description: "" }, root, setup.title, (value) => {
      setup.title = value;
    });
    const boxes = players.map((_, n) => fighterBox(draft, n, known, draw));
    const stranger = () => add({ name: `Fighter ${players.length + 1}` }, "guest");
    fill(fault);
    fill(
      screen,
      h("h1", {}, "A new scene"),
      h("p", {}, "Gather the heroes, the villains and the thugs. You will pair them off next."),
      h("div", { class: "fields" }, title, labelled("Game", game)),
      boxes.length > 0 && h("div", { class: "fighters" }, boxes),
      h(
        "div",
        { class: "buttons gather" },
        characterAdder("A character", add),
        button("Someone new", stranger, { id: "add" }),
        importButton(),
      ),
      h("section", { class: "box" }, h("h2", {}, "House rules"), houseRules(root, setup.options)),
      fault,
      h("div", { class: "buttons" }, submit),
    );
  }

  draw();
  return screen;
}
