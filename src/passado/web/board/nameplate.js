// A fighter's nameplate: who they are, how they stand, and what they hold.

import { cardFace } from "../art/cards.js";
import { capital, h } from "../dom.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {SeatView} fighter */
function handSize({ hand_size, full_hand, hits }) {
  const marks = Array.from({ length: full_hand }, (_, n) => h("i", { class: n >= hand_size && "lost" }));
  const label = `${counted(hits, "hit")} taken, hand size ${hand_size} of ${full_hand}`;
  return h("span", { class: "hand-size", role: "img", "aria-label": label, title: label }, marks);
}

/** @param {SeatView} fighter @param {Snapshot & Partial<Frame>} snapshot */
function holding({ seat, cards_held }, snapshot) {
  const shown = snapshot.hands?.[seat - 1];
  if (shown) return h("div", { class: "open-hand" }, shown.map(cardFace));
  if (seat === snapshot.seat || snapshot.over) return null;
  const backs = Array.from({ length: Math.min(cards_held, 8) }, () => h("span", { class: "card back" }));
  return h(
    "span",
    { class: "held", role: "img", "aria-label": `holds ${counted(cards_held, "card")}` },
    backs,
    h("b", {}, cards_held),
  );
}

/** @param {SeatView} fighter @param {Snapshot} snapshot */
function tags(fighter, snapshot) {
  const tag = (/** @type {string} */ text, kind = "") => h("span", { class: `tag ${kind}` }, text);
  return [
    snapshot.winners.includes(fighter.seat) && tag("Winner", "gold"),
    !snapshot.over && snapshot.initiative === fighter.seat && tag(capital(snapshot.prize), "gold"),
    snapshot.next === fighter.seat && tag(fighter.seat === snapshot.seat ? "Your move" : "To move", "light"),
    fighter.out && tag({ yield: "Yielded", flight: "Fled" }[fighter.out] ?? "Out", "red"),
    fighter.open && tag("Vacant"),
    fighter.conditions.map((condition) => tag(condition, "red")),
  ];
}

/** @param {SeatView} fighter @param {Snapshot} snapshot */
export function nameplate(fighter, snapshot) {
  const facts = [
    fighter.skill,
    fighter.members > 1 && `mob of ${fighter.members}`,
    fighter.health != null && `health ${fighter.health}`,
    fighter.team && `team ${fighter.team}`,
    fighter.bot && `computer: ${fighter.bot}`,
  ];
  return h(
    "div",
    { class: `nameplate${snapshot.next === fighter.seat ? " to-move" : ""}${fighter.out ? " out" : ""}` },
    h(
      "div",
      { class: "who" },
      h("div", { class: "row" }, h("bdi", { class: "name" }, fighter.name), handSize(fighter)),
      h(
        "div",
        { class: "row" },
        h("span", { class: "facts" }, facts.filter(Boolean).join(" · ")),
        tags(fighter, snapshot),
      ),
    ),
    holding(fighter, snapshot),
  );
}
