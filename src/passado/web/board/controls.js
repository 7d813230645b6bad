// The viewer's edge of the board: the prompt, and then a hand, a curtain or the ending.

import { cardBack } from "../art/cards.js";
import { button, fill, h, whenChanged } from "../dom.js";
import { isOn, toggle } from "../storage.js";
import { nameOf } from "./board.js";
import { ending } from "./ending.js";
import { makeHand } from "./hand.js";
import { makeHint } from "./hint.js";

/** @param {DuelClient} client @param {Snapshot} snapshot @param {number} seat */
function curtain(client, snapshot, seat) {
  const lift = () => client.sit(seat);
  return h(
    "div",
    { class: "curtain" },
    h("div", { class: "cards", "aria-hidden": "true" }, cardBack(), cardBack(), cardBack()),
    button(`Show the cards of ${nameOf(snapshot, seat)}`, lift, { class: "choice" }),
  );
}

/** @param {DuelClient} client */
export function curtainSwitch(client) {
  const onchange = () => {
    toggle("no-curtain");
    client.sit();
  };
  const box = h("input", { type: "checkbox", checked: !isOn("no-curtain"), onchange });
  return h("label", { class: "check" }, box, "Curtain");
}

/** @param {DuelClient} client */
export function makeControls(client) {
  const prompt = h("p", { class: "prompt", tabindex: -1 });
  const waiting = h("ul", { class: "waiting" });
  const body = h("div");
  const element = h("div", { class: "controls" }, waiting, prompt, body);
  const changed = whenChanged();

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const behindCurtain = !snapshot.seat && client.keys.seats.find((seat) => seat === snapshot.next);
    prompt.textContent = behindCurtain
      ? `Pass the device to ${nameOf(snapshot, behindCurtain)}.`
      : snapshot.prompt;
    prompt.classList.toggle("final", snapshot.over);
    const rulings = snapshot.waiting.map((ruling) => h("li", {}, `Next round: ${ruling}`));
    fill(waiting, rulings);
    const { seat, hand, offers, over, rematch, hints } = snapshot;
    changed([seat, hand, offers, over, rematch, hints, behindCurtain], () => {
      // The button that was pressed is about to go, and the keyboard should not fall back to the page's top.
      if (body.contains(document.activeElement)) prompt.focus({ preventScroll: true });
      if (over) return fill(body, ending(client.keys, snapshot));
      if (behindCurtain) return fill(body, curtain(client, snapshot, behindCurtain));
      const manyMoves = offers.length > 1 || offers.some(({ choices, pile }) => pile || choices.length > 1);
      fill(
        body,
        seat && makeHand(snapshot, (move) => client.play(move)),
        hints && manyMoves && makeHint(client),
      );
    });
    return prompt.textContent;
  }

  return { element, show };
}
