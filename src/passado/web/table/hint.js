// Asking the fencing master, and the game master's leave to do so.

import { button, fill, h } from "../dom.js";

/** @typedef {import("./presence.js").Presence} Presence */

/** @param {Presence} presence */
export function makeHint(presence) {
  const element = h("div", { class: "hint", role: "status" });

  async function consult() {
    const { text, move } = await presence.hint();
    const follow = button("Play it", () => presence.play(move), { id: "hint" });
    fill(element, h("p", {}, text), follow);
  }

  fill(element, button("Hint", consult, { id: "hint" }));
  return element;
}

/** @param {Presence} presence @param {boolean} allowed */
export function hintSwitch(presence, allowed) {
  const box = h("input", { type: "checkbox", checked: allowed, onchange });

  /** @returns {Promise<unknown>} */
  function onchange() {
    return presence.allowHints(box.checked);
  }

  return h("label", { class: "check" }, box, "Players may ask for hints");
}
