"""The events that only the Falkenstein fight has."""

from enum import IntEnum
from typing import NamedTuple

from passado.core.moves import Seat


class Degree(IntEnum):
    PARTIAL = 0
    FULL = 1
    HIGH = 2


class Means(IntEnum):
    """What a hit is dealt with."""

    HANDS = 0
    WEAPON = 1
    GUN = 2


class Damaged(NamedTuple):
    """A blow or a shot has landed. It follows the `Hit`, unless it is a scratch."""

    seat: Seat
    by: Seat
    degree: int
    means: int
    harm_rank: int
    harm: int  # the injuries, or OUT
    wounds: int
    health: int


class AllPassed(NamedTuple):
    pass
