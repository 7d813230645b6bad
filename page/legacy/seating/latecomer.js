// The game master's form that sends someone into a running duel, or into a scene.

import { catalogue } from "../catalogue.js";
import { button, fill, form, h, labelled, openSheet, select, toast } from "../dom.js";
import { faults, showFault } from "../forms/faults.js";
import { fighterFields } from "../forms/fighter.js";
import { characterPicker } from "../roster/picker.js";
import { loadRoster } from "../roster/storage.js";
import { FOES, HEROES, sideField } from "../scenes/sides.js";
import { adopt, playerField, sheetOf, strangerName } from "../setup-draft.js";
import { Keyring, keepDraft, readDraft } from "../storage.js";
import { call } from "../transport.js";
import { bringIntoDuel, bringIntoScene, sendIn, sidesOf } from "./arrivals.js";
import { findNetwork, linkBox, shareOffer } from "./links.js";

/** @typedef {import("./arrivals.js").Side} Side */

/**
 * @typedef {object} Destination
 * @property {string} id of the duel or the scene whose page asks
 * @property {{rules: string, options: Json}} setup
 * @property {{name: string}[]} present
 * @property {ParticipantView[]} free those of the scene who could be sent
 * @property {Side[]} sides
 * @property {boolean} mayWait in the scene, to be paired off later
 * @property {(who: import("./arrivals.js").Newcomer | number, side?: Side) => Promise<string | null | undefined>} send
 */

/** For a duel's page. @param {DuelClient} client */
export function latecomerButton(client) {
  return button("Send someone in", async () => openForm(await forDuel(client)), { id: "latecomer" });
}

/** @param {SceneClient} client @param {() => void} keysChanged */
export function sceneLatecomerButton({ keys }, keysChanged) {
  return button("Bring someone on", async () => openForm(await forScene(keys, keysChanged)), {
    id: "latecomer",
  });
}

/** @param {DuelClient} client @returns {Promise<Destination>} */
async function forDuel(client) {
  const [keys, { part_of, rules, fighters }] = [client.keys, /** @type {Snapshot} */ (client.snapshot)];
  if (part_of) {
    const sceneKeys = new Keyring("scene", part_of);
    if (!sceneKeys.stored.gm) sceneKeys.keep("gm", keys.stored.gm);
    const scene = await forScene(sceneKeys, () => client.sit());
    return {
      ...scene,
      id: keys.id,
      mayWait: false,
      sides: scene.sides.filter(({ duel }) => duel === keys.id),
    };
  }
  const options = (await call("rules", keys.access())).options;
  const sides = sidesOf(keys.id, /** @type {Snapshot} */ (client.snapshot));
  /** @type {Destination["send"]} */
  const send = async (who, side = sides[0]) => {
    const route =
      typeof who === "number" ? null : await bringIntoDuel(keys, client.snapshot?.version ?? 0, who, side);
    client.sit();
    return route;
  };
  return { id: keys.id, setup: { rules, options }, present: fighters, free: [], sides, mayWait: false, send };
}

/** @param {Keyring<"scene">} keys @param {() => void} keysChanged @returns {Promise<Destination>} */
async function forScene(keys, keysChanged) {
  const { rules, options, fighters, duels } = await call("scene", keys.access());
  const sides = duels.flatMap(({ id, live }) => (live ? sidesOf(id, live) : []));
  const free = fighters.filter(({ fighting, unconscious }) => sides.length && !fighting && !unconscious);
  /** @type {Destination["send"]} */
  const send = async (who, side) => {
    if (typeof who === "number") await sendIn(keys, who, side ?? sides[0]);
    const route =
      typeof who === "number"
        ? null
        : await bringIntoScene(keys, await call("scene", keys.access()), who, side);
    keysChanged();
    return route;
  };
  return { id: keys.id, setup: { rules, options }, present: fighters, free, sides, mayWait: true, send };
}

/** @param {string} name @param {string} route */
async function showInvitation(name, route) {
  const body = h("div", { class: "stack" });
  const draw = async () => {
    const network = await findNetwork();
    fill(body, linkBox(network, route, `Invitation for ${name}`, true) ?? shareOffer(network, draw));
  };
  await draw();
  openSheet(`Invite a player for ${name}`, body);
}

/** @param {Destination} destination */
async function openForm({ id, setup, present, free, sides, mayWait, send }) {
  await loadRoster();
  const fighters = [{ name: strangerName(present), team: FOES }];
  const blank = { setup: { fighters }, moves: [], players: [catalogue.default_bot], who: "", side: "" };
  /** @type {import("../setup-draft.js").SetupDraft & {who: string, side: string}} */
  const draft = readDraft(`latecomer/${id}`) ?? blank;
  const [closing, body] = [new AbortController(), h("div", { class: "stack" })];
  let sent = false;
  keepDraft(`latecomer/${id}`, () => (sent ? null : draft), closing.signal);

  /** @param {"who" | "side"} key @param {string} label @param {string[][]} options */
  function menu(key, label, options) {
    if (!options.some(([value]) => value === draft[key])) draft[key] = options[0][0];
    const onchange = () => {
      draft[key] = element.value;
      draw();
    };
    /** @type {HTMLSelectElement} */
    const element = select(options, { id: `latecomer-${key}`, onchange }, draft[key]);
    return options.length > 1 && labelled(label, element);
  }

  /** @param {import("../roster/picker.js").Picked} picked */
  function pick(picked) {
    draft.setup.fighters = [{ ...adopt(draft, picked, present), team: picked.sheet ? HEROES : FOES }];
    draw();
  }

  function newcomerFields() {
    const [fighter] = draft.setup.fighters;
    const picker = characterPicker("latecomer-character", () => fighter.name ?? "", pick);
    const lead = [picker.element, playerField(draft, 0), !draft.side && sideField(fighter, "latecomer-team")];
    const { element } = fighterFields(setup, fighter, {
      path: "fighter",
      seat: present.length % 6,
      lead,
      brief: true,
    });
    element.addEventListener("input", picker.mark);
    return element;
  }

  function draw() {
    const who = menu("who", "Who", [
      ["", "Someone new"],
      ...free.map(({ number, name }) => [`${number}`, name]),
    ]);
    const waiting = mayWait && !draft.who ? [["", "Into the scene, to be paired off"]] : [];
    const where = menu("side", "Where", [...waiting, ...sides.map((side) => [side.id, side.label])]);
    fill(body, who, where, !draft.who && newcomerFields());
  }

  async function submit() {
    const [[fighter], side] = [draft.setup.fighters, sides.find((each) => each.id === draft.side)];
    const name = draft.who ? present[Number(draft.who) - 1].name : fighter.name;
    const route = await send(
      Number(draft.who) || { fighter, sheet: sheetOf(draft, fighter), player: draft.players[0] },
      side,
    );
    sent = true;
    sheet.close();
    if (route) await showInvitation(name, route);
    else toast(side ? `${name} comes in as a round begins.` : `${name} is in the scene.`);
  }

  if (!mayWait && sides.length === 0) throw new Error("The duel is over, so nobody can join it.");
  draw();
  /** @type {HTMLElement} */
  const element = form(
    { class: "stack", novalidate: true },
    () => submit().catch((error) => showFault(element, error)),
    body,
    faults(),
    h("div", { class: "buttons main-action" }, h("button", { class: "primary" }, "Send them in")),
  );
  const sheet = openSheet("A latecomer", element);
  sheet.addEventListener("close", () => closing.abort());
}
