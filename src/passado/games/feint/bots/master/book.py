"""What `master` has learned of the default feint duel, and how it is stored.

The book knows a hand by its ranks, weakest first, and a card by its place in that order. Every hand has a
row of attacks and a row of parries against each size of the foe's hand. They hold chances in sixteenths:

- attacks: of each place for the telegraph with each place for the feint, then of feinting with that pair;
- parries: against each rank of telegraph, of each place for the counter, first with the telegraph held
  off and then with it let through.
"""

from enum import IntEnum
from functools import cache
from math import comb
from pathlib import Path
from typing import Any, Final, NamedTuple
from zipfile import ZipFile

Weights = memoryview  # of bytes: all the rows of attacks, then all the rows of parries

BOOK: Final = Path(__file__).with_name("feint.zip")
RANKS: Final = 13
PLACES: Final = 5  # the largest hand in the book
HANDS: Final = comb(PLACES + RANKS, PLACES)
CERTAIN: Final = 16

PAIRS: Final = PLACES * PLACES  # the ways to lay an attack
GUARDS: Final = 2 * PLACES  # the ways to meet one telegraph
PARRIES: Final = HANDS * PLACES * 2 * PAIRS  # where they begin

# A hand's number is the sum of `STEPS[place * RANKS + rank]`. These count through all hands, the smaller first.
STEPS: Final = tuple(
    comb(place + RANKS - 1, place) + comb(place + rank, place + 1)
    for place in range(PLACES)
    for rank in range(RANKS)
)


class Ending(IntEnum):
    """How an exchange ends."""

    LANDED = 0
    PARRIED = 1
    PUNISHED = 2  # a feint was beaten


class Strategy(IntEnum):
    """The book has three sets of attacks, which share one set of parries."""

    EXACT = 0  # for the duel that was solved
    CAUTIOUS = 1  # for other duels, where a misjudged feint costs a hit and a misjudged press does not
    DIRECT = 2  # for a melee, first blood or unequal skill, where a good card is best used at once


class Statistics(NamedTuple):
    """For the coach. Nested lists, first by the attacker's and the defender's number of cards, less one."""

    outcomes: Any  # how often a round has each `Ending`
    thrusts: Any  # [telegraph][feinted][rank]: the attacker's card that gets compared
    answers: Any  # [telegraph][feinted][rank]: the defender's
    keeps: Any  # [defending][ending][hand number]: what kept cards add to the log-odds of winning


@cache
def read_weights(strategy: Strategy, path: Path = BOOK) -> Weights:
    with ZipFile(path) as book:
        return memoryview(book.read(strategy.name) + book.read("parries"))


@cache
def statistics(path: Path = BOOK) -> Statistics:
    kept_hands = comb(PLACES - 2 + RANKS, RANKS)
    shapes = (len(Ending),), (RANKS, 2, RANKS), (RANKS, 2, RANKS), (2, len(Ending), kept_hands)
    with ZipFile(path) as book:
        tables = zip((memoryview(book.read(name)) for name in Statistics._fields), shapes, strict=True)
        return Statistics(*(table.cast("f", (PLACES, PLACES, *shape)).tolist() for table, shape in tables))
