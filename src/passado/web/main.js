// Picks the screen for the address. Keys travel after the #, which a browser never sends to anyone.

import { loadCatalogue } from "./catalogue.js";
import { h, messageOf } from "./dom.js";
import { loadLadders } from "./ladder/progress.js";
import { errorMessage } from "./messages.js";
import { acceptDrops } from "./roster/importing.js";
import { duelScreen } from "./screens/duel.js";
import { embedScreen } from "./screens/embed.js";
import { homeScreen } from "./screens/home.js";
import { hostScreen } from "./screens/host.js";
import { joinScreen, keyScreen } from "./screens/join.js";
import { labScreen } from "./screens/lab.js";
import { ladderScreen } from "./screens/ladder.js";
import { lessonScreen } from "./screens/lesson.js";
import { linkedSetupScreen } from "./screens/linked-setup.js";
import { newSceneScreen } from "./screens/new-scene.js";
import { replayScreen } from "./screens/replay.js";
import { reviewScreen } from "./screens/review.js";
import { rosterScreen } from "./screens/roster.js";
import { rulesCardScreen } from "./screens/rules-card.js";
import { sceneScreen } from "./screens/scene.js";
import { setupScreen } from "./screens/setup.js";

/** @type {Record<string, ScreenMaker>} */
const SCREENS = {
  "": homeScreen,
  ladder: ladderScreen,
  lesson: lessonScreen,
  new: setupScreen,
  duel: duelScreen,
  join: (parts) => joinScreen("duel", parts),
  key: (parts) => keyScreen("duel", parts),
  replay: replayScreen,
  review: reviewScreen,
  roster: rosterScreen,
  card: rulesCardScreen,
  "new-scene": newSceneScreen,
  scene: sceneScreen,
  "scene-join": (parts) => joinScreen("scene", parts),
  "scene-key": (parts) => keyScreen("scene", parts),
  lab: labScreen,
  setup: linkedSetupScreen,
  embed: embedScreen,
  host: hostScreen,
};

const main = document.querySelector("main") ?? h("main");
let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const leaving = visit.signal;
  const [name = "", ...parts] = location.hash.split("/").slice(1);
  document.title = "Passado";
  const making = Object.hasOwn(SCREENS, name)
    ? Promise.all([loadCatalogue(), loadLadders()]).then(() => SCREENS[name](parts, leaving))
    : Promise.reject("There is no such page.");
  const screen = await making.catch((error) => {
    if (error?.kind === "unavailable")
      for (const hope of ["online", "table-found"]) addEventListener(hope, show, { signal: leaving });
    return errorMessage(messageOf(error));
  });
  if (leaving.aborted) return;
  main.replaceChildren(screen);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

acceptDrops();
addEventListener("hashchange", show);
show();
