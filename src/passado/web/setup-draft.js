// A set-up being filled in, for a duel or a scene, and how either is opened.

import { botOptions, catalogue } from "./catalogue.js";
import { button, fill, form, h, labelled, messageOf, select } from "./dom.js";
import { field } from "./fields.js";
import { Keyring, writeDraft } from "./storage.js";
import { call } from "./transport.js";

/** @typedef {{setup: Json, moves: string[], players: string[]}} SetupDraft a player is "here", "guest" or a bot */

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

/** @param {SetupDraft} draft */
export function fileOf({ setup, moves, players }) {
  const bot = (/** @type {number} */ n) => (["here", "guest"].includes(players[n]) ? undefined : players[n]);
  const fighters = players.map((_, n) => ({ ...setup.fighters[n], bot: bot(n) }));
  return { setup: { ...setup, fighters }, moves };
}

/** Open it, take the seats that are played on this device, and go there.
 * @param {Follow["of"]} of @param {SetupDraft} draft */
export async function start(of, draft) {
  const file = fileOf(draft);
  const { id, gm, invites } = await (of === "duel"
    ? call("open-duel", file)
    : call("open-scene", file.setup));
  const keys = new Keyring(of, id);
  keys.keep("gm", gm);
  for (const [n, player] of draft.players.entries()) {
    if (player === "here")
      keys.keep(n + 1, (await call("claim", { of, id, invite: invites[`p${n + 1}`] })).key);
  }
  location.hash = `#/${of}/${id}`;
}

/** The referee checks a set-up, and its messages name the field even where it is folded away.
 * @param {string} label @param {() => Promise<void>} action */
export function setupForm(label, action) {
  const problem = h("p", { class: "error", role: "alert" });
  const attempt = () => action().catch((error) => fill(problem, messageOf(error)));
  const submit = button(label, attempt, { class: "primary" });
  return { screen: form({ class: "page", novalidate: true }, () => submit.click()), problem, submit };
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

/** @param {SetupDraft} draft @param {Json} schema @param {Json} root */
export function titleField({ setup }, schema, root) {
  return field(schema, root, setup.title, (title) => Object.assign(setup, { title }));
}

/** @param {SetupDraft} draft @param {number} n */
export function playerField({ players }, n) {
  const about = h("small");
  const onchange = () => {
    players[n] = menu.value;
    fill(about, catalogue.bots[menu.value]);
  };
  const bots = botOptions((name) => `Computer: ${name}`);
  const menu = select(
    [["here", "This device"], ["guest", "A guest, by link"], ...bots],
    { onchange },
    players[n],
  );
  onchange();
  return h("div", { class: "field" }, labelled("Played by", menu), about);
}
