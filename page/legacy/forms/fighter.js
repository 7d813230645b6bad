// One fighter's fields, in the forms for a duel, a scene and a latecomer.

import { gameNamed } from "../catalogue.js";
import { button, fill, h, whenChanged } from "../dom.js";
import { fighterSchema, without } from "../fields.js";
import { edited, following } from "./folds.js";
import { face } from "./looks.js";
import { fields } from "./sections.js";

/** The field whose value sounds as if it belonged in another, as a pistol does under Weapon.
 * @param {Json} properties @param {Json} fighter @param {Json} options */
function misplaced(properties, fighter, options) {
  return Object.keys(properties).find((key) => {
    const { moves_to, moves_if } = properties[key];
    if (!moves_to || fighter[moves_to]) return false;
    const excused = Object.entries(moves_if.unless).some(([option, value]) => options[option] === value);
    return !excused && new RegExp(`(${moves_if.name})s?\\b`, "i").test(fighter[key]?.name ?? "");
  });
}

/**
 * Call `refresh` when the options have changed.
 * @param {{rules: string, options: Json, fighters?: Json[]}} setup @param {Json} fighter
 * @param {{path: string, seat?: number, lead: Child, brief?: boolean}} layout a `brief` one is for a scene, which has many
 */
export function fighterFields(setup, fighter, { path, seat = 0, lead, brief = false }) {
  const root = gameNamed(setup.rules).schema;
  const properties = without(fighterSchema(root).properties, "bot", ...(brief ? ["team", "reserve"] : []));
  const [body, offer, offerChanged] = [
    h("div", { class: "stack" }),
    h("div", { class: "offer" }),
    whenChanged(),
  ];
  const [small, large] = [face(fighter, seat), face(fighter, seat)];
  // Teams matter from the third fighter on.
  const shown = (/** @type {string} */ key) =>
    brief ? key === "count" : !properties[key].rare || (key === "team" && Number(setup.fighters?.length) > 2);

  function draw() {
    const section = { properties, root, values: fighter, path };
    const [common, folds] = fields(section, { lead, shown, extras: { look: large.element } });
    fill(body, common, offer, folds);
  }

  /** @param {string} key */
  function offerToMove(key) {
    const target = properties[key].moves_to;
    const [from, to] = [key, target].map((each) => properties[each].title.toLowerCase());
    const move = () => {
      fighter[target] = fighter[key];
      delete fighter[key];
      draw();
      edited(body);
      document.getElementById(`fold-${path}.${target}`)?.focus();
    };
    const text = `As a ${from}, “${fighter[key].name}” cannot shoot in this fight.`;
    return h("div", { class: "note" }, h("p", {}, text), button(`Make it the ${to}`, move));
  }

  function refresh() {
    const key = misplaced(properties, fighter, setup.options);
    offerChanged(key && fighter[key].name, () => fill(offer, key && offerToMove(key)));
  }

  draw();
  body.addEventListener("change", () => [small, large].map((each) => each.refresh()));
  return { element: following(body, refresh), face: small.element, refresh };
}
