// Who holds a seat in a duel or a scene, and the game master's buttons to change that or to delete it all.

import { botOptions } from "../catalogue.js";
import { button, h, select } from "../dom.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

/** @typedef {Pick<ParticipantView, "name" | "bot" | "open" | "away">} Held */

/** @param {Held} fighter @param {boolean} here whether this browser has the key */
export function holderOf({ bot, open, away }, here) {
  if (bot) return `the computer (${bot})`;
  if (open) return "waiting for a player";
  return here ? "on this device" : `on another device${away ? ", away" : ""}`;
}

/** @param {Keyring} keys @param {Held} fighter @param {number} seat @param {() => unknown} keysChanged */
export function holderButtons(keys, { name, bot, open }, seat, keysChanged) {
  const here = keys.seats.includes(seat);

  /** @param {Calls["reseat"]["fields"]["holder"]} holder */
  async function reseat(holder, which = "") {
    if (!(here || bot || open || confirm(`The link of whoever plays ${name} will stop working. Go on?`)))
      return;
    keys.keep(seat, (await call("reseat", { ...keys.access(), seat, holder, bot: which }))?.key);
    await keysChanged();
  }

  // The menu only asks. What is so is shown when the table has said so.
  const onchange = () => {
    const chosen = toBot.value;
    toBot.value = "";
    return chosen && reseat("bot", chosen);
  };
  const attributes = { id: `bot-${seat}`, "aria-label": `Hand ${name} to the computer`, onchange };
  /** @type {HTMLSelectElement} */
  const toBot = select([["", "Computer…"], ...botOptions(String)], attributes);
  return h(
    "div",
    { class: "buttons" },
    !here && button("Play here", () => reseat("gm"), { id: `take-${seat}` }),
    button(open ? "New link" : "Invite", () => reseat("guest"), { id: `invite-${seat}` }),
    toBot,
  );
}

/** @param {Keyring} keys */
export function deleteButton(keys) {
  const { of, id, key } = keys.access();
  const remove = async () => {
    if (!confirm(`Delete this ${of === "scene" ? "scene and its duels" : of} for everyone, for good?`))
      return;
    const duels = of === "scene" ? (await call("scene", { id, key })).duels : [];
    await call("delete", { of, id, key });
    for (const dead of [keys, ...duels.map((duel) => new Keyring("duel", duel.id))]) dead.forget();
    location.replace("#/");
  };
  return button(`Delete this ${of}`, remove, { class: "quiet danger" });
}
