// What there is to do once a duel is over.

import { copy } from "../clipboard.js";
import { button, fill, h } from "../dom.js";
import { saveAs } from "../download.js";
import { backToScene } from "../scenes/bar.js";
import { ask, request } from "../server.js";
import { anyKey, keysTo, remember } from "../wallet.js";

/** @param {string} id @param {Snapshot} snapshot */
async function rematch(id, snapshot) {
  const next = snapshot.rematch ?? (await ask(`ui/duels/${id}/rematch`, { key: anyKey(id), body: {} })).id;
  if (!anyKey(next)) remember(next, keysTo(id));
  location.hash = `#/duel/${next}`;
}

/** @param {string} id @param {string} title */
async function download(id, title) {
  const file = await (await request(`api/duels/${id}/record`, { key: anyKey(id) })).blob();
  saveAs(title, file);
}

/** @param {string} id @param {HTMLElement} shelf where the buttons for a long story go */
async function copyStory(id, shelf) {
  /** @type {string[]} */
  const pieces = await ask(`ui/duels/${id}/story`, { key: anyKey(id) });
  if (pieces.length === 1) return copy(pieces[0]);
  fill(
    shelf,
    h("p", { class: "nudge" }, "Each part fits one Discord message."),
    pieces.map((piece, n) => button(`Copy part ${n + 1}`, () => copy(piece))),
  );
}

/** @param {string} id @param {Snapshot} snapshot */
export function ending(id, snapshot) {
  const { gm, seats } = keysTo(id);
  const mayRematch = !snapshot.part_of && (snapshot.rematch || gm || Object.keys(seats).length > 0);
  const shelf = h("div", { class: "buttons" });
  return [
    h(
      "div",
      { class: "buttons" },
      snapshot.part_of && backToScene(snapshot.part_of, "choice"),
      mayRematch &&
        button(snapshot.rematch ? "Join the rematch" : "Rematch", () => rematch(id, snapshot), {
          class: "choice",
        }),
      h("a", { class: "button", href: `#/replay/${id}` }, "Step through"),
      h("a", { class: "button", href: `#/review/${id}` }, "Review"),
      button("Download", () => download(id, snapshot.title)),
      button("Copy the story", () => copyStory(id, shelf)),
    ),
    shelf,
  ];
}
