"""A card is a number that sorts by rank, then suit: 0 is the two of clubs, and 52 and 53 are the jokers."""

from enum import IntEnum
from typing import Final

Card = int
Cards = int  # one bit a card

NO_CARD: Final = -1
PACK: Final = (1 << 52) - 1
JOKERS: Final = 3 << 52
UNNAMED: Final = 54  # From here up, a number stands for a real card that nobody has named.


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


NO_SUIT: Final = -1


def rank_of(card: Card) -> int:
    """0 for a two, up to 12 for an ace and 13 for a joker."""
    return card >> 2


def value_of(card: Card) -> int:
    """2 to 10, jack 11, queen 12, king 13, ace 14, joker 15."""
    return rank_of(card) + 2


def worth_at_least(value: int) -> Cards:
    """Jokers aside."""
    return PACK & -1 << 4 * min(max(value - 2, 0), 13)


def suit_of(card: Card) -> int:
    """Not for jokers, which have no suit."""
    return card & 3


def all_of(suit: int) -> Cards:
    return 0x1111111111111 << suit


def has_unnamed(cards: Cards) -> bool:
    return cards >> UNNAMED != 0
