// What the viewer's edge of the board offers in a live duel: a hand, a curtain or the ending.

import { cardBack } from "../art/cards.js";
import { button, h, whenChanged } from "../dom.js";
import { ending } from "./ending.js";
import { makeHand } from "./hand.js";
import { nameOf } from "./sides.js";

/** @param {DuelClient} client @param {Snapshot} snapshot @param {number} seat */
function curtain(client, snapshot, seat) {
  return h(
    "div",
    { class: "curtain" },
    h("div", { class: "cards", "aria-hidden": "true" }, cardBack(), cardBack(), cardBack()),
    button(`Show the cards of ${nameOf(snapshot, seat)}`, () => client.sit(seat), { class: "choice" }),
  );
}

/** @param {Snapshot} snapshot */
function promptOf({ prompt, next, seat, fighters }) {
  const awaited = next && next !== seat ? fighters[next - 1] : null;
  if (awaited?.open) return `${prompt} Nobody has taken that seat yet.`;
  return awaited?.away ? `${prompt} They are away from the table.` : prompt;
}

/** @param {DuelClient} client @param {Table} table @param {(ended: Snapshot) => Child} wayOn */
export function makeControls(client, table, wayOn) {
  const changed = whenChanged();
  /** @type {Child} */
  let means;
  /** @type {ReturnType<typeof makeHand> | null} */
  let hand = null;
  let advice = "";

  /** @param {Snapshot} snapshot @param {number | undefined} hiddenSeat */
  function offer(snapshot, hiddenSeat) {
    [hand, advice] = [null, ""];
    table.aim(null);
    if (snapshot.over) return ending(client.keys, snapshot, wayOn(snapshot));
    if (hiddenSeat) return curtain(client, snapshot, hiddenSeat);
    if (!snapshot.seat || snapshot.fighters[snapshot.seat - 1].out) return null;
    hand = makeHand(snapshot, (move) => client.play(move), { aim: table.aim });
    return hand.element;
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const { seat, offers, over, rematch } = snapshot;
    const hiddenSeat = seat ? undefined : client.keys.seats.find((held) => held === snapshot.next);
    changed([seat, snapshot.hand, offers, over, rematch, hiddenSeat], () => {
      means = offer(snapshot, hiddenSeat);
    });
    if (advice) return table.ask(advice, means, "coach");
    const words = hiddenSeat ? `Pass the device to ${nameOf(snapshot, hiddenSeat)}.` : promptOf(snapshot);
    table.ask(words, means, over ? "final" : "");
  }

  /** The last blow is still to be seen, and neither the prompt nor an empty hand must give it away. */
  function hold() {
    if (!hand) return;
    const { rest } = hand;
    hand = null;
    table.ask("", rest());
  }

  async function consult() {
    const asked = hand;
    const { text, move } = await client.hint();
    if (!hand || hand !== asked) return;
    advice = text;
    hand.advise(move);
    table.ask(advice, means, "coach");
  }

  return { show, hold, consult };
}
