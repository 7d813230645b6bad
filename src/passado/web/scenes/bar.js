// What a duel's page shows of its scene: the way back, and the way to another duel that wants this browser.

import { announce, fill, h, whenChanged } from "../dom.js";
import { ring } from "../table/bell.js";
import { playsIn } from "./keys.js";
import { waitingForMe, watchScene } from "./watch.js";

/** @param {string} sceneId @param {string} kind */
export function backToScene(sceneId, kind = "") {
  return h("a", { class: `button ${kind}`, href: `#/scene/${sceneId}` }, "Back to the scene");
}

/** @param {string} sceneId */
export function seatsAreInScene(sceneId) {
  return [
    h("p", {}, "This duel is part of a scene, whose page has the seats and the links."),
    backToScene(sceneId),
  ];
}

/** @param {string} duelId @param {AbortSignal} leaving */
export function makeSceneBar(duelId, leaving) {
  const element = h("nav", { class: "scene-bar", "aria-label": "Scene", hidden: true });
  const [sceneKnown, changed] = [whenChanged(), whenChanged()];

  /** @param {string} id @param {Board} board */
  function draw(id, board) {
    const done = board.duels.some((bout) => bout.id === duelId && !bout.live);
    const wanting = done
      ? board.duels.filter((bout) => bout.live && playsIn(id, bout))
      : waitingForMe(id, board);
    const others = wanting.filter((bout) => bout.id !== duelId);
    const label = (/** @type {Bout} */ { title }) => `${done ? "Your next duel" : "Your move"}: ${title}`;
    const link = (/** @type {Bout} */ bout) =>
      h("a", { class: "button primary", href: `#/scene/${id}/${bout.id}` }, label(bout));
    changed(others.map(label), () => {
      element.hidden = false;
      fill(element, h("a", { href: `#/scene/${id}` }, "← ", h("bdi", {}, board.title)), others.map(link));
      if (others.length === 0) return;
      announce(others.map(label).join(". "));
      ring();
    });
  }

  /** @param {Snapshot} duel */
  function show({ part_of: id }) {
    if (id) sceneKnown(id, () => watchScene(id, leaving, { board: (board) => draw(id, board) }));
  }

  return { element, show };
}
