// A scene's duels side by side, each with whom it is waiting for.

import { nameplate } from "../board/nameplate.js";
import { h } from "../dom.js";
import { awaited } from "../scene-client.js";

/** @param {SceneClient} client @param {ParticipantView | null} fighter */
function waitingFor(client, fighter) {
  if (!fighter) return "Finished";
  if (client.keys.seats.includes(fighter.number)) return `Your move, as ${fighter.name}`;
  const absence = fighter.open ? ", who has not joined yet" : fighter.away ? ", who is away" : "";
  return `Waiting for ${fighter.name}${absence}`;
}

/** @param {SceneClient} client @param {SceneView} scene @param {SceneDuelView} duel @param {Snapshot} live */
function runningDuel(client, scene, duel, live) {
  const verb = client.playsIn(duel) ? "Play" : scene.role === "gm" ? "Open" : "Watch";
  const link = {
    id: `duel-${duel.id}`,
    href: client.address(duel),
    "aria-label": `${verb}: ${duel.title}`,
  };
  const nameplates = live.fighters.map((fighter) => nameplate(fighter, live));
  const latest = live.story.map(({ text }) => h("li", {}, text));
  return h(
    "section",
    { class: "board scene-duel", "aria-label": duel.title },
    h("h3", {}, h("bdi", {}, duel.title)),
    h("div", { class: "nameplates" }, nameplates),
    h("ol", { class: "latest" }, latest),
    h(
      "div",
      { class: "due" },
      h("p", {}, h("b", {}, waitingFor(client, awaited(scene, duel))), h("small", {}, `Round ${live.round}`)),
      h("a", { class: "button choice", ...link }, verb),
    ),
  );
}

/** @param {SceneClient} client @param {SceneView} scene */
export function runningDuels(client, scene) {
  const duels = scene.duels.flatMap((duel) =>
    duel.live ? [runningDuel(client, scene, duel, duel.live)] : [],
  );
  if (duels.length) return [h("h2", {}, "Fighting now"), h("div", { class: "scene-duels" }, duels)];
  const idle = scene.role !== "gm" && !scene.ended;
  return idle && h("p", { class: "note" }, "No duel is being fought. The game master will call the next.");
}

/** @param {SceneClient} client @param {SceneView} scene */
export function pastDuels(client, { duels, notices }) {
  const row = (/** @type {SceneDuelView} */ { id, title, outcome }) =>
    outcome &&
    h(
      "li",
      {},
      h("a", { href: client.address({ id }) }, h("span", {}, h("bdi", {}, title), h("small", {}, outcome))),
    );
  const rows = duels.map(row).filter(Boolean);
  const told = notices.map((text) => h("li", {}, text));
  return [
    rows.length > 0 && [h("h2", {}, "Fought"), h("ul", { class: "duels" }, rows)],
    told.length > 0 && [h("h2", {}, "Announced"), h("ul", { class: "muted" }, told)],
  ];
}
