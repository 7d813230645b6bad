// Naming a real card: its rank and its suit, in either order. Where the line gives the suit, the rank is enough.

import "./naming.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, cardName, cardText, Pip, suitName } from "#controls";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = ["D", "H", "C", "S"];
/** So few are shown whole. */
const FEW = 6;

type Props = { offer: Offer; play: (move: string) => Promise<unknown>; children: ComponentChildren };

function FewCards({ offer, play, children }: Props) {
  return (
    <>
      <div class="hand" data-close-set>
        {offer.choices.map(({ cards: [card], move }) => (
          <Button key={card} onClick={() => play(move)}>
            <Card card={card} />
          </Button>
        ))}
      </div>
      <div class="choices">{children}</div>
    </>
  );
}

function AnyCard({ offer: { choices, naming }, play, children }: Props) {
  const [[suit, setSuit], [rank, setRank]] = [useState(naming?.suits[0] ?? ""), useState("")];
  const moves = new Map(choices.map(({ cards: [card], move }) => [card, move]));
  const joker = moves.get("X1") ?? moves.get("X2");
  const allows = (ranks: string[], suits: string[]) =>
    ranks.some((it) => suits.some((of) => moves.has(it + of)));
  const name = (card: string) => play(moves.get(card) ?? "");
  return (
    <>
      <div class="choices suits" data-close-set>
        {SUITS.map((each) => (
          <Button
            class="key"
            data-suit={each}
            aria-label={suitName(each)}
            aria-pressed={each === suit}
            disabled={!allows(rank ? [rank] : RANKS, [each])}
            onClick={() => (rank ? name(rank + each) : setSuit(each))}
          >
            <svg viewBox="-12 -12 24 24" aria-hidden="true">
              <Pip suit={each} />
            </svg>
          </Button>
        ))}
        {children}
      </div>
      <div class="ranks" data-close-set>
        {RANKS.map((each) => (
          <Button
            class="key"
            data-suit={suit}
            aria-label={suit ? cardName(each + suit) : each}
            aria-pressed={each === rank || undefined}
            disabled={!allows([each], suit ? [suit] : SUITS)}
            onClick={() => (suit ? name(each + suit) : setRank(each))}
          >
            {suit ? cardText(each + suit) : each}
          </Button>
        ))}
        <Button class="key joker" disabled={!joker} onClick={() => joker && play(joker)}>
          Joker
        </Button>
      </div>
    </>
  );
}

/** Its children are the other things that can be done. */
export function Naming(props: Props) {
  const Keys = props.offer.choices.length > FEW ? AnyCard : FewCards;
  return (
    <div class="naming" role="group" aria-label={props.offer.naming?.title}>
      <Keys {...props} />
    </div>
  );
}
