// Playing cards, drawn on a grid of 100 by 140.

import { h, svg } from "../dom.js";

/** Each suit's name, and its outline in a box of 20 by 20 about the origin. @type {Record<string, string[]>} */
const SUITS = {
  C: [
    "clubs",
    "M0-10a4.6 4.6 0 0 1 3.6 7.5 4.7 4.7 0 1 1-2.6 6.7Q1.3 8 4 10h-8q2.7-2 3-5.8a4.7 4.7 0 1 1-2.6-6.7A4.6 4.6 0 0 1 0-10z",
  ],
  D: ["diamonds", "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z"],
  H: ["hearts", "M0 10C-3 5-9.5 1-9.5-4.3-9.5-10.5-1.5-11 0-5 1.5-11 9.5-10.5 9.5-4.3 9.5 1 3 5 0 10z"],
  S: [
    "spades",
    "M0-10.5C3-6 9-2.5 9 2.2 9 7 2.8 7.5.9 4 1.2 7.5 2 8.5 4 10h-8c2-1.5 2.8-2.5 3.1-6C-2.8 7.5-9 7-9 2.2-9-2.5-3-6 0-10.5z",
  ],
  X: ["", "M0-10 2.6-3.4 9.7-3 4.2 1.5 6 8.4 0 4.5-6 8.4-4.2 1.5-9.7-3-2.6-3.4z"],
};

/** @type {Record<string, string>} */
const RANK_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** The heights of the pips in each outer column, and in the middle one. @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [42, 98]],
  3: [[], [38, 70, 102]],
  4: [[44, 96], []],
  5: [[44, 96], [70]],
  6: [[42, 70, 98], []],
  7: [[42, 70, 98], [56]],
  8: [
    [42, 70, 98],
    [56, 84],
  ],
  9: [[37, 59, 81, 103], [70]],
  10: [
    [37, 59, 81, 103],
    [48, 92],
  ],
};

/** What the court wears: a plumed hat, a tiara, a crown, a fool's cap. @type {Record<string, string>} */
const HATS = {
  J: "M29 61q8-3 10-6l2-9q9-4 18 0l2 8q6 1 11-2-3 9-21 9zM56 46q1-12 16-12-2 10-12 15z",
  Q: "M38 58l-4-13 9 6 7-13 7 13 9-6-4 13zM50 32a3 3 0 1 0 .1 0M33 39a2.5 2.5 0 1 0 .1 0M67 39a2.5 2.5 0 1 0 .1 0",
  K: "M37 58l-3-18 9 8 7-9 7 9 9-8-3 18zM48.5 41v-4h-3v-3h3v-3h3v3h3v3h-3v4z",
  X: "M38 59q-1-11-9-8 6-11 16-1 0-11 5-15 5 4 5 15 10-10 16 1-8-3-9 8zM29 51a3 3 0 1 0 .1 0M71 51a3 3 0 1 0 .1 0M50 30a3 3 0 1 0 .1 0",
};

/** @type {Record<string, string>} */
const HAIR = {
  J: "M44 72q3-3 6-1 3-2 6 1-3 1-6 0-3 1-6 0z",
  Q: "M39 58q-8 14-5 26 8-4 7-26zM61 58q8 14 5 26-8-4-7-26zM47 73h6q-3 3-6 0z",
  K: "M39 67q4 5 11 3 7 2 11-3 0 14-11 19-11-5-11-19z",
  X: "M44 71q6 8 12 0-6 3-12 0z",
};

/** @param {string} card */
function rankAndSuit(card) {
  return card.startsWith("X") ? ["X", "X"] : [card.slice(0, -1), card.slice(-1)];
}

/** @param {string} card */
function cardName(card) {
  const [rank, suit] = rankAndSuit(card);
  return rank === "X" ? "joker" : `${RANK_NAMES[rank] ?? rank} of ${SUITS[suit][0]}`;
}

/** A card as the story writes it. @param {string} card */
export function cardText(card) {
  const [rank, suit] = rankAndSuit(card);
  return rank === "X" ? "joker" : rank + "♣♦♥♠"["CDHS".indexOf(suit)];
}

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
export function pip(suit, x, y, scale, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${upsideDown ? -scale : scale})`;
  return svg("path", { d: SUITS[suit][1], transform });
}

/** @param {string} rank @param {string} suit */
function corner(rank, suit, transform = "") {
  const index = svg("text", { x: 15, y: 26, class: rank === "10" && "narrow" }, rank);
  const marks = rank === "X" ? pip(suit, 15, 18, 1) : [index, pip(suit, 13, 38, 0.68)];
  return svg("g", { transform: transform || null }, marks);
}

/** @param {string} rank @param {string} suit */
function portrait(rank, suit) {
  return [
    svg("rect", { class: "frame", x: 27, y: 26, width: 46, height: 88, rx: 4 }),
    svg("path", { d: "M28 113V98q2-12 15-15h14q13 3 15 15v15z" }),
    svg("path", { class: "gilt", d: "M38 84l6-6h12l6 6-6 6-6-4-6 4z" }),
    svg("ellipse", { class: "skin", cx: 50, cy: 66, rx: 11, ry: 13 }),
    svg("path", { d: `${HAIR[rank]}M45.5 63a1.4 1.4 0 1 0 .1 0M54.5 63a1.4 1.4 0 1 0 .1 0` }),
    svg("path", { class: "gilt", d: HATS[rank] }),
    svg("g", { class: "badge" }, pip(suit, 50, 101, 0.75)),
  ];
}

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
  if (rank in HATS) return portrait(rank, suit);
  if (rank === "A") return pip(suit, 50, 70, 2.4);
  const [outer, inner] = PIPS[rank];
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((y) => pip(suit, x, y, outer.length > 3 ? 0.78 : 0.88, y > 70));
  return [column(36, outer), column(50, inner), column(64, outer)];
}

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = rankAndSuit(card);
  return svg(
    "svg",
    { class: `card suit-${suit}`, viewBox: "0 0 100 140", role: "img", "aria-label": cardName(card) },
    corner(rank, suit),
    corner(rank, suit, "rotate(180 50 70)"),
    middle(rank, suit),
  );
}

export function cardBack() {
  return h("span", { class: "card back", role: "img", "aria-label": "a card face down" });
}

/** A card that lies face down, as its owner knows it. @param {string} card */
export function ownFaceDown(card) {
  return h("span", { class: "own-down" }, cardFace(card), h("small", {}, "hidden"));
}

/** A card that turns over as it appears. @param {string} card */
export function turning(card) {
  return h("span", { class: "turning" }, cardFace(card), h("span", { class: "card back" }));
}
