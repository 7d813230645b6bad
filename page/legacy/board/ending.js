// What there is to do once a duel is over.

import { copy } from "../clipboard.js";
import { button, h, openSheet } from "../dom.js";
import { saveAs } from "../files.js";
import { backToScene } from "../scenes/bar.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

/** The address of one of a duel's screens. A spectator's stays a spectator's.
 * @param {string} screen @param {Keyring} keys */
export function addressOf(screen, { id, watching }) {
  return `#/${screen}/${id}${watching ? "/watch" : ""}`;
}

/** It is asked for even when it is known, since that is what seats someone who came late. @param {Keyring<"duel">} keys */
async function rematch(keys) {
  const { gm, watch, seats } = keys.stored;
  const id = await call("rematch", { ...keys.access(), also: Object.values(seats) });
  const next = new Keyring("duel", id);
  const had = next.stored;
  next.remember({ gm: had.gm ?? gm, watch: had.watch ?? watch, seats: { ...had.seats, ...seats } });
  location.hash = addressOf("duel", new Keyring("duel", id, keys.watching));
}

/** The first part is copied within the tap, before it is known how many there are. @param {Keyring<"duel">} keys */
async function copyStory(keys) {
  const story = call("story", keys.access());
  await copy(story.then(([first]) => first));
  const parts = (await story).map((part, n) => button(`Copy part ${n + 1}`, () => copy(part)));
  if (parts.length < 2) return;
  const why = `It comes in ${parts.length} parts, so that each fits one Discord message. Part 1 is copied.`;
  const whole = button("Copy it whole", async () => copy(story.then((all) => all.join("\n\n"))));
  openSheet("The story", h("p", {}, why), h("div", { class: "buttons" }, parts, whole));
}

/** @param {Keyring<"duel">} keys @param {Snapshot} snapshot */
function onwards(keys, snapshot) {
  if (snapshot.part_of) return backToScene(snapshot.part_of, "choice");
  const plays = keys.stored.gm || keys.seats.length > 0;
  const label = !snapshot.rematch ? "Rematch" : plays ? "Join the rematch" : "Watch the rematch";
  return (plays || snapshot.rematch) && button(label, () => rematch(keys), { class: "choice" });
}

/** @param {Keyring<"duel">} keys @param {Snapshot} snapshot @param {Child} instead of a rematch */
export function ending(keys, snapshot, instead) {
  return h(
    "div",
    { class: "ending" },
    h("div", { class: "buttons" }, instead ?? onwards(keys, snapshot)),
    h(
      "div",
      { class: "buttons afterwards" },
      h("a", { class: "button", href: addressOf("review", keys) }, "Review"),
      h("a", { class: "button", href: addressOf("replay", keys) }, "Step through"),
      button("Copy the story", () => copyStory(keys)),
      button("Download", async () => saveAs(snapshot.title, await call("record", keys.access()))),
    ),
  );
}
