// The fighters' nameplates: who they are, how they stand, and what they hold.

import { portrait } from "../../stage/stills.js";
import { button, capital, fill, h, openSheet, whenChanged } from "../dom.js";
import { standsLeft } from "./sides.js";

/** The foes at whom a move may be aimed, and the one at whom it is.
 * @typedef {{targets: number[], target: number | null, choose: (seat: number) => void}} Aim */

const LEGEND =
  "Each dot is a card of a fighter's hand. A hit crosses one out, and whoever has none left is out. " +
  "The number on the little card is how many they hold now.";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {SeatView} fighter */
function handSize({ hand_size, full_hand, hits }) {
  const marks = Array.from({ length: full_hand }, (_, n) => h("i", { class: n >= hand_size && "lost" }));
  const label = `${counted(hits, "hit")} taken, hand size ${hand_size} of ${full_hand}`;
  return h(
    "span",
    { class: `hand-size${full_hand > 7 ? " many" : ""}`, role: "img", "aria-label": label },
    marks,
  );
}

/** @param {SeatView} fighter @param {Snapshot} snapshot */
function holding({ cards_held, out, reserve }, { over }) {
  const label = `holds ${counted(cards_held, "card")}`;
  return (
    !(over || out || reserve) && h("span", { class: "held", role: "img", "aria-label": label }, cards_held)
  );
}

/** @param {SeatView} fighter @param {Snapshot} snapshot */
function tags(fighter, { winners, over, initiative, prize, next }) {
  const tag = (/** @type {string} */ text, kind = "") => h("span", { class: `tag ${kind}` }, text);
  const playing = !over && !fighter.out;
  return [
    winners.includes(fighter.seat) && tag("Winner", "gold"),
    initiative === fighter.seat && tag(capital(prize), "gold prize"),
    next === fighter.seat && h("span", { class: "visually-hidden" }, "To move"),
    fighter.out && tag({ yield: "Yielded", flight: "Fled" }[fighter.out] ?? "Out", "red"),
    playing && [
      fighter.reserve && tag("In reserve"),
      fighter.open && tag("Vacant", "absent"),
      fighter.away && tag("Away", "absent"),
      fighter.conditions.map((condition) => tag(condition, "red")),
    ],
  ];
}

/** @param {SeatView} fighter */
function facts({ skill, members, standing, health }) {
  const mob = standing === members ? `mob of ${members}` : `${standing} of ${members} standing`;
  return [skill, members > 1 && mob, health != null && `health ${health}`].filter(Boolean).join(" · ");
}

/** @param {SeatView} fighter @param {Snapshot} snapshot */
function plateParts(fighter, snapshot) {
  return [
    h("span", { class: "face" }, portrait(fighter.look)),
    h(
      "span",
      { class: "who" },
      h("bdi", { class: "name" }, fighter.name),
      h("span", { class: "row" }, handSize(fighter), holding(fighter, snapshot), tags(fighter, snapshot)),
      h("span", { class: "facts" }, facts(fighter)),
    ),
  ];
}

/** @param {SeatView} fighter @param {Snapshot} snapshot */
function plateClass({ seat, out, reserve }, snapshot) {
  const friend = snapshot.fighters[(snapshot.seat ?? 1) - 1].allies.includes(seat);
  const states = { "to-move": snapshot.next === seat, out, reserve, friend, mine: snapshot.seat === seat };
  return ["nameplate", ...Object.entries(states).flatMap(([state, holds]) => (holds ? state : []))].join(" ");
}

/** @param {SeatView} fighter @param {Snapshot} snapshot @param {Child[]} more */
export function nameplate(fighter, snapshot, ...more) {
  return h("div", { class: plateClass(fighter, snapshot) }, plateParts(fighter, snapshot), more);
}

/** All that a small plate has no room for. @param {Snapshot} snapshot */
function openFighters(snapshot) {
  const played = (/** @type {SeatView} */ { seat, team, bot }) =>
    [seat === snapshot.seat && "you", team && `team ${team}`, bot && `computer: ${bot}`].filter(Boolean);
  const plates = snapshot.fighters.map((fighter) =>
    nameplate(fighter, snapshot, h("span", { class: "facts" }, played(fighter).join(" · "))),
  );
  openSheet("The fighters", h("div", { class: "board fighters-sheet" }, plates), h("p", {}, LEGEND));
}

export function makePlates() {
  const element = h("div", { class: "nameplates", role: "group", "aria-label": "The fighters" });
  const changed = whenChanged();
  /** @type {Snapshot | undefined} */
  let shown;
  /** @type {Aim | null} */
  let aiming = null;

  /** @param {SeatView} fighter @param {Snapshot} snapshot */
  function plate(fighter, snapshot) {
    const { seat } = fighter;
    const isTarget = aiming?.targets.includes(seat);
    const act = () => (isTarget ? aiming?.choose(seat) : openFighters(shown ?? snapshot));
    return button(plateParts(fighter, snapshot), act, {
      id: `plate-${seat}`,
      class: plateClass(fighter, snapshot),
      "aria-pressed": isTarget && `${aiming?.target === seat}`,
    });
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    shown = snapshot;
    const { fighters, seat, next, initiative, over } = snapshot;
    const onRight = (/** @type {SeatView} */ fighter) => Number(!standsLeft(snapshot, fighter.seat));
    const inOrder = fighters.toSorted((one, other) => onRight(one) - onRight(other));
    changed([fighters, seat, next, initiative, over, aiming], () => {
      element.dataset.count = `${fighters.length}`;
      fill(
        element,
        inOrder.map((fighter) => plate(fighter, snapshot)),
      );
    });
  }

  /** While there is an aim, a tap on a foe's plate changes it. @param {Aim | null} next */
  function aim(next) {
    aiming = next;
    if (shown) show(shown);
  }

  return { element, show, aim };
}
