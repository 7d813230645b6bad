// A set-up being filled in, for a duel or a scene, and how either is opened.

import { botOptions, catalogue, gameNamed } from "./catalogue.js";
import { button, capital, fill, form, h, labelled, select } from "./dom.js";
import { field, fighterSchema, only } from "./fields.js";
import { showFault } from "./forms/faults.js";
import { optionsOf } from "./forms/house-rules.js";
import { freeName, mergeFields, sameName } from "./roster/merging.js";
import { roster } from "./roster/storage.js";
import { Keyring, read, write, writeDraft } from "./storage.js";
import { call } from "./transport.js";

/**
 * Its set-up has the fields of both games, so that a change of game loses nothing.
 * @typedef {object} SetupDraft
 * @property {Json} setup
 * @property {string[]} moves
 * @property {string[]} players each "here", "guest" or a bot
 * @property {Character[]} [sheets] the roster's entries that fighters were made from
 * @property {Record<string, string[]>} [records] by game, the moves that were set aside on leaving it
 */

/** @param {import("./setup-link.js").Matchup} matchup @returns {SetupDraft} */
export function draftOf({ setup, moves }) {
  const player = (/** @type {Json} */ fighter, /** @type {number} */ n) =>
    fighter.bot ?? (n ? "guest" : "here");
  return { setup: structuredClone({ options: {}, ...setup }), moves, players: setup.fighters.map(player) };
}

/** It has an address of its own, so a form that was half filled stays as it is.
 * @param {import("./setup-link.js").Matchup} matchup */
export function openInForm(matchup) {
  writeDraft("new/given", draftOf(matchup));
  location.hash = "#/new/given";
}

/** The game of the last duel or scene that was opened here. @returns {string} */
export function gameInUse() {
  return read("game") ?? catalogue.scene_game;
}

/** A set-up with only what its own game has. @param {Json} setup */
export function ofItsGame(setup) {
  const { properties } = fighterSchema(gameNamed(setup.rules).schema);
  const fighters = setup.fighters?.map((/** @type {Json} */ each) => only(each, (key) => key in properties));
  return { ...setup, options: optionsOf({ options: {}, ...setup }), fighters };
}

/** @param {SetupDraft} draft */
function fightersOf({ setup, players }) {
  const bot = (/** @type {number} */ n) => (["here", "guest"].includes(players[n]) ? undefined : players[n]);
  return players.map((_, n) => ({ ...setup.fighters[n], bot: bot(n) }));
}

/** @param {SetupDraft} draft */
export function fileOf(draft) {
  return { setup: ofItsGame({ ...draft.setup, fighters: fightersOf(draft) }), moves: draft.moves };
}

/** @param {SetupDraft} draft @param {Json} fighter */
export function sheetOf({ sheets }, { name = "" }) {
  return sheets?.find((sheet) => sameName(sheet.name, name)) ?? null;
}

/** A copy of what was picked, under a name that is free.
 * @param {SetupDraft} draft @param {import("./roster/picker.js").Picked} picked @param {Json[]} others */
export function adopt(draft, { character, sheet }, others) {
  const name = freeName(character.name, others);
  const sheets = (draft.sheets ?? []).filter((each) => !sameName(each.name, name));
  draft.sheets = sheet?.name === name ? [...sheets, sheet] : sheets;
  return { ...character, name };
}

/** A draft may be a week old. What was not changed in it follows the roster, as injuries do. @param {SetupDraft} draft */
export function catchUpWithRoster(draft) {
  draft.setup.fighters = draft.setup.fighters.map((/** @type {Character} */ fighter) => {
    const [sheet, now] = [sheetOf(draft, fighter), roster.named(fighter.name ?? "")];
    return sheet && now ? mergeFields(sheet, fighter, now, () => false) : fighter;
  });
  draft.sheets = draft.sheets?.map((sheet) => roster.named(sheet.name) ?? sheet);
}

/** A scene takes whole characters, since they go back to the roster. @param {SetupDraft} draft */
function openScene(draft) {
  const fighters = fightersOf(draft);
  const sheets = fighters.map((fighter) => sheetOf(draft, fighter));
  return call("open-scene", { ...fileOf(draft).setup, fighters, sheets });
}

/** Open it, take the seats that are played on this device, and go there.
 * @param {Follow["of"]} of @param {SetupDraft} draft */
export async function start(of, draft) {
  const { id, gm, invites } = await (of === "duel" ? call("open-duel", fileOf(draft)) : openScene(draft));
  const keys = new Keyring(of, id);
  keys.keep("gm", gm);
  write("game", draft.setup.rules);
  try {
    for (const [n, player] of draft.players.entries()) {
      if (player === "here")
        keys.keep(n + 1, (await call("claim", { of, id, invite: invites[`p${n + 1}`] })).key);
    }
  } finally {
    // It is open now, so trying again would open a second. A seat that was missed can be taken there.
    location.hash = `#/${of}/${id}`;
  }
  return id;
}

/** @param {string} label @param {() => Promise<unknown>} action */
export function setupForm(label, action) {
  const refused = (/** @type {unknown} */ error) => showFault(screen, error);
  const screen = form({ class: "page", novalidate: true }, () => action().catch(refused));
  const submit = h("div", { class: "buttons main-action" }, h("button", { class: "primary" }, label));
  return { screen, refused, submit };
}

/** @param {SetupDraft} draft @param {number} n @param {() => void} then */
export function removeButton({ setup, players }, n, then) {
  const remove = () => {
    setup.fighters.splice(n, 1);
    players.splice(n, 1);
    then();
  };
  return button("Remove", remove, { class: "quiet" });
}

/** A name for someone new. @param {{name?: string}[]} others */
export function strangerName(others) {
  let n = others.length + 1;
  while (freeName(`Fighter ${n}`, others) !== `Fighter ${n}`) n++;
  return `Fighter ${n}`;
}

/** @param {SetupDraft} draft */
export function titleField({ setup }) {
  const root = gameNamed(setup.rules).schema;
  const schema = { ...root.properties.title, description: "" };
  const set = (/** @type {Json} */ title) => Object.assign(setup, { title });
  return h("div", { class: "entry" }, field(schema, root, setup.title, set, "title"));
}

/** @param {{players: string[]}} draft @param {number} n */
export function playerField({ players }, n) {
  const about = h("small");
  const onchange = () => {
    players[n] = menu.value;
    fill(about, menu.value === "guest" ? "By a link that you send." : catalogue.bots[menu.value]);
  };
  const options = [["here", "This device"], ["guest", "A guest"], ...botOptions(computer)];
  // A file may name one of the ladder's styles, which no menu offers.
  if (!options.some(([value]) => value === players[n])) options.push([players[n], computer(players[n])]);
  const menu = select(options, { id: `player-${n}`, onchange }, players[n]);
  onchange();
  return h("div", { class: "entry" }, labelled("Played by", menu), about);
}

/** @param {string} bot */
const computer = (bot) => `${capital(bot)} (computer)`;
