"""What the rules report as they work. Everyone may hear every event: none names a hidden card."""

from enum import IntEnum
from typing import NamedTuple

from passado.core.cards import Cards
from passado.core.moves import Seat, Seats


class Total(NamedTuple):
    """One fighter's sum in a clash or a test."""

    seat: Seat
    trait: int
    base: int  # what that trait is worth
    cards: Cards
    worth: int  # what the cards add
    bonus: int  # for their suit and rank
    grant: int


def sum_of(total: Total) -> int:
    return total.base + total.worth + total.bonus + total.grant


class Clash(IntEnum):
    TELEGRAPH = 0
    FEINT = 1
    BLOW = 2
    STOP_HIT = 3
    FOLLOW_THROUGH = 4
    GRAPPLE = 5
    ESCAPE = 6
    SHOT = 7


class Decider(IntEnum):
    """What settled a clash."""

    TOTALS = 0
    TIE = 1  # the totals were level, and a rule says who wins then
    SUIT = 2  # the totals were level, and one suit was the better
    JOKERS = 3  # joker met joker


class Cause(IntEnum):
    """Why the initiative changed hands."""

    TEST = 0
    PARRY = 1
    HIT = 2
    MARGIN = 3
    SPADE = 4
    STOP_HIT = 5
    GRAPPLE = 6
    SUCCESSION = 7
    RULE = 8  # for a rule that needs no cause of its own


class Tested(NamedTuple):
    total: Total


class TestTied(NamedTuple):
    contenders: Seats


class TookInitiative(NamedTuple):
    seat: Seat
    cause: int


class Clashed(NamedTuple):
    kind: int
    line: int  # a suit, or NO_SUIT
    attack: Total
    defence: Total
    won: bool  # by the attack
    decider: int
    defender_hits: int  # that the defender takes; a harm table may make more of one
    attacker_hits: int
    turn: Seat  # whose turn it is


class Hit(NamedTuple):
    seat: Seat
    hand_size: int
    fell: bool  # a member of a mob


class GainedEdge(NamedTuple):
    seat: Seat
    edge: int  # on their next clash, and it may be below 0


class Voided(NamedTuple):
    attacker: Seat


class Ruled(NamedTuple):
    """A ruling took effect, or lapsed because of an objection."""

    kind: int
    seat: Seat
    trait: int
    value: int
    objection: int


class WentOut(NamedTuple):
    seat: Seat
    why: int


class Ended(NamedTuple):
    winners: Seats
    why: int


# Each game adds its own. Tell them apart by type: named tuples of different types can compare equal.
Event = tuple[object, ...]
Log = list[Event]


def emit(log: Log, event: Event) -> None:
    """The lab swaps this body for one that only counts."""
    log.append(event)
