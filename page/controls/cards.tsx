// Playing cards, drawn on a grid of 100 by 140.

import "./cards.css";

/** Each suit's name, and its outline in a box of 20 by 20 about the origin. */
const SUITS: Record<string, string[]> = {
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

const RANK_NAMES: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };

/** The heights of the pips in each outer column, and in the middle one. */
const PIPS: Record<string, number[][]> = {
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

/** What the court wears: a plumed hat, a tiara, a crown, a fool's cap. */
const HATS: Record<string, string> = {
  J: "M29 61q8-3 10-6l2-9q9-4 18 0l2 8q6 1 11-2-3 9-21 9zM56 46q1-12 16-12-2 10-12 15z",
  Q: "M38 58l-4-13 9 6 7-13 7 13 9-6-4 13zM50 32a3 3 0 1 0 .1 0M33 39a2.5 2.5 0 1 0 .1 0M67 39a2.5 2.5 0 1 0 .1 0",
  K: "M37 58l-3-18 9 8 7-9 7 9 9-8-3 18zM48.5 41v-4h-3v-3h3v-3h3v3h3v3h-3v4z",
  X: "M38 59q-1-11-9-8 6-11 16-1 0-11 5-15 5 4 5 15 10-10 16 1-8-3-9 8zM29 51a3 3 0 1 0 .1 0M71 51a3 3 0 1 0 .1 0M50 30a3 3 0 1 0 .1 0",
};

const HAIR: Record<string, string> = {
  J: "M44 72q3-3 6-1 3-2 6 1-3 1-6 0-3 1-6 0z",
  Q: "M39 58q-8 14-5 26 8-4 7-26zM61 58q8 14 5 26-8-4-7-26zM47 73h6q-3 3-6 0z",
  K: "M39 67q4 5 11 3 7 2 11-3 0 14-11 19-11-5-11-19z",
  X: "M44 71q6 8 12 0-6 3-12 0z",
};

type Face = { rank: string; suit: string };

function faceOf(card: string): Face {
  return card.startsWith("X") ? { rank: "X", suit: "X" } : { rank: card.slice(0, -1), suit: card.slice(-1) };
}

/** A card as the story writes it. */
export function cardText(card: string) {
  const { rank, suit } = faceOf(card);
  return rank === "X" ? "joker" : rank + "♣♦♥♠"["CDHS".indexOf(suit)];
}

export const suitName = (suit: string) => SUITS[suit][0];
export const suitOutline = (suit: string) => SUITS[suit][1];

/** A negative scale turns it upside down. */
export function Pip({
  suit,
  x = 0,
  y = 0,
  scale = 1,
}: {
  suit: string;
  x?: number;
  y?: number;
  scale?: number;
}) {
  return <path d={suitOutline(suit)} transform={`translate(${x} ${y}) scale(${scale})`} />;
}

function Corner({ rank, suit }: Face) {
  if (rank === "X") return <Pip suit={suit} x={15} y={18} />;
  return (
    <>
      <text x={15} y={26} class={rank === "10" ? "narrow" : undefined}>
        {rank}
      </text>
      <Pip suit={suit} x={13} y={38} scale={0.68} />
    </>
  );
}

function Court({ rank, suit }: Face) {
  return (
    <>
      <rect class="frame" x={27} y={26} width={46} height={88} rx={4} />
      <path d="M28 113V98q2-12 15-15h14q13 3 15 15v15z" />
      <path class="gilt" d="M38 84l6-6h12l6 6-6 6-6-4-6 4z" />
      <ellipse class="skin" cx={50} cy={66} rx={11} ry={13} />
      <path d={`${HAIR[rank]}M45.5 63a1.4 1.4 0 1 0 .1 0M54.5 63a1.4 1.4 0 1 0 .1 0`} />
      <path class="gilt" d={HATS[rank]} />
      <g class="badge">
        <Pip suit={suit} x={50} y={101} scale={0.75} />
      </g>
    </>
  );
}

function Middle({ rank, suit }: Face) {
  if (rank in HATS) return <Court rank={rank} suit={suit} />;
  if (rank === "A") return <Pip suit={suit} x={50} y={70} scale={2.4} />;
  const [outer, inner] = PIPS[rank];
  const size = outer.length > 3 ? 0.78 : 0.88;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => <Pip suit={suit} x={x} y={y} scale={y > 70 ? -size : size} />);
  return [column(36, outer), column(50, inner), column(64, outer)];
}

export function cardName(card: string) {
  const { rank, suit } = faceOf(card);
  return rank === "X" ? "joker" : `${RANK_NAMES[rank] ?? rank} of ${suitName(suit)}`;
}

/** A real card that nobody has named. */
export const UNNAMED = "?";

export function Card({ card }: { card: string }) {
  if (card === UNNAMED) return <CardBack />;
  const face = faceOf(card);
  return (
    <svg class={`card suit-${face.suit}`} viewBox="0 0 100 140" role="img" aria-label={cardName(card)}>
      <Corner {...face} />
      <g transform="rotate(180 50 70)">
        <Corner {...face} />
      </g>
      <Middle {...face} />
    </svg>
  );
}

export function CardBack() {
  return <span class="card back" role="img" aria-label="a card face down" />;
}

/** A card that lies face down, as its owner knows it. */
export function OwnFaceDown({ card }: { card: string }) {
  return (
    <span class="own-down">
      <Card card={card} />
      <small>hidden</small>
    </span>
  );
}

/** A card that turns over as it appears. */
export function TurningCard({ card }: { card: string }) {
  return (
    <span class="turning">
      <Card card={card} />
      <span class="card back" />
    </span>
  );
}
