// The game master's form that pairs everyone off.

import { button, fill, h, select, whenChanged } from "../dom.js";
import { clearFault, faults, showFault } from "../forms/faults.js";
import { call } from "../transport.js";

const NOBODY = 0;

/** @param {SceneClient} client @param {import("../screens/scene.js").SceneDraft} draft
 * @param {ReturnType<typeof import("./house-rules.js").makeSceneRules>} rules */
export function makePairing({ keys }, draft, rules) {
  const [list, changed] = [h("div", { class: "stack" }), whenChanged()];
  /** @type {ParticipantView[]} */
  let free = [];
  /** Each duel has two sides, and each side the numbers of its fighters. @type {number[][][]} */
  let duels = [];
  /** @type {number[][][]} */
  let proposal = [];

  /** @param {() => unknown} change */
  const editing = (change) => () => {
    draft.duels = duels;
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
    clearFault(element);
    fill(list, duels.map(row));
    another.hidden = free.length < 2 * duels.length + 2;
  }

  /** A duel that ends elsewhere must not undo what the game master is choosing here. */
  function offer() {
    const stillFree = (/** @type {number} */ n) => (free.some(({ number }) => number === n) ? n : NOBODY);
    const offered = draft.duels ?? (proposal.length ? proposal : [[[NOBODY], [NOBODY]]]);
    duels = offered.map((sides) => sides.map((side) => side.map(stillFree)));
    draw();
  }

  async function start() {
    const filled = duels
      .map((sides) => sides.map((side) => side.filter(Boolean)))
      .filter((sides) => sides.flat().length);
    if (!filled.length || filled.flat().some((side) => !side.length))
      throw new Error("Choose a fighter for each side.");
    const pairs = filled.map(([one, other]) => /** @type {[number[], number[]]} */ ([one, other]));
    await call("pair-off", { ...keys.access(), duels: pairs, options: await rules.settled() });
    delete draft.duels;
    offer();
  }

  const another = button(
    "Another duel",
    editing(() => duels.push([[NOBODY], [NOBODY]])),
  );
  const go = button("Begin", () => start().catch((error) => showFault(element, error)), { class: "primary" });
  /** @type {HTMLElement} */
  const element = h(
    "section",
    { class: "box stack", "aria-label": "Pair off", hidden: true },
    h("h2", {}, "Pair off"),
    list,
    rules.element,
    faults(),
    h("div", { class: "buttons" }, go, another),
  );

  /** @param {SceneView} scene */
  function show(scene) {
    free = scene.fighters.filter(({ fighting, unconscious }) => !fighting && !unconscious);
    proposal = scene.proposal;
    element.hidden = scene.role !== "gm" || scene.ended || free.length < 2;
    changed([free.map(({ number, bot }) => [number, bot]), proposal], offer);
  }

  return { element, show };
}
