// Who is in a scene and how they stand, with the game master's say over each.

import { gameNamed } from "../catalogue.js";
import { form, h, labelled } from "../dom.js";
import { control, fighterSchema, located } from "../fields.js";
import { faultAt, faults, showFault } from "../forms/faults.js";
import { region } from "../forms/folds.js";
import { holderButtons, holderOf } from "../seating/holder.js";
import { linkBox } from "../seating/links.js";
import { call } from "../transport.js";

/** @typedef {import("../screens/scene.js").SceneDraft} SceneDraft */

const HURTS = { injuries: "Injuries", wounds_taken: "Wounds" };

/** While a duel lasts, its own board shows the hurts. @param {ParticipantView} fighter */
function standing({ fighting, condition }) {
  const hurt = !fighting && condition !== "unhurt";
  return h("span", { class: hurt ? "hurt" : "muted" }, fighting ? "in a duel" : condition);
}

/** @param {SceneClient} client @param {ParticipantView} fighter @param {string} rules @param {SceneDraft} draft */
function hurtsForm({ keys }, { number, name, character }, rules, draft) {
  const { properties } = fighterSchema(gameNamed(rules).schema);
  const now = { injuries: character.injuries ?? 0, wounds_taken: character.wounds_taken ?? 0 };
  // What was typed about hurts that have changed since no longer holds.
  if (draft.hurts[number]?.about !== JSON.stringify(now))
    draft.hurts[number] = { ...now, about: JSON.stringify(now) };
  const typed = draft.hurts[number];
  const count = (/** @type {string[]} */ [field, label]) => {
    const set = (/** @type {Json} */ value) => Object.assign(typed, { [field]: value ?? 0 });
    const input = control({ type: "integer", minimum: 0 }, typed[field], set, {
      ...located(field),
      id: `${field}-${number}`,
    });
    return field in properties && labelled(label, input);
  };

  async function rule() {
    const { injuries, wounds_taken } = typed;
    const odd = Object.keys(HURTS).find((field) => typeof typed[field] !== "number");
    if (odd) throw faultAt("This must be a whole number.", odd);
    await call("set-hurts", { ...keys.access(), number, injuries, wounds_taken });
  }

  /** @type {HTMLElement} */
  const element = form(
    { class: "entry", "aria-label": `Hurts of ${name}` },
    () => rule().catch((error) => showFault(element, error)),
    h(
      "div",
      { class: "hurts" },
      Object.entries(HURTS).map(count),
      h("button", { id: `rule-${number}` }, "Rule"),
    ),
    faults(),
  );
  return element;
}

/** Each part is drawn only when what it shows has changed, so that typing is not disturbed.
 * @param {SceneClient} client @param {SceneDraft} draft @param {string} name @param {() => void} keysChanged */
function makeCard(client, draft, name, keysChanged) {
  const { id, keys } = client;
  const [head, invitation, hurts, holder, carry] = Array.from({ length: 5 }, region);
  const summary = h("summary");
  const more = h(
    "details",
    {},
    summary,
    h("div", { class: "stack" }, hurts.element, holder.element, carry.element),
  );
  const element = h(
    "section",
    { class: "box stack", "aria-label": name },
    head.element,
    invitation.element,
    more,
  );

  /** @param {SceneView} scene @param {ParticipantView} fighter @param {Addresses} network */
  function show({ role, rules, ended, watch }, fighter, network) {
    const { number, invite, fighting, bot, open } = fighter;
    const [own, isGm] = [keys.stored.seats[number], role === "gm"];
    const holding = holderOf(fighter, Boolean(own));
    summary.textContent = isGm ? "Hurts and seat" : "Carry to another device";
    more.hidden = ended || !(isGm || (own && network.urls.length));
    head.show([fighting, fighter.condition, holding], () =>
      h("div", {}, h("h3", {}, h("bdi", {}, name), standing(fighter)), h("p", { class: "muted" }, holding)),
    );
    // The spectators' key goes along, so that a player between duels can watch the others.
    invitation.show([invite, ended, network], () =>
      invite && !ended
        ? linkBox(network, `scene-join/${id}/${invite}/${watch}`, `Invitation for ${name}`)
        : null,
    );
    hurts.show(
      [fighter.condition, fighting],
      () => isGm && !fighting && hurtsForm(client, fighter, rules, draft),
    );
    holder.show([bot, open, own], () => isGm && holderButtons(keys, fighter, number, keysChanged));
    carry.show([own, network], () => {
      const link =
        own && linkBox(network, `scene-key/${id}/${own}/${keys.stored.watch ?? ""}`, `Key of ${name}`);
      return (
        link && [
          h("p", { class: "muted" }, "For another device. Whoever has this link sees your hand."),
          link,
        ]
      );
    });
  }

  return { element, show };
}

/** @param {SceneClient} client @param {SceneDraft} draft @param {() => void} keysChanged */
export function makeFighters(client, draft, keysChanged) {
  const element = h("div", { class: "participants" });
  /** @type {ReturnType<typeof makeCard>[]} */
  const cards = [];

  /** @param {SceneView} scene @param {Addresses} network */
  function show(scene, network) {
    for (const [n, fighter] of scene.fighters.entries()) {
      cards[n] ??= makeCard(client, draft, fighter.name, keysChanged);
      if (!element.children[n]) element.append(cards[n].element);
      cards[n].show(scene, fighter, network);
    }
  }

  return { element, show };
}
