// Picks the screen for the address. Keys travel after the #, which a browser never sends to anyone.

import { h, reasonOf } from "./dom.js";
import { acceptDrops } from "./roster/importing.js";
import { cardScreen } from "./screens/card.js";
import { duelScreen } from "./screens/duel.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen, keyScreen } from "./screens/join.js";
import { labScreen } from "./screens/lab.js";
import { newSceneScreen } from "./screens/new-scene.js";
import { replayScreen } from "./screens/replay.js";
import { reviewScreen } from "./screens/review.js";
import { rosterScreen } from "./screens/roster.js";
import { sceneScreen } from "./screens/scene.js";
import { sceneJoinScreen, sceneKeyScreen } from "./screens/scene-links.js";
import { setupScreen } from "./screens/setup.js";
import { troubleSheet } from "./sheets.js";

/** @type {Map<string, ScreenMaker>} */
const SCREENS = new Map([
  ["", homeScreen],
  ["new", setupScreen],
  ["duel", duelScreen],
  ["join", joinScreen],
  ["key", keyScreen],
  ["replay", replayScreen],
  ["review", reviewScreen],
  ["roster", rosterScreen],
  ["card", cardScreen],
  ["new-scene", newSceneScreen],
  ["scene", sceneScreen],
  ["scene-join", sceneJoinScreen],
  ["scene-key", sceneKeyScreen],
  ["lab", labScreen],
]);

const main = document.querySelector("main") ?? h("main");
let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const leaving = visit.signal;
  const [name = "", ...parts] = location.hash.split("/").slice(1);
  document.title = "Passado";
  const making = SCREENS.get(name)?.(parts, leaving) ?? Promise.reject("There is no such page.");
  const screen = await making.catch((error) => troubleSheet(reasonOf(error)));
  if (leaving.aborted) return;
  main.replaceChildren(screen);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

acceptDrops();
addEventListener("hashchange", show);
show();
