"""What `master` has learned of one variant of the feint duel, and how that is laid out in bytes.

A book knows a card by its grade: its rank, once the ranks that fare alike are merged and all are put in order.
It knows a hand by its grades, weakest first, and two cards to lay by their places in that order. Each side of
the duel has a table in three parts. A part has a row for every size of the foe's hand with every hand of one's own,
in that order, because like rows then stand together and compress well. Chances are in sixteenths.

1. The chance of attacking with each pair of places.
2. The chance of then feinting with it.
3. For each grade of telegraph in turn: a pair to parry with, a second pair, and the chance of the second.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from math import comb
from typing import Any, Final, NamedTuple

from passado.core.state import MOST_SEATS

Weights = memoryview  # of bytes: a heading for each seat, then the tables

RANKS: Final = 13
PLACES: Final = 5  # the largest hand in a book
HANDS: Final = comb(PLACES + RANKS, PLACES)
KEPT_HANDS: Final = comb(PLACES - 2 + RANKS, RANKS)
CERTAIN: Final = 16

PAIRS: Final = PLACES * PLACES  # the ways to lay two cards
GUARD: Final = 3  # the bytes that answer one telegraph
ROWS: Final = PLACES * HANDS
PARRIES: Final = 2 * ROWS * PAIRS  # where they begin in a table
TABLE: Final = PARRIES + RANKS * ROWS * GUARD

# A seat's heading holds its `Method`, the number of its table, and the grade of each rank.
METHOD, SIDE, GRADES = range(3)
HEADING: Final = GRADES + RANKS
TABLES: Final = MOST_SEATS * HEADING  # where they begin

# How a clash can go: whether it is a feint, and the sign of the attack's edge.
CASES: Final = tuple((feinted, edge) for feinted in (False, True) for edge in (1, 0, -1))

# A hand's number is the sum of `STEPS[place * RANKS + grade]`. These count through all hands, the smaller first.
STEPS: Final = tuple(
    comb(place + RANKS - 1, place) + comb(place + grade, place + 1)
    for place in range(PLACES)
    for grade in range(RANKS)
)
LOG_ODDS_STEP: Final = 1 / 40


class Method(IntEnum):
    """How a seat uses its table."""

    SOLVED = 0  # it was solved for this duel
    ADAPTED = 1  # it was solved for plain cards, and each card stands for the rank that would do as well
    IMPROVISED = 2  # not at all, as it was solved for outcomes that are too unlike these


class Statistics(NamedTuple):
    """For the coach. Each goes first by the attacking side, then by its cards and the defender's, less one."""

    cases: Any  # how often a round ends in each of the `CASES`
    thrusts: Any  # [telegraph][feinted][grade]: how often the attacker's card that gets compared is this one
    answers: Any  # the same for the defender's
    keeps: Any  # [defending][case][hand number]: what kept cards add to the log-odds of winning, in steps


SHAPES: Final = Statistics((len(CASES),), (RANKS, 2, RANKS), (RANKS, 2, RANKS), (2, len(CASES), KEPT_HANDS))
TYPES: Final = Statistics("f", "B", "B", "b")


@dataclass(frozen=True, eq=False)
class Book:
    tables: bytes  # one for each side, or one for both where they are alike
    counts: Statistics  # as bytes

    @property
    def sides(self) -> int:
        return len(self.tables) // TABLE

    @cached_property
    def statistics(self) -> Statistics:
        """As nested lists."""
        parts, rounds = zip(self.counts, TYPES, SHAPES, strict=True), (self.sides, PLACES, PLACES)
        return Statistics(
            *(memoryview(part).cast(kind, rounds + shape).tolist() for part, kind, shape in parts)
        )


def heading(method: Method, side: int = 0, grades: Iterable[int] = range(RANKS)) -> bytes:
    return bytes([method, side, *grades])


def weights_of(headings: list[bytes], tables: bytes) -> Weights:
    """The last heading also serves the seats after it."""
    return memoryview(b"".join([*headings, headings[-1] * (MOST_SEATS - len(headings)), tables]))
