// A scene, for the game master, the players and the spectators alike.

import { copy } from "../clipboard.js";
import { announce, button, fill, h, whenChanged } from "../dom.js";
import { errorMessage } from "../messages.js";
import { SceneClient } from "../scene-client.js";
import { pastDuels, runningDuels } from "../scenes/duels.js";
import { makeFighters } from "../scenes/fighters.js";
import { gmTools, latecomers, nextWeek } from "../scenes/gm-tools.js";
import { makePairing } from "../scenes/pairing.js";
import { findNetwork, shareOffer } from "../seating/links.js";
import { playTurnSound } from "../sound.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

/** @param {SceneClient} client @param {string} duelId @param {AbortSignal} leaving */
async function enterDuel(client, duelId, leaving) {
  const duel = (await call("scene", client.keys.access())).duels.find((each) => each.id === duelId);
  if (!duel) throw new Error("This scene has no such duel.");
  client.unlock(duel);
  if (!leaving.aborted) location.replace(`#/duel/${duelId}`);
  return h("div");
}

/** A player is taken to each of their duels once, and may then come and go.
 * @param {SceneClient} client @param {SceneView} scene */
function callToDuel(client, { role, duels }) {
  const isNew = (/** @type {string} */ id) => new Keyring("duel", id).seats.length === 0;
  const called = role !== "gm" && duels.find((duel) => duel.live && client.playsIn(duel) && isNew(duel.id));
  if (called) location.hash = `#/scene/${client.id}/${called.id}`;
}

/** A part of the page that is drawn again only when its data changes. */
function region() {
  const [element, changed] = [h("div", { class: "stack region" }), whenChanged()];
  /** @param {unknown} data @param {() => Child} contents */
  const show = (data, contents) => changed(data, () => fill(element, contents()));
  return { element, show };
}

/** @type {ScreenMaker} */
export async function sceneScreen([id, duelId], leaving) {
  const client = new SceneClient(id);
  if (duelId) return enterDuel(client, duelId, leaving);
  let network = await findNetwork();
  /** For what changes on this device alone: its keys, and the addresses that it knows. */
  let redraw = () => {};
  const [pairing, fighters] = [makePairing(client), makeFighters(client, () => redraw())];
  const [sharing, closing, running, adding, past, tools] = Array.from({ length: 6 }, region);
  const [firstView, turnChanged, newsChanged] = Array.from({ length: 3 }, whenChanged);
  const [heading, connection] = [h("h1", {}, "Joining…"), h("p", { class: "connection", role: "status" })];
  const story = () => call("scene-story", client.keys.access()).then(copy);
  const copyStory = button("Copy the story", story, { hidden: true });
  const screen = h(
    "div",
    { class: "page scene" },
    h("div", { class: "title-bar" }, heading, copyStory),
    connection,
    [sharing, closing, running, pairing].map((part) => part.element),
    h("h2", {}, "The fighters"),
    [fighters, adding, past, tools].map((part) => part.element),
  );

  async function shared() {
    network = await findNetwork();
    redraw();
  }

  /** @param {SceneView} scene */
  function show(scene) {
    const { title, ended, duels, notices } = scene;
    const [isGm, myMove] = [scene.role === "gm", client.waitingForMe(scene).length > 0];
    const outcomes = duels.flatMap(({ outcome }) => outcome ?? []);
    redraw = () => leaving.aborted || show(scene);
    document.title = `${myMove ? "● Your move · " : ""}${title} · Passado`;
    copyStory.hidden = duels.length === 0;
    fill(connection);
    fill(heading, h("bdi", {}, title), ended && h("small", {}, "Ended"));
    sharing.show([network, ended], () => isGm && !ended && shareOffer(network, shared));
    closing.show(ended, () => isGm && ended && nextWeek(scene));
    running.show([duels, ended, client.keys.seats], () => runningDuels(client, scene));
    adding.show([scene.fighters.length, ended], () => isGm && !ended && latecomers(client, scene));
    past.show([outcomes, notices], () => pastDuels(id, scene));
    tools.show([network, ended, scene.options], () => isGm && gmTools(client, scene, network));
    pairing.show(scene);
    fighters.show(scene, network);
    firstView(id, () => client.keys.remember({ title }));
    turnChanged(myMove, () => myMove && playTurnSound());
    newsChanged([outcomes, notices, myMove], () =>
      announce([outcomes.at(-1), notices.at(-1), myMove ? "Your move." : ""].join(" ").trim()),
    );
    callToDuel(client, scene);
  }

  client.follow(leaving, {
    view: show,
    lost: (why) => fill(connection, `${why} Trying again…`),
    shutOut: (why) => fill(screen, errorMessage(why)),
  });
  return screen;
}
