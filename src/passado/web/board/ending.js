// What there is to do once a duel is over.

import { copy } from "../clipboard.js";
import { button, fill, h } from "../dom.js";
import { saveAs } from "../files.js";
import { backToScene } from "../scenes/bar.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

/** @param {Keyring<"duel">} keys @param {Snapshot} snapshot */
async function rematch(keys, snapshot) {
  const next = new Keyring("duel", snapshot.rematch ?? (await call("rematch", keys.access())));
  if (!next.best) next.remember(keys.stored);
  location.hash = `#/duel/${next.id}`;
}

/** @param {string[]} pieces @param {HTMLElement} holder where the buttons for a long story go */
function copyStory(pieces, holder) {
  if (pieces.length === 1) return copy(pieces[0]);
  const buttons = pieces.map((piece, n) => button(`Copy part ${n + 1}`, () => copy(piece)));
  fill(holder, h("p", { class: "tip" }, "Each part fits one Discord message."), buttons);
}

/** @param {Keyring<"duel">} keys @param {Snapshot} snapshot */
export function ending(keys, snapshot) {
  const mayRematch = !snapshot.part_of && (snapshot.rematch || keys.stored.gm || keys.seats.length > 0);
  const again = snapshot.rematch ? "Join the rematch" : "Rematch";
  const pieces = h("div", { class: "buttons" });
  return [
    h(
      "div",
      { class: "buttons" },
      snapshot.part_of && backToScene(snapshot.part_of, "choice"),
      mayRematch && button(again, () => rematch(keys, snapshot), { class: "choice" }),
      h("a", { class: "button", href: `#/replay/${keys.id}` }, "Step through"),
      h("a", { class: "button", href: `#/review/${keys.id}` }, "Review"),
      button("Download", async () => saveAs(snapshot.title, await call("record", keys.access()))),
      button("Copy the story", async () => copyStory(await call("story", keys.access()), pieces)),
    ),
    pieces,
  ];
}
