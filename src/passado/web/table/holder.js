// Who holds a seat in a duel or a part in a scene, and the game master's buttons to change that.

import { button, h, select } from "../dom.js";

/** @param {Fighter | Part} fighter @param {boolean} here whether this browser has the key */
export function holderOf({ bot, open }, here) {
  if (bot) return `the computer (${bot})`;
  if (open) return "waiting for a player";
  return here ? "on this device" : "on another device";
}

/**
 * @param {Fighter | Part} fighter @param {number} number @param {boolean} here @param {Catalogue["bots"]} bots
 * @param {(holder: string, bot: string) => Promise<void>} reseat
 */
export function holderButtons({ name, bot, open }, number, here, bots, reseat) {
  const guarded = (/** @type {string} */ holder, which = "") =>
    (here || bot || open || confirm(`The link of whoever plays ${name} will stop working. Go on?`)) &&
    reseat(holder, which);
  const options = [["", "Computer…"], ...bots.map((each) => [each.name, each.name])];
  const onchange = () => toBot.value && guarded("bot", toBot.value);
  const attributes = { id: `bot-${number}`, "aria-label": `Hand ${name} to the computer`, onchange };
  /** @type {HTMLSelectElement} */
  const toBot = select(options, attributes, bot ?? "");
  return h(
    "div",
    { class: "buttons" },
    !here && button("Play here", () => guarded("gm"), { id: `take-${number}` }),
    button(open ? "New link" : "Invite", () => guarded("guest"), { id: `invite-${number}` }),
    toBot,
  );
}
