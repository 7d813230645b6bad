// Who is in a scene and how they stand, with the game master's say over each.

import { gameNamed } from "../catalogue.js";
import { fill, form, h, labelled, whenChanged } from "../dom.js";
import { fighterSchema } from "../fields.js";
import { holderButtons, holderOf } from "../seating/holder.js";
import { linkBox } from "../seating/links.js";
import { call } from "../transport.js";

/** While a duel lasts, its own board shows the hurts. @param {ParticipantView} fighter */
function standing({ fighting, condition }) {
  const hurt = !fighting && condition !== "unhurt";
  return h("span", { class: hurt ? "hurt" : "muted" }, fighting ? "in a duel" : condition);
}

/** @param {SceneClient} client @param {ParticipantView} fighter @param {string} rules */
function hurtsForm({ keys }, { number, name, character }, rules) {
  const count = (/** @type {string} */ field) =>
    h("input", {
      id: `${field}-${number}`,
      type: "number",
      min: 0,
      required: true,
      value: character[field] ?? 0,
    });
  const [injuries, wounds] = [count("injuries"), count("wounds_taken")];
  const hurts = () => ({ injuries: injuries.valueAsNumber, wounds_taken: wounds.valueAsNumber });
  return form(
    { class: "hurts", "aria-label": `Hurts of ${name}` },
    () => call("set-hurts", { ...keys.access(), number, ...hurts() }),
    labelled("Injuries", injuries),
    "wounds_taken" in fighterSchema(gameNamed(rules).schema).properties && labelled("Wounds", wounds),
    h("button", { id: `rule-${number}` }, "Rule"),
  );
}

/** Each card is drawn only when its own fighter changes, so typing in one is not disturbed by another.
 * @param {SceneClient} client @param {() => void} keysChanged */
export function makeFighters(client, keysChanged) {
  const { id, keys } = client;
  const element = h("div", { class: "participants" });
  /** @type {ReturnType<typeof whenChanged>[]} */
  const changed = [];

  /** @param {SceneView} scene @param {ParticipantView} fighter @param {Addresses} network @param {boolean} open */
  function contents({ role, rules, ended, watch }, fighter, network, open) {
    const { number, name, invite, fighting } = fighter;
    const own = keys.stored.seats[number];
    // The spectators' key goes along, so that a player between duels can watch the others.
    const invitation =
      invite && linkBox(network, `scene-join/${id}/${invite}/${watch}`, `Invitation for ${name}`);
    const carry =
      own && linkBox(network, `scene-key/${id}/${own}/${keys.stored.watch ?? ""}`, `Key of ${name}`);
    const more = [
      role === "gm" && !fighting && hurtsForm(client, fighter, rules),
      role === "gm" && holderButtons(keys, fighter, number, keysChanged),
      carry && [
        h("p", { class: "muted" }, "For another device. Whoever has this link sees your hand."),
        carry,
      ],
    ].filter(Boolean);
    const summary = h("summary", {}, role === "gm" ? "Hurts and seat" : "Carry to another device");
    return [
      h("h3", {}, h("bdi", {}, name), standing(fighter)),
      h("p", { class: "muted" }, holderOf(fighter, Boolean(own))),
      !ended && [
        invitation,
        more.length > 0 && h("details", { open }, summary, h("div", { class: "stack" }, more)),
      ],
    ];
  }

  /** @param {SceneView} scene @param {Addresses} network */
  function show(scene, network) {
    scene.fighters.forEach((fighter, n) => {
      if (!changed[n]) element.append(h("section", { class: "box", "aria-label": fighter.name }));
      changed[n] ??= whenChanged();
      const card = element.children[n];
      changed[n]([fighter, scene.ended, network, keys.stored.seats[fighter.number]], () =>
        fill(card, contents(scene, fighter, network, Boolean(card.querySelector("details[open]")))),
      );
    });
  }

  return { element, show };
}
