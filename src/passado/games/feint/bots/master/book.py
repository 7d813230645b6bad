"""What `master` has learned of the feint duel, and where in its book each thing is written.

The book is that of the default duel. It knows a hand by its ranks, weakest first, and a card by its place
in that order. Every hand has one row against each size of the foe's hand, and a row holds chances in
sixteenths:

- `ATTACKS`: of each place for the telegraph with each place for the feint;
- `FEINTS`: of feinting, having laid that pair;
- `PARRIES`: against each rank of telegraph, of each place for the counter, first with the telegraph held
  off and then with it let through.
"""

from enum import IntEnum
from functools import cache
from math import comb
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

Lore = NDArray[np.uint8]
Reals = NDArray[np.float32]

BOOK: Final = "feint.npz"
RANKS: Final = 13
PLACES: Final = 5  # the largest hand in the book
CERTAIN: Final = 16

ATTACKS: Final = 0
FEINTS: Final = PLACES * PLACES
PARRIES: Final = 2 * FEINTS
GUARDS: Final = 2 * PLACES  # the ways to meet one telegraph
ROW: Final = PARRIES + RANKS * GUARDS


class Ending(IntEnum):
    """How an exchange ends."""

    LANDED = 0
    PARRIED = 1
    PUNISHED = 2  # a feint was beaten


class Manner(IntEnum):
    """The book has three ways of attacking."""

    EXACT = 0  # for the duel that was solved
    WARY = 1  # for other duels, where a misjudged feint costs a hit and a misjudged press does not
    PLAIN = 2  # for a melee, first blood or unequal skill, where a good card is best used at once


class Notes(NamedTuple):
    """For the coach. Each is indexed first by the attacker's and the defender's number of cards, less one."""

    outcomes: Reals  # how often a round has each `Ending`
    thrusts: Reals  # [telegraph, feinted, rank]: the attacker's card that gets compared
    answers: Reals  # [telegraph, feinted, rank]: the defender's
    keeps: Reals  # [defending, ending, hand number]: what kept cards add to the log-odds of winning


# A hand's number is the sum of `STEPS[place, rank]`. These count through all hands, the smaller first.
STEPS: Final = np.array(
    [
        [comb(place + RANKS - 1, place) + comb(place + rank, place + 1) for rank in range(RANKS)]
        for place in range(PLACES)
    ]
)
HANDS: Final = comb(PLACES + RANKS, PLACES)


def row_at(hand: int, foe_cards: int) -> int:
    return (hand * PLACES + foe_cards - 1) * ROW


@cache
def lore_in(manner: Manner) -> Lore:
    """All the rows, end to end. The manners share their parries."""
    with np.load(Path(__file__).with_name(BOOK)) as book:
        return np.hstack([book[manner.name], book["parries"]]).ravel()


@cache
def notes() -> Notes:
    with np.load(Path(__file__).with_name(BOOK)) as book:
        return Notes(*(book[name] for name in Notes._fields))
