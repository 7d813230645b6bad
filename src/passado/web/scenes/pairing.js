// The game master's form that pairs everyone off.

import { gameNamed } from "../catalogue.js";
import { button, fill, h, messageOf, select, whenChanged } from "../dom.js";
import { fields, optionsSchema } from "../fields.js";
import { call } from "../transport.js";

const NOBODY = 0;

/** Players against the computer first, then whoever is left against each other. @param {ParticipantView[]} free */
function suggest(free) {
  const [players, bots] = [free.filter(({ bot }) => !bot), free.filter(({ bot }) => bot)];
  const duels = [];
  while (players.length && players.length + bots.length > 1) {
    duels.push([[players.shift()?.number ?? NOBODY], [(bots.shift() ?? players.shift())?.number ?? NOBODY]]);
  }
  return duels.length ? duels : [[[NOBODY], [NOBODY]]];
}

/** The options that suit a whole scene: who starts differs from duel to duel.
 * @param {Json} root @param {Json} options */
export function houseRules(root, options) {
  const { first: _, ...properties } = optionsSchema(root).properties;
  return fields(properties, root, options);
}

/** @param {SceneClient} client */
export function makePairing({ keys }) {
  const [list, house] = [h("div", { class: "stack" }), h("div")];
  const problem = h("p", { class: "error", role: "alert" });
  const [freeChanged, rulesChanged] = [whenChanged(), whenChanged()];
  /** @type {ParticipantView[]} */
  let free = [];
  /** Each duel has two sides, and each side the numbers of its fighters. @type {number[][][]} */
  let duels = [];
  let options = {};
  let touched = false;

  /** @param {() => unknown} change */
  const editing = (change) => () => {
    touched = true;
    change();
    draw();
  };

  /** @param {number[]} side @param {number} place @param {string} label */
  function fighterMenu(side, place, label) {
    const names = free.map(({ number, name, bot }) => [`${number}`, bot ? `${name} (computer)` : name]);
    const onchange = editing(() => side.splice(place, 1, Number(menu.value)));
    const attributes = { id: label.replace(/\W+/g, "-"), "aria-label": label, onchange };
    /** @type {HTMLSelectElement} */
    const menu = select([[`${NOBODY}`, "Nobody"], ...names], attributes, `${side[place]}`);
    return menu;
  }

  /** @param {number[]} side @param {string} label */
  function sideMenus(side, label) {
    const addAlly = editing(() => side.push(NOBODY));
    const ally = {
      id: `ally-${label.replace(/\W+/g, "-")}`,
      class: "quiet",
      "aria-label": `Ally for ${label}`,
    };
    return h(
      "div",
      { class: "allies" },
      side.map((_, place) => fighterMenu(side, place, place ? `${label}, ally ${place}` : label)),
      free.length > 2 && button("+ Ally", addAlly, ally),
    );
  }

  function draw() {
    const row = (/** @type {number[][]} */ [one, other], /** @type {number} */ n) =>
      h(
        "div",
        { class: "pair" },
        sideMenus(one, `Duel ${n + 1}, first side`),
        h("i", {}, "against"),
        sideMenus(other, `Duel ${n + 1}, second side`),
      );
    fill(problem);
    fill(list, duels.map(row));
    another.hidden = free.length < 2 * duels.length + 2;
  }

  async function start() {
    const filled = duels
      .map((sides) => sides.map((side) => side.filter(Boolean)))
      .filter((sides) => sides.flat().length);
    if (!filled.length || filled.flat().some((side) => !side.length))
      throw new Error("Choose a fighter for each side.");
    const pairs = filled.map(([one, other]) => /** @type {[number[], number[]]} */ ([one, other]));
    await call("pair-off", { ...keys.access(), duels: pairs, options });
    touched = false;
    duels = suggest(free);
    draw();
  }

  const another = button(
    "Another duel",
    editing(() => duels.push([[NOBODY], [NOBODY]])),
  );
  const go = button("Begin", () => start().catch((error) => fill(problem, messageOf(error))), {
    class: "primary",
  });
  const element = h(
    "section",
    { class: "box stack", "aria-label": "Pair off", hidden: true },
    h("h2", {}, "Pair off"),
    list,
    h("details", {}, h("summary", {}, "House rules"), house),
    problem,
    h("div", { class: "buttons" }, go, another),
  );

  /** @param {SceneView} scene */
  function show(scene) {
    free = scene.fighters.filter(({ fighting, unconscious }) => !fighting && !unconscious);
    element.hidden = scene.role !== "gm" || scene.ended || free.length < 2;
    rulesChanged(scene.options, () => {
      options = structuredClone(scene.options);
      fill(house, houseRules(gameNamed(scene.rules).schema, options));
    });
    freeChanged(
      free.map(({ number, bot }) => [number, bot]),
      () => {
        // A duel that ends elsewhere must not undo what the game master is choosing here.
        const stillFree = (/** @type {number} */ n) => (free.some(({ number }) => number === n) ? n : NOBODY);
        duels = touched ? duels.map((sides) => sides.map((side) => side.map(stillFree))) : suggest(free);
        draw();
      },
    );
  }

  return { element, show };
}
