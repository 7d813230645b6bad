// Asking the fencing master.

import { button, fill, h } from "../dom.js";

/** @param {DuelClient} client */
export function makeHint(client) {
  const element = h("div", { class: "hint", role: "status" });

  async function consult() {
    const { text, move } = await client.hint();
    const follow = button("Play it", () => client.play(move), { id: "hint" });
    fill(element, h("p", {}, text), follow);
  }

  fill(element, button("Hint", consult, { id: "hint" }));
  return element;
}
