// The viewer's edge of the table: the prompt, and then a hand, a curtain or the ending.

import { cardBack } from "../art/cards.js";
import { button, fill, h, whenChanged } from "../dom.js";
import { isOn, toggle } from "../wallet.js";
import { ending } from "./ending.js";
import { nameOf } from "./felt.js";
import { makeHand } from "./hand.js";
import { makeHint } from "./hint.js";

/** @typedef {import("./presence.js").Presence} Presence */

/** @param {Presence} presence @param {Snapshot} snapshot @param {number} seat */
function curtain(presence, snapshot, seat) {
  const lift = () => presence.sit(seat);
  return h(
    "div",
    { class: "curtain" },
    h("div", { class: "cards", "aria-hidden": "true" }, cardBack(), cardBack(), cardBack()),
    button(`Show the cards of ${nameOf(snapshot, seat)}`, lift, { class: "choice" }),
  );
}

/** @param {Presence} presence */
export function curtainSwitch(presence) {
  const onchange = () => {
    toggle("no-curtain");
    presence.sit();
  };
  const box = h("input", { type: "checkbox", checked: !isOn("no-curtain"), onchange });
  return h("label", { class: "check" }, box, "Curtain");
}

/** @param {Presence} presence */
export function makeControls(presence) {
  const prompt = h("p", { class: "prompt", tabindex: -1 });
  const waiting = h("ul", { class: "waiting" });
  const body = h("div");
  const element = h("div", { class: "controls" }, waiting, prompt, body);
  const changed = whenChanged();

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const behindCurtain = !snapshot.seat && presence.seats.find((seat) => seat === snapshot.next);
    prompt.textContent = behindCurtain
      ? `Pass the device to ${nameOf(snapshot, behindCurtain)}.`
      : snapshot.prompt;
    prompt.classList.toggle("final", snapshot.over);
    fill(
      waiting,
      snapshot.waiting.map((ruling) => h("li", {}, `Next round: ${ruling}`)),
    );
    changed(
      [
        snapshot.seat,
        snapshot.hand,
        snapshot.choices,
        snapshot.over,
        snapshot.rematch,
        snapshot.hints,
        behindCurtain,
      ],
      () => {
        // The button that was pressed is about to go, and the keyboard should not fall back to the page's top.
        if (body.contains(document.activeElement)) prompt.focus({ preventScroll: true });
        if (snapshot.over) fill(body, ending(presence.id, snapshot));
        else if (behindCurtain) fill(body, curtain(presence, snapshot, behindCurtain));
        else {
          const hint = snapshot.hints && snapshot.choices.length > 1 && makeHint(presence);
          fill(body, snapshot.seat && makeHand(snapshot, (move) => presence.play(move)), hint);
        }
      },
    );
    return prompt.textContent;
  }

  return { element, show };
}
