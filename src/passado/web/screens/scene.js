// A scene, for the game master, the players and the spectators alike.

import { copy } from "../clipboard.js";
import { announce, button, fill, h, whenChanged } from "../dom.js";
import { pastDuels, runningDuels } from "../scenes/duels.js";
import { makeFighters } from "../scenes/fighters.js";
import { askScene, playsIn, rememberScene, sceneKeys, unlock } from "../scenes/keys.js";
import { latecomers, masterTools, nextWeek } from "../scenes/master.js";
import { makePairing } from "../scenes/pairing.js";
import { boardOf, waitingForMe, watchScene } from "../scenes/watch.js";
import { catalogue } from "../server.js";
import { troubleSheet } from "../sheets.js";
import { ring } from "../table/bell.js";
import { findReach, shareOffer } from "../table/links.js";
import { keysTo } from "../wallet.js";

/** @param {string} id @param {string} duelId @param {AbortSignal} leaving */
async function enterDuel(id, duelId, leaving) {
  const bout = (await boardOf(id)).duels.find((each) => each.id === duelId);
  if (!bout) throw new Error("This scene has no such duel.");
  unlock(id, bout);
  if (!leaving.aborted) location.replace(`#/duel/${duelId}`);
  return h("div");
}

/** A player is taken to each of their duels once, and may then come and go. @param {string} id @param {Board} board */
function callToDuel(id, { role, duels }) {
  const unseen = (/** @type {Bout} */ bout) => Object.keys(keysTo(bout.id).seats).length === 0;
  const called = role !== "gm" && duels.find((bout) => bout.live && playsIn(id, bout) && unseen(bout));
  if (called) location.hash = `#/scene/${id}/${called.id}`;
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
  if (duelId) return enterDuel(id, duelId, leaving);
  const [known, reach, first] = await Promise.all([catalogue(), findReach(), boardOf(id)]);
  const look = watchScene(id, leaving, {
    board: show,
    lost: (why) => fill(line, `${why} Trying again…`),
    shutOut: (why) => fill(screen, troubleSheet(why)),
  });
  const desk = { id, bots: known.bots, reach, look };
  const [pairing, fighters] = [makePairing(id, known, look), makeFighters(desk)];
  const [sharing, closing, running, entrance, past, tools] = Array.from({ length: 6 }, region);
  const [turnChanged, newsChanged] = [whenChanged(), whenChanged()];
  const [heading, line] = [h("h1"), h("p", { class: "line-down", role: "status" })];
  const copyStory = button("Copy the story", async () => copy(await askScene(id, "/story")));
  const screen = h(
    "div",
    { class: "page scene" },
    h("div", { class: "playbill" }, heading, copyStory),
    line,
    [sharing, closing, running, pairing].map((part) => part.element),
    h("h2", {}, "The fighters"),
    [fighters, entrance, past, tools].map((part) => part.element),
  );

  async function shared() {
    desk.reach = await findReach();
    await look();
  }

  /** @param {Board} board */
  function show(board) {
    const { title, ended, duels, notices } = board;
    const [master, myMove] = [board.role === "gm", waitingForMe(id, board).length > 0];
    const outcomes = duels.flatMap(({ outcome }) => outcome ?? []);
    document.title = `${myMove ? "● Your move · " : ""}${title} · Passado`;
    copyStory.hidden = duels.length === 0;
    fill(line);
    fill(heading, h("bdi", {}, title), ended && h("small", {}, "Ended"));
    sharing.show([desk.reach, ended], () => master && !ended && shareOffer(desk.reach, shared));
    closing.show(ended, () => master && ended && nextWeek(board));
    running.show([duels, ended, sceneKeys(id).seats], () => runningDuels(id, board));
    entrance.show([board.fighters.length, ended], () => master && !ended && latecomers(desk, board));
    past.show([outcomes, notices], () => pastDuels(id, board));
    tools.show([desk.reach, ended, board.options], () => master && masterTools(desk, board));
    for (const part of [pairing, fighters]) part.show(board);
    turnChanged(myMove, () => myMove && ring());
    newsChanged([outcomes, notices, myMove], () =>
      announce([outcomes.at(-1), notices.at(-1), myMove ? "Your move." : ""].join(" ").trim()),
    );
    callToDuel(id, board);
  }

  rememberScene(id, { title: first.title });
  if (!leaving.aborted) show(first);
  return screen;
}
