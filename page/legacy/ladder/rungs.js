// What the screens about a ladder share: its pictures, and the way into a rung's duel.

import { portrait, still } from "../../stage/stills.js";
import { button, h } from "../dom.js";
import { start } from "../setup-draft.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";
import { advance, progressIn } from "./progress.js";

/** @param {Meeting} meeting */
export function picture({ setting, hero_look, look }) {
  return h("div", { class: "picture" }, still(setting, hero_look, look));
}

/** @param {string} rules @param {Opponent} opponent */
export function stateOf(rules, { number }) {
  const { beaten } = progressIn(rules);
  return number <= beaten ? "beaten" : number === beaten + 1 ? "next" : "locked";
}

/** @param {Look} look @param {string} [state] */
export function medallion(look, state = "") {
  return h("span", { class: `medallion ${state}` }, portrait(look));
}

/** The latest duel against this opponent, if it is still going on. @param {Opponent} opponent */
async function unfinished({ title, style }) {
  const keys = Keyring.all("duel").find((each) => each.stored.title === title && each.seats.includes(1));
  const duel = await (keys && call("standing", keys.access()).catch(() => null));
  return duel && !duel.over && duel.bots[1] === style ? keys : null;
}

/** It goes back to a duel that was left half fought. @param {string} rules @param {Opponent} opponent */
export function fightButton(rules, opponent, label = `Fight ${opponent.name}`, kind = "primary") {
  async function fight() {
    const [{ setup, moves, style }, left] = [opponent, await unfinished(opponent)];
    advance(rules);
    if (left) location.hash = `#/duel/${left.id}`;
    else await start("duel", { setup, moves, players: ["here", style] });
  }
  return button(label, fight, { class: kind });
}
