// What a duel's page shows of its scene: the way back, and the way to another duel that wants this browser.

import { announce, fill, h, whenChanged } from "../dom.js";
import { SceneClient } from "../scene-client.js";
import { playTurnSound } from "../sound.js";

/** @param {string} sceneId @param {string} kind */
export function backToScene(sceneId, kind = "") {
  return h("a", { class: `button ${kind}`, href: new SceneClient(sceneId).address() }, "Back to the scene");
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

  /** A player who has nothing to play here is taken to their next duel, or sat down in this one.
   * @param {SceneClient} client @param {SceneView} scene */
  function goWhereCalled(client, scene) {
    const called = client.calledTo(scene);
    const here = called.find(({ id }) => id === duelId);
    const busy = scene.duels.some((duel) => duel.id === duelId && duel.live && client.playsIn(duel));
    if (scene.role === "gm" || leaving.aborted) return;
    if (here) location.replace(client.address(here));
    else if (called.length && !busy) location.hash = client.address(called[0]);
  }

  /** @param {SceneClient} client @param {SceneView} scene */
  function draw(client, scene) {
    goWhereCalled(client, scene);
    const done = scene.duels.some((duel) => duel.id === duelId && !duel.live);
    const wanting = done
      ? scene.duels.filter((duel) => duel.live && client.playsIn(duel))
      : client.waitingForMe(scene);
    const others = wanting.filter((duel) => duel.id !== duelId);
    const label = (/** @type {SceneDuelView} */ { title }) =>
      `${done ? "Your next duel" : "Your move"}: ${title}`;
    const link = (/** @type {SceneDuelView} */ duel) =>
      h("a", { class: "button primary", href: client.address(duel) }, label(duel));
    changed(others.map(label), () => {
      element.hidden = false;
      fill(element, h("a", { href: client.address() }, "← ", h("bdi", {}, scene.title)), others.map(link));
      if (others.length === 0) return;
      announce(others.map(label).join(". "));
      playTurnSound();
    });
  }

  /** @param {Snapshot} duel */
  function show({ part_of: id }) {
    if (!id) return;
    const client = new SceneClient(id);
    // The duel's own subscription tells of a lost connection or a dead key.
    const quietly = { lost() {}, shutOut() {} };
    sceneKnown(id, () => client.follow(leaving, { ...quietly, view: (scene) => draw(client, scene) }));
  }

  return { element, show };
}
