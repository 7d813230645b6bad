// A duel in play, for players, the game master and spectators alike.

import { makeBoard } from "../board/board.js";
import { curtainSwitch, makeControls } from "../board/controls.js";
import { announce, button, fill, h, lineForm, whenChanged } from "../dom.js";
import { DuelClient } from "../duel-client.js";
import { errorMessage } from "../messages.js";
import { makeRulings } from "../panels/rulings.js";
import { makeSeats } from "../panels/seats.js";
import { makeStory } from "../panels/story.js";
import { makeTabs } from "../panels/tabs.js";
import { makeSceneBar } from "../scenes/bar.js";
import { muteButton, playTurnSound } from "../sound.js";

/** @param {DuelClient} client @param {boolean} mayYield @param {(() => void) | false} invite */
function tools(client, mayYield, invite) {
  const giveUp = () =>
    confirm("Yield, and lose the duel?") && client.play(`p${client.snapshot?.seat} yields`);
  return [
    invite && button("Invite", invite, { class: "primary" }),
    client.keys.seats.length > 1 && curtainSwitch(client),
    muteButton(),
    mayYield && button("Yield", giveUp, { class: "quiet danger" }),
  ];
}

/** @type {ScreenMaker} */
export async function duelScreen([id], leaving) {
  const client = new DuelClient(id, leaving, {
    view: show,
    lost: (why) => fill(connection, `${why} Trying again…`),
    shutOut: (why) => fill(screen, errorMessage(why)),
  });
  const isGm = Boolean(client.keys.stored.gm);
  const controls = makeControls(client);
  const board = makeBoard(controls.element);
  const story = makeStory();
  const words = { placeholder: "Say something", "aria-label": "Your words" };
  const say = lineForm("Say", words, (said) => client.say(said));
  const seats = makeSeats(client);
  const rulings = isGm ? makeRulings(client) : null;
  const tabs = makeTabs({
    Story: h("div", { class: "panel story-panel" }, story.element, say),
    Seats: seats.element,
    ...(rulings && { Rulings: rulings.element }),
  });
  const sceneBar = makeSceneBar(id, leaving);
  const heading = h("h1", {}, "Joining…");
  const toolbar = h("div", { class: "tools" });
  const connection = h("p", { class: "connection", role: "status" });
  const screen = h(
    "div",
    { class: "duel" },
    h("div", { class: "heading" }, sceneBar.element, heading, toolbar),
    connection,
    board.element,
    tabs.element,
  );
  const [firstSnapshot, toolsChanged, turnChanged, seatsOpened] = Array.from({ length: 4 }, whenChanged);

  function invite() {
    tabs.open("Seats");
    tabs.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const myMove = client.keys.seats.some((seat) => seat === snapshot.next);
    const toInvite = isGm && !snapshot.over && snapshot.fighters.some((fighter) => fighter.open);
    const mayYield = !snapshot.over && snapshot.seat !== null && !snapshot.fighters[snapshot.seat - 1].out;
    document.title = `${myMove ? "● Your move · " : ""}${snapshot.title} · Passado`;
    fill(connection);
    const round = h("small", {}, snapshot.over ? "Finished" : `Round ${snapshot.round}`);
    fill(heading, h("bdi", {}, snapshot.title), round);
    say.hidden = !(snapshot.seat || isGm);
    for (const part of [board, sceneBar, seats, rulings]) part?.show(snapshot);
    const news = story.show(snapshot.story).slice(-8);
    announce([...news.map((passage) => passage.text), controls.show(snapshot)].join(" "));
    firstSnapshot(id, () => client.keys.remember({ title: snapshot.title }));
    seatsOpened(toInvite, () => tabs.open(toInvite ? "Seats" : "Story"));
    turnChanged(myMove, () => myMove && playTurnSound());
    toolsChanged([mayYield, toInvite, client.keys.seats], () =>
      fill(toolbar, tools(client, mayYield, toInvite && invite)),
    );
  }

  client.sit();
  return screen;
}
