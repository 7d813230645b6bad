"""Random picks, for the dealer and for the bots."""

from random import Random

from passado.core.bits import bit, count, nth
from passado.core.cards import NO_CARD, Cards
from passado.core.moves import NOBODY, Deal, Move


def below(rng: Random, limit: int) -> int:
    """The one source of randomness. The lab gives it a compiled body."""
    return rng.randrange(limit)


def any_of(rng: Random, members: int) -> int:
    return nth(members, below(rng, count(members)))


def some_of(rng: Random, cards: Cards, number: int) -> Cards:
    left, size = cards, count(cards)
    while number > 0:
        left ^= bit(nth(left, below(rng, size)))
        size, number = size - 1, number - 1
    return cards ^ left


def deal(rng: Random, due: Deal) -> Move:
    return Move(due.act, NOBODY, due.certain | some_of(rng, due.pool, due.picks), NO_CARD)
