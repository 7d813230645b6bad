// A duel in play, for players, the game master and spectators alike.

import { tool } from "../board/bar.js";
import { makeControls } from "../board/controls.js";
import { makeTable } from "../board/table.js";
import { fill, h, whenChanged } from "../dom.js";
import { DuelClient } from "../duel-client.js";
import { ladderPart } from "../ladder/duel.js";
import { errorMessage } from "../messages.js";
import { openMenu } from "../panels/menu.js";
import { openRules } from "../panels/rules.js";
import { hasVacancy, makeSide } from "../panels/side.js";
import { makeSceneBar } from "../scenes/bar.js";
import { playTurnSound } from "../sound.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

/** @param {DuelClient} client @param {ReturnType<typeof makeSide>} side @param {() => unknown} consult */
function makeTools(client, side, consult) {
  const { keys } = client;
  const hide = tool("Hide", () => client.sit());
  const hint = tool("Hint", consult);
  const invite = tool("Invite", () => side.open("Seats"), { class: "tool primary" });
  const rules = tool("Rules", async () => openRules(await call("rules", keys.access())));
  const story = tool("Story", () => side.open("Story"));
  const menu = tool("Menu", () => openMenu(client, side.panels.slice(1), side.open));

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const { seat, over, hints, offers } = snapshot;
    invite.hidden = !hasVacancy(keys, snapshot);
    hide.hidden = over || !seat || keys.seats.length < 2 || !keys.stored.curtain;
    hint.hidden = over || !seat || !hints || !(invite.hidden || hide.hidden);
    hint.disabled = offers.length < 2 && !offers.some(({ choices, pile }) => pile || choices.length > 1);
  }

  return { buttons: [invite, hide, hint, rules, story, menu], show };
}

/** @type {ScreenMaker} */
export async function duelScreen([id, as], leaving) {
  const keys = new Keyring("duel", id, as === "watch");
  const client = new DuelClient(keys, leaving, { view: show, lost, shutOut });
  const table = makeTable(leaving);
  const ladder = ladderPart(keys);
  const controls = makeControls(client, table, ladder.ending);
  const sceneBar = makeSceneBar(id, leaving);
  const connection = h("p", { class: "connection", role: "status" });
  const screen = h("div", {}, connection, table.element);
  const turnChanged = whenChanged();
  /** What cannot be made until it is known which game this is. @type {{show: (snapshot: Snapshot) => void}[] | undefined} */
  let parts;

  /** @param {Snapshot} first */
  function makeParts(first) {
    const side = makeSide(client, first, table.arena);
    const tools = makeTools(client, side, controls.consult);
    table.tools(tools.buttons);
    table.bar.prepend(sceneBar.element);
    table.element.append(side.element);
    keys.remember({ title: first.title });
    return [side, tools, sceneBar];
  }

  /** @param {Snapshot} snapshot */
  async function show(snapshot) {
    const myMove = keys.seats.some((seat) => seat === snapshot.next);
    document.title = `${myMove ? "● Your move · " : ""}${snapshot.title} · Passado`;
    fill(connection);
    table.element.classList.toggle("seatless", keys.seats.length === 0);
    table.title(snapshot.title, `Round ${snapshot.round}`);
    const beats = table.show(snapshot);
    parts ??= makeParts(snapshot);
    for (const part of parts) part.show(snapshot);
    turnChanged(myMove, () => myMove && playTurnSound());
    if (snapshot.over) controls.hold();
    else controls.show(snapshot);
    await beats;
    if (snapshot !== client.snapshot) return;
    if (snapshot.over) {
      table.title(snapshot.title, "Finished");
      controls.show(snapshot);
    }
    table.remark(2, ladder.seen(snapshot));
  }

  /** @param {string} why */
  function lost(why) {
    const words = `${why} Trying again…`;
    if (connection.textContent !== words) fill(connection, words);
  }

  /** @param {string} why */
  function shutOut(why) {
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    document.title = "Passado";
    fill(screen, errorMessage(why, parts ? "You are no longer at this table" : undefined));
  }

  client.sit();
  return screen;
}
