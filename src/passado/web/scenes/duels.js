// A scene's duels side by side, each with whom it is waiting for.

import { h } from "../dom.js";
import { plate } from "../table/plates.js";
import { playsIn, sceneKeys } from "./keys.js";
import { awaited } from "./watch.js";

/** @param {string} id @param {Part | null} part */
function waitingFor(id, part) {
  if (!part) return "Finished";
  if (part.number in sceneKeys(id).seats) return `Your move, as ${part.name}`;
  return `Waiting for ${part.name}${part.open ? ", who has not joined yet" : ""}`;
}

/** @param {string} id @param {Board} board @param {Bout} bout @param {Snapshot} live */
function runningDuel(id, board, bout, live) {
  const verb = playsIn(id, bout) ? "Play" : board.role === "gm" ? "Open" : "Watch";
  const link = {
    id: `duel-${bout.id}`,
    href: `#/scene/${id}/${bout.id}`,
    "aria-label": `${verb}: ${bout.title}`,
  };
  const plates = live.fighters.map((fighter) => plate(fighter, live));
  const latest = live.story.map(({ text }) => h("li", {}, text));
  return h(
    "section",
    { class: "felt bout", "aria-label": bout.title },
    h("h3", {}, h("bdi", {}, bout.title)),
    h("div", { class: "plates" }, plates),
    h("ol", { class: "latest" }, latest),
    h(
      "div",
      { class: "due" },
      h("p", {}, h("b", {}, waitingFor(id, awaited(board, bout))), h("small", {}, `Round ${live.round}`)),
      h("a", { class: "button choice", ...link }, verb),
    ),
  );
}

/** @param {string} id @param {Board} board */
export function runningDuels(id, board) {
  const duels = board.duels.flatMap((bout) => (bout.live ? [runningDuel(id, board, bout, bout.live)] : []));
  if (duels.length) return [h("h2", {}, "Fighting now"), h("div", { class: "bouts" }, duels)];
  const idle = board.role !== "gm" && !board.ended;
  return idle && h("p", { class: "note" }, "No duel is being fought. The game master will call the next.");
}

/** @param {string} id @param {Board} board */
export function pastDuels(id, { duels, notices }) {
  const row = (/** @type {Bout} */ { id: duel, title, outcome }) =>
    outcome &&
    h(
      "li",
      {},
      h("a", { href: `#/scene/${id}/${duel}` }, h("span", {}, h("bdi", {}, title), h("small", {}, outcome))),
    );
  const rows = duels.map(row).filter(Boolean);
  const told = notices.map((text) => h("li", {}, text));
  return [
    rows.length > 0 && [h("h2", {}, "Fought"), h("ul", { class: "duels" }, rows)],
    told.length > 0 && [h("h2", {}, "Announced"), h("ul", { class: "muted" }, told)],
  ];
}
