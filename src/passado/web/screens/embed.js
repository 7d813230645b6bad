// A set-up in somebody's blog post. It asks nothing of the referee until it is tapped, so no Python is loaded.

import { gameNamed } from "../catalogue.js";
import { button, h } from "../dom.js";
import { message } from "../messages.js";
import { checked, readLink } from "../setup-link.js";
import { playAlone } from "./linked-setup.js";

/** @type {ScreenMaker} */
export async function embedScreen(parts) {
  const matchup = readLink(parts);
  const { rules, title, fighters = [] } = matchup.setup;
  const game = gameNamed(rules);
  const names = fighters.map((/** @type {Character} */ { name }) => name).join(" · ");
  return message(
    title || game.title,
    h("p", { class: "lead" }, names),
    h("p", {}, game.pitch),
    button("Fight the computer", async () => playAlone(await checked(matchup)), { class: "primary" }),
    h("p", { class: "muted" }, "The first fight downloads the referee: up to 10 MB."),
  );
}
