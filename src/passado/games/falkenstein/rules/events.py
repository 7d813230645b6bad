"""The events that only the Falkenstein fight has."""

from enum import IntEnum
from typing import NamedTuple

from passado.core.moves import Seat


class Degree(IntEnum):
    PARTIAL = 0
    FULL = 1
    HIGH = 2


class Damaged(NamedTuple):
    """Follows every `Hit` that a blow or a shot deals."""

    seat: Seat
    by: Seat
    degree: int
    with_weapon: bool
    wounds: int
    health: int


class AllPassed(NamedTuple):
    pass
