// The box in which a player adds words to the story.

import { nameOf } from "../board/sides.js";
import { fill, h, lineForm, select, whenChanged } from "../dom.js";

/** @param {DuelClient} client */
export function makeSay(client) {
  const speaker = select([], { "aria-label": "Who speaks" });
  const words = { name: "words", placeholder: "Say something", "aria-label": "Your words" };
  const element = lineForm("Say", words, (said) => client.say(Number(speaker.value) || null, said));
  const [seatsChanged, holderChanged] = [whenChanged(), whenChanged()];
  element.prepend(speaker);

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const { seats, stored } = client.keys;
    element.hidden = !(seats.length || stored.gm);
    speaker.hidden = seats.length < 2;
    const option = (/** @type {number} */ seat) => h("option", { value: seat }, nameOf(snapshot, seat));
    seatsChanged(seats, () => fill(speaker, seats.filter((seat) => snapshot.fighters[seat - 1]).map(option)));
    // Behind the curtain, the device is still with whoever last held it.
    const holder = snapshot.seat;
    holderChanged(holder, () => {
      if (holder && !element.querySelector("input")?.value) speaker.value = `${holder}`;
    });
  }

  return { element, show };
}
