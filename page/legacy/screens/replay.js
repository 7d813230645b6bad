// Stepping through a finished duel with every card shown, in the same beats as when it was fought.

import { cardFace } from "../art/cards.js";
import { tool } from "../board/bar.js";
import { addressOf } from "../board/ending.js";
import { makeTable } from "../board/table.js";
import { button, fill, h } from "../dom.js";
import { openRules } from "../panels/rules.js";
import { makeStory } from "../panels/story.js";
import { makeTabs } from "../panels/tabs.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

const PLAYING_PAUSE_MS = 700;

/** Who is at the table now is no part of what happened then. @param {SeatView} fighter */
const withoutPlayer = (fighter) => ({ ...fighter, away: false, open: false });

/** @param {Frame} frame */
function openHands({ fighters, hands }) {
  const hand = (/** @type {SeatView} */ { seat, name }) =>
    h(
      "figure",
      { class: "open-hand" },
      h("figcaption", {}, h("bdi", {}, name)),
      h("div", {}, hands[seat - 1].map(cardFace)),
    );
  return fighters.filter(({ reserve }) => !reserve).map(hand);
}

/** @type {ScreenMaker} */
export async function replayScreen([id, ...rest], leaving) {
  const keys = new Keyring("duel", id, rest.includes("watch"));
  const frame = (/** @type {number} */ step) => call("replay", { ...keys.access(), step });
  const first = await frame(0);
  const [table, story] = [makeTable(leaving), makeStory()];
  const tabs = makeTabs({ Story: h("div", { class: "panel story-panel" }, story.element) });
  const slider = h("input", {
    type: "range",
    max: first.steps,
    value: 0,
    "aria-label": "Step",
    oninput: catchUp,
  });
  const hands = h("div", { class: "open-hands", role: "group", "aria-label": "Every hand", tabindex: 0 });
  const back = button("←", () => move(-1), { "aria-label": "Back one move", "data-repeats": true });
  const next = button("Next →", () => move(1), { class: "choice", "data-repeats": true });
  const player = button("Play", () => void setPlaying(!playing));
  const stepper = [hands, h("div", { class: "stepper" }, back, player, slider, next)];
  let [shown, fetching, playing, timer] = [0, false, false, 0];

  /** @param {Frame} snapshot @param {number} step */
  async function show(snapshot, step) {
    const beats = table.show({ ...snapshot, fighters: snapshot.fighters.map(withoutPlayer) });
    story.show(snapshot);
    fill(hands, openHands(snapshot));
    table.title(first.title, `Step ${step} of ${first.steps}`);
    const deed = snapshot.story.findLast(({ move, clash }) => move === step && !clash && !snapshot.over);
    table.ask(deed?.text ?? snapshot.prompt, stepper);
    if (step === first.steps) setPlaying(false);
    await beats;
    clearTimeout(timer);
    if (playing && !leaving.aborted) timer = setTimeout(move, PLAYING_PAUSE_MS, 1);
  }

  /** One request at a time, however fast the slider is dragged. */
  async function catchUp() {
    if (fetching) return;
    fetching = true;
    try {
      while (shown !== slider.valueAsNumber) {
        const step = slider.valueAsNumber;
        const snapshot = await frame(step);
        if (leaving.aborted) return;
        show(snapshot, step);
        if (step > shown + 1) table.catchUp();
        shown = step;
      }
      history.replaceState(history.state, "", `${addressOf("replay", keys)}/${shown}`);
    } finally {
      fetching = false;
    }
  }

  /** @param {number} by */
  function move(by) {
    slider.valueAsNumber += by;
    slider.dispatchEvent(new Event("input"));
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    player.textContent = on ? "Pause" : "Play";
    clearTimeout(timer);
    if (on) move(shown === first.steps ? -shown : 1);
  }

  const onKey = (/** @type {KeyboardEvent} */ { key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && target !== slider) move(by);
  };
  addEventListener("keydown", onKey, { signal: leaving });
  document.title = `${first.title} · Passado`;
  tabs.bar.hidden = true;
  table.tools(
    tool("Back", () => location.assign(addressOf("duel", keys)), { "aria-label": "Back to the table" }),
    tool("Rules", async () => openRules(await call("rules", keys.access()))),
    tool("Story", () => tabs.open("Story")),
  );
  table.element.append(tabs.element);
  slider.valueAsNumber = Number(rest.at(-1)) || 0;
  shown = slider.valueAsNumber;
  show(shown ? await frame(shown) : first, shown);
  return table.element;
}
