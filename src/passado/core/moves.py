"""What a move is, and how the rules say which moves they allow."""

from enum import IntEnum
from typing import Final, NamedTuple

from passado.core.bits import count, has, is_single
from passado.core.cards import NO_CARD, Card, Cards

Seat = int
Seats = int  # one bit a seat
Acts = int  # one bit an act

NOBODY: Final = -1


class Act(IntEnum):
    # The three lines of attack come first, so that each has the number of its suit.
    LOWER = 0
    UPPER = 1
    MIDDLE = 2
    DEFEND = 3
    STOP_HIT = 4
    BID = 5
    GRAPPLE = 6
    RESIST = 7
    SHOOT = 8
    DODGE = 9
    RECOVER = 10
    PASS = 11
    # The feint duel's own.
    ATTACK = 12
    PARRY = 13
    PRESS = 14
    FEINT = 15
    # What a joker can do.
    NOTHING = 16
    DISARM = 17
    SEIZE = 18
    KNOCK_DOWN = 19
    KNOCK_BACK = 20
    RUN = 21
    REPOSITION = 22
    SHOW = 23  # a real card is turned up
    # Chance.
    CUT = 24
    DRAW = 25
    DISCARD = 26


class Move(NamedTuple):
    """One line of a record, made by the seat whose move it is."""

    act: int
    target: Seat = NOBODY
    cards: Cards = 0
    first: Card = NO_CARD  # which of the cards is the telegraph, or the primary parry


class Terms(NamedTuple):
    """The ways to make one act, described and not listed: a mob's hand has thousands of subsets."""

    targets: Seats  # whom it may be aimed at; none for an act that is not aimed
    alone: Cards  # it takes any one of these cards,
    together: Cards  # or from `fewest` to `most` of these
    fewest: int
    most: int
    ordered: bool  # whether it matters which is laid first


class Deal(NamedTuple):
    """A move that chance owes: all the `certain` cards, and `picks` more out of the `pool`."""

    act: int
    certain: Cards
    pool: Cards
    picks: int


def exactly(number: int, cards: Cards, targets: Seats) -> Terms:
    """Terms for that many of the cards, or for all of them where there are fewer."""
    number = min(number, count(cards))
    return Terms(targets, 0, cards, number, number, False)


def fits_target(terms: Terms, target: Seat) -> bool:
    return terms.targets == 0 if target == NOBODY else has(terms.targets, target)


def fits_cards(terms: Terms, cards: Cards) -> bool:
    if is_single(cards) and cards & terms.alone:
        return True
    return cards & ~terms.together == 0 and terms.fewest <= count(cards) <= terms.most


def fits_deal(deal: Deal, cards: Cards) -> bool:
    picked = cards & ~deal.certain
    return cards & deal.certain == deal.certain and picked & ~deal.pool == 0 and count(picked) == deal.picks
