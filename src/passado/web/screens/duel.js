// A duel in play, for players, the game master and spectators alike.

import { announce, button, fill, form, h, whenChanged } from "../dom.js";
import { makeSceneBar } from "../scenes/bar.js";
import { troubleSheet } from "../sheets.js";
import { muteButton, ring } from "../table/bell.js";
import { curtainSwitch, makeControls } from "../table/controls.js";
import { makeFelt } from "../table/felt.js";
import { Presence } from "../table/presence.js";
import { makeRulings } from "../table/rulings.js";
import { makeSeats } from "../table/seats.js";
import { makeStory } from "../table/story.js";
import { makeTabs } from "../table/tabs.js";
import { keysTo, remember } from "../wallet.js";

/** @param {Presence} presence */
function sayForm(presence) {
  const words = h("input", {
    maxlength: 500,
    required: true,
    placeholder: "Say something",
    "aria-label": "Your words",
  });
  const say = async () => {
    await presence.say(words.value);
    words.value = "";
  };
  return form({ class: "joined say" }, say, words, h("button", {}, "Say"));
}

/** @param {Presence} presence @param {boolean} mayYield @param {(() => void) | false} invite */
function tools(presence, mayYield, invite) {
  const giveUp = () =>
    confirm("Yield, and lose the duel?") && presence.play(`p${presence.snapshot?.seat} yields`);
  return [
    invite && button("Invite", invite, { class: "primary" }),
    presence.seats.length > 1 && curtainSwitch(presence),
    muteButton(),
    mayYield && button("Yield", giveUp, { class: "quiet danger" }),
  ];
}

/** @type {ScreenMaker} */
export async function duelScreen([id], leaving) {
  const presence = new Presence(id, {
    snapshot: show,
    lost: (why) => fill(line, `${why} Trying again…`),
    shutOut: (why) => fill(screen, troubleSheet(why)),
  });
  const isMaster = Boolean(keysTo(id).gm);
  const controls = makeControls(presence);
  const felt = makeFelt(controls.element);
  const story = makeStory();
  const say = sayForm(presence);
  const seats = makeSeats(id, () => presence.sit());
  const rulings = isMaster ? await makeRulings(presence) : null;
  const tabs = makeTabs({
    Story: h("div", { class: "panel telling" }, story.element, say),
    Seats: seats.element,
    ...(rulings && { Rulings: rulings.element }),
  });
  const sceneBar = makeSceneBar(id, leaving);
  const heading = h("h1", {}, "Joining…");
  const toolbar = h("div", { class: "tools" });
  const line = h("p", { class: "line-down", role: "status" });
  const screen = h(
    "div",
    { class: "duel" },
    h("div", { class: "heading" }, sceneBar.element, heading, toolbar),
    line,
    felt.element,
    tabs.element,
  );
  const [firstSnapshot, toolsChanged, turnChanged, seatsOpened] = Array.from({ length: 4 }, whenChanged);

  function invite() {
    tabs.open("Seats");
    tabs.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const myMove = presence.seats.some((seat) => seat === snapshot.next);
    const toInvite = isMaster && !snapshot.over && snapshot.fighters.some((fighter) => fighter.open);
    const mayYield = !snapshot.over && snapshot.seat !== null && !snapshot.fighters[snapshot.seat - 1].out;
    document.title = `${myMove ? "● Your move · " : ""}${snapshot.title} · Passado`;
    fill(line);
    fill(
      heading,
      h("bdi", {}, snapshot.title),
      h("small", {}, snapshot.over ? "Finished" : `Round ${snapshot.round}`),
    );
    say.hidden = !(snapshot.seat || isMaster);
    for (const part of [felt, sceneBar, seats, rulings]) part?.show(snapshot);
    const news = story.show(snapshot.story).slice(-8);
    announce([...news.map((passage) => passage.text), controls.show(snapshot)].join(" "));
    firstSnapshot(id, () => remember(id, { title: snapshot.title }));
    seatsOpened(toInvite, () => tabs.open(toInvite ? "Seats" : "Story"));
    turnChanged(myMove, () => myMove && ring());
    toolsChanged([mayYield, toInvite, presence.seats], () =>
      fill(toolbar, tools(presence, mayYield, toInvite && invite)),
    );
  }

  if (!leaving.aborted) presence.sit();
  leaving.addEventListener("abort", () => presence.leave());
  return screen;
}
