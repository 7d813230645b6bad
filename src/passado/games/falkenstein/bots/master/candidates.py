"""The cards that master considers for an act: a few candidates, however large the hand.

Each lone card is a candidate. Of the piles of one size it tries two: the lowest cards, and the lowest that are not
spades. The candidates are numbered, because compiled code cannot afford a list.
"""

from typing import Final

from passado.core.bits import bit, count, each, nth
from passado.core.cards import NO_CARD, Cards, Suit, all_of
from passado.core.moves import NOBODY, Act, Move, Terms
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.state import FightPublic

REPEATED: Final = -1


def takes_piles(act: int) -> bool:
    return act <= Act.MIDDLE or act == Act.DEFEND


def count_candidates(act: int, terms: Terms) -> int:
    if not takes_piles(act):
        return count(terms.together) if terms.most else 1
    return count(terms.alone) + 2 * (terms.most - terms.fewest + 1)


def candidate(act: int, terms: Terms, number: int) -> Cards:
    """The cards of one candidate, or `REPEATED` where it would repeat another."""
    if not takes_piles(act):
        return bit(nth(terms.together, number)) if terms.most else 0
    if number < count(terms.alone):
        return bit(nth(terms.alone, number))
    number -= count(terms.alone)
    size = terms.fewest + number // 2
    pile, plain = lowest_of(terms.together, size), terms.together & ~all_of(Suit.SPADES)
    if number % 2 == 0:
        # A spade by itself counts its value, so it is no pile of one.
        return REPEATED if size == 1 and pile & terms.alone else pile
    return lowest_of(plain, size) if pile & ~plain and size <= count(plain) else REPEATED


def lowest_of(cards: Cards, number: int) -> Cards:
    left = cards
    for _ in range(number):
        left &= left - 1
    return cards ^ left


def moves_of(public: FightPublic, hand: Cards) -> list[Move]:
    """Every candidate of every legal act, at every target. For Python only."""
    moves = []
    for act in each(legal.acts(public, hand)):
        terms = legal.terms(public, hand, act)
        candidates = [candidate(act, terms, number) for number in range(count_candidates(act, terms))]
        for target in each(terms.targets) or [NOBODY]:
            moves += [Move(act, target, cards, NO_CARD) for cards in candidates if cards != REPEATED]
    return moves
