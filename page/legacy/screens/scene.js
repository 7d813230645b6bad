// A scene, for the game master, the players and the spectators alike.

import { copy } from "../clipboard.js";
import { announce, button, fill, h, whenChanged } from "../dom.js";
import { region } from "../forms/folds.js";
import { errorMessage } from "../messages.js";
import { loadRoster } from "../roster/storage.js";
import { SceneClient } from "../scene-client.js";
import { pastDuels, runningDuels } from "../scenes/duels.js";
import { makeFighters } from "../scenes/fighters.js";
import { gmTools } from "../scenes/gm-tools.js";
import { makeSceneRules } from "../scenes/house-rules.js";
import { nextWeek } from "../scenes/next-week.js";
import { makePairing } from "../scenes/pairing.js";
import { sceneLatecomerButton } from "../seating/latecomer.js";
import { findNetwork, NO_NETWORK, shareOffer } from "../seating/links.js";
import { playTurnSound } from "../sound.js";
import { keepDraft, readDraft } from "../storage.js";
import { call, isStaticSite } from "../transport.js";
import { rulesCardButton } from "./rules-card.js";

/**
 * What the game master has typed or picked, and not yet sent.
 * @typedef {object} SceneDraft
 * @property {number[][][]} [duels] once the table's proposal has been changed
 * @property {Json} [options]
 * @property {Json} [told] the options that the table last sent
 * @property {Record<number, Json>} hurts
 * @property {Record<number, boolean>} kept who goes back to the roster
 */

/** @param {SceneClient} client @param {string} duelId @param {AbortSignal} leaving */
async function enterDuel(client, duelId, leaving) {
  const duel = (await call("scene", client.keys.access())).duels.find((each) => each.id === duelId);
  if (!duel) throw new Error("This scene has no such duel.");
  client.unlock(duel);
  if (!leaving.aborted) location.replace(`#/duel/${duelId}${client.suffix}`);
  return h("div");
}

/** A player is taken to each of their duels once, and may then come and go.
 * @param {SceneClient} client @param {SceneView} scene */
function callToDuel(client, scene) {
  const [called] = client.calledTo(scene);
  if (called && scene.role !== "gm") location.hash = client.address(called);
}

/** @type {ScreenMaker} */
export async function sceneScreen([id, duelId], leaving) {
  const client = new SceneClient(id);
  if (duelId && duelId !== "watch") return enterDuel(client, duelId, leaving);
  if (client.keys.stored.gm) await loadRoster();
  /** @type {SceneDraft} */
  const draft = readDraft(`scene/${id}`) ?? { hurts: {}, kept: {} };
  keepDraft(`scene/${id}`, () => draft, leaving);
  let network = await findNetwork();
  /** @type {SceneView} */
  let latest;
  const rules = makeSceneRules(client, draft);
  const [pairing, fighters] = [makePairing(client, draft, rules), makeFighters(client, draft, follow)];
  const [top, sharing, closing, running, adding, past, tools] = Array.from({ length: 7 }, region);
  const [firstView, turnChanged, newsChanged] = Array.from({ length: 3 }, whenChanged);
  const [heading, connection] = [h("h1", {}, "Joining…"), h("p", { class: "connection", role: "status" })];
  const card = rulesCardButton(async () => ({
    ...latest.card,
    options: (await rules.settled()) ?? latest.card.options,
  }));
  const copyStory = button("Copy the story", () => copy(call("scene-story", client.keys.access())));
  const screen = h(
    "div",
    { class: "page scene" },
    h("div", { class: "title-bar" }, heading, top.element),
    connection,
    [sharing, closing, running, pairing].map((part) => part.element),
    h("div", { class: "title-bar" }, h("h2", {}, "The fighters"), adding.element),
    [fighters, past, tools].map((part) => part.element),
  );

  async function lookAtNetwork() {
    network = await findNetwork().catch(() => NO_NETWORK);
    show(latest);
  }

  /** @param {SceneView} scene */
  function show(scene) {
    if (leaving.aborted) return;
    const { title, ended, duels, notices } = scene;
    const [isGm, myMove] = [scene.role === "gm", client.waitingForMe(scene).length > 0];
    const outcomes = duels.flatMap(({ outcome }) => outcome ?? []);
    const absent = scene.fighters.map(({ open, away }) => [open, away]);
    document.title = `${myMove ? "● Your move · " : ""}${title} · Passado`;
    fill(heading, h("bdi", {}, title), ended && h("small", {}, "Ended"));
    // The card's own screen would make a guest of the static site download Python.
    const topButtons = [(isGm || !isStaticSite()) && card, duels.length > 0 && copyStory];
    top.show(duels.length > 0, () => h("div", { class: "buttons" }, topButtons));
    sharing.show([network, ended], () => isGm && !ended && shareOffer(network, lookAtNetwork));
    closing.show(ended, () => isGm && ended && nextWeek(client, scene, draft.kept));
    running.show([duels, ended, absent, client.keys.seats], () => runningDuels(client, scene));
    adding.show(ended, () => isGm && !ended && sceneLatecomerButton(client, follow));
    past.show([outcomes, notices], () => pastDuels(client, scene));
    tools.show([network, ended], () => isGm && gmTools(client, scene, network));
    rules.show(scene);
    pairing.show(scene);
    fighters.show(scene, network);
    firstView(id, () => client.keys.remember({ title }));
    turnChanged(myMove, () => myMove && playTurnSound());
    newsChanged([outcomes, notices, myMove], () =>
      announce([outcomes.at(-1), notices.at(-1), myMove ? "Your move." : ""].join(" ").trim()),
    );
    callToDuel(client, scene);
  }

  /** @param {SceneView} scene */
  function view(scene) {
    // A table that has been started again may no longer be open to others.
    if (connection.firstChild) lookAtNetwork();
    fill(connection);
    latest = scene;
    show(scene);
  }

  function follow() {
    client.follow(leaving, {
      view,
      lost: (why) => fill(connection, `${why} Trying again…`),
      shutOut: (why) => fill(screen, errorMessage(why)),
    });
  }

  follow();
  return screen;
}
