// The house rules of a scene's next duels. Each edit goes to the table, so its card and other devices follow.

import { gameNamed } from "../catalogue.js";
import { fill, h } from "../dom.js";
import { alike, optionsSchema } from "../fields.js";
import { fold } from "../forms/folds.js";
import { houseRulesFields } from "../forms/house-rules.js";
import { mergeFields } from "../roster/merging.js";
import { fieldsInWords } from "../roster/summary.js";
import { call } from "../transport.js";

/** @param {SceneClient} client @param {import("../screens/scene.js").SceneDraft} draft */
export function makeSceneRules({ keys }, draft) {
  const element = h("div", { class: "folds", oninput: send, onchange: send });
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();
  let unsent = 0;

  /** What the table refuses is still being typed, or is told when a duel begins. */
  function send() {
    const ask = () => --unsent || call("set-options", { ...keys.access(), options: draft.options });
    unsent++;
    sending = sending.then(ask).catch(() => {});
  }

  /** @param {string} rules */
  function draw(rules) {
    const [root, { options }] = [gameNamed(rules).schema, draft];
    const brief = () => fieldsInWords(options, optionsSchema(root).properties, root).join(" · ");
    const about = { id: "house-rules", title: "House rules", brief };
    fill(element, fold(about, houseRulesFields({ rules, options }, "first")));
  }

  /** Field by field, so that a change on another device does not undo typing here. @param {SceneView} scene */
  function show({ role, rules, options }) {
    if (role !== "gm") return;
    const merged = mergeFields(draft.told ?? options, draft.options ?? options, options, () => false);
    draft.told = options;
    if (element.firstChild && alike(merged, draft.options)) return;
    draft.options = structuredClone(merged);
    draw(rules);
  }

  return { element, show, settled: () => sending.then(() => draft.options) };
}
