"""The lore: a network of one hidden layer that turns signs into a chance of winning.

Each sign picks one row of weights, and the rows are added. The even units that come out above zero speak for
a win and the odd ones against it, so there is no second layer to store.
"""

from functools import cache
from math import exp
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray

from passado.core.moves import Move
from passado.core.state import Secrets
from passado.games.falkenstein.bots.master.move_features import deed, reserve
from passado.games.falkenstein.bots.master.position_features import SCHOOLS, Scene, Signs
from passado.games.falkenstein.rules.state import FightPublic

Lore = NDArray[np.float32]  # by school, row and unit
Rows = tuple[Signs, Signs, Signs, Signs]

UNITS: Final = 32
POINT: Final = 4096  # a weight this large is worth 1 in the log of the odds
LORE_FILE: Final = "fight_lore.npz"

# Each sign has a page of rows, and each group of eight signs a chapter. An onlooker sees only the scene.
PAGE: Final = 161
BALANCE: Final = 0
MOMENT: Final = 8 * PAGE
DEED: Final = 16 * PAGE
RESERVE: Final = 24 * PAGE
SEEN_BALANCE: Final = 26 * PAGE
SEEN_MOMENT: Final = 34 * PAGE
UNSEEN: Final = 42 * PAGE  # a row of zeros, for the cards that an onlooker cannot see
SHAPE: Final = (SCHOOLS, UNSEEN + 1, UNITS)


def move_rows(public: FightPublic, mine: Secrets, scene: Scene, move: Move) -> Rows:
    return (
        rows_of(scene.balance, BALANCE, 8),
        rows_of(scene.moment, MOMENT, 8),
        rows_of(deed(public, mine, scene.foe, move), DEED, 8),
        rows_of(reserve(public, mine.hand & ~move.cards), RESERVE, 2),  # the four suits share two pages
    )


def onlooker_rows(scene: Scene) -> Rows:
    unseen = rows_of((0, 0, 0, 0, 0, 0, 0, 0), UNSEEN, 1)
    return rows_of(scene.balance, SEEN_BALANCE, 8), rows_of(scene.moment, SEEN_MOMENT, 8), unseen, unseen


def rows_of(signs: Signs, start: int, pages: int) -> Signs:
    a, b, c, d, e, f, g, h = signs
    return (
        start + a,
        start + b + PAGE * (1 % pages),
        start + c + PAGE * (2 % pages),
        start + d + PAGE * (3 % pages),
        start + e + PAGE * (4 % pages),
        start + f + PAGE * (5 % pages),
        start + g + PAGE * (6 % pages),
        start + h + PAGE * (7 % pages),
    )


def judge(lore: Lore, school: int, rows: Rows) -> float:
    """The log of the odds of winning."""
    a, b, c, d = rows
    total = 0
    for unit in range(lore.shape[2]):
        scene = add_up(lore, school, a, unit) + add_up(lore, school, b, unit)
        # Whole numbers may be summed in any order, which lets the compiler do many units at once.
        voice = max(0, int(scene + add_up(lore, school, c, unit) + add_up(lore, school, d, unit)))
        total += -voice if unit & 1 else voice
    return total / POINT


def add_up(lore: Lore, school: int, rows: Signs, unit: int) -> float:
    """Written out, because a loop over a tuple is many times slower when compiled."""
    a, b, c, d, e, f, g, h = rows
    front = lore[school, a, unit] + lore[school, b, unit] + lore[school, c, unit] + lore[school, d, unit]
    back = lore[school, e, unit] + lore[school, f, unit] + lore[school, g, unit] + lore[school, h, unit]
    total: float = front + back
    return total


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@cache
def read_lore(folder: Path) -> Lore:
    with np.load(folder / LORE_FILE, allow_pickle=False) as file:
        lore: Lore = file["lore"].astype(np.float32)
    return lore


def write_lore(folder: Path, lore: Lore) -> None:
    np.savez_compressed(folder / LORE_FILE, lore=lore.round().astype(np.int16))
