// Picks the screen for the address. Keys travel after the #, which a browser never sends to anyone.

import { h, reasonOf } from "./dom.js";
import { duelScreen } from "./screens/duel.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen, keyScreen } from "./screens/join.js";
import { labScreen } from "./screens/lab.js";
import { replayScreen } from "./screens/replay.js";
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

addEventListener("hashchange", show);
show();
