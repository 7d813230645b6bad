"""A network of one hidden layer that turns features into a chance of winning.

Each feature picks one row of weights, and the rows are added. The even units that come out above zero count for
a win and the odd ones against it, so there is no second layer to store.
"""

import zlib
from functools import cache
from math import exp, prod
from pathlib import Path
from typing import Final

from passado.core.moves import Move
from passado.core.state import Secrets
from passado.core.tables import UNITS, Rows, Sums, balance
from passado.games.falkenstein.bots.master.move_features import act_features, kept_features
from passado.games.falkenstein.bots.master.position_features import NETWORKS, Features, Position
from passado.games.falkenstein.rules.state import FightPublic

Weights = memoryview  # by network, row and unit: 16-bit integers, or floats while they are trained

FEATURES: Final = 40
PUBLIC_FEATURES: Final = 24
POINT: Final = 4096  # a weight this large is worth 1 in the log of the odds
GZIP: Final = 16 + zlib.MAX_WBITS
WEIGHTS_FILE: Final = Path(__file__).with_name("falkenstein.gz")

# Each feature has a block of this many rows. The public network sees only the position.
STRIDE: Final = 200
POSITION: Final = 0
ACT: Final = 24 * STRIDE
KEPT: Final = 32 * STRIDE
PUBLIC_POSITION: Final = 34 * STRIDE
UNSEEN: Final = 58 * STRIDE  # a row of zeros, for the cards that the public cannot see
SHAPE: Final = (NETWORKS, UNSEEN + 1, UNITS)


def position_rows(position: Position, start: int) -> Rows:
    """`start` is `POSITION` or `PUBLIC_POSITION`."""
    return (
        rows_of(position.strength, start, 8)
        + rows_of(position.round, start + 8 * STRIDE, 8)
        + rows_of(position.arms, start + 16 * STRIDE, 8)
    )


def move_rows(public: FightPublic, mine: Secrets, position: Position, move: Move) -> Rows:
    kept = rows_of(kept_features(public, mine.hand & ~move.cards), KEPT, 2)  # the four suits share two blocks
    return rows_of(act_features(public, mine, position.foe, move), ACT, 8) + kept


def rows_of(features: Features, start: int, blocks: int) -> Features:
    a, b, c, d, e, f, g, h = features
    return (
        start + a,
        start + b + STRIDE * (1 % blocks),
        start + c + STRIDE * (2 % blocks),
        start + d + STRIDE * (3 % blocks),
        start + e + STRIDE * (4 % blocks),
        start + f + STRIDE * (5 % blocks),
        start + g + STRIDE * (6 % blocks),
        start + h + STRIDE * (7 % blocks),
    )


def evaluate(parts: tuple[Sums, ...]) -> float:
    """The log of the odds of winning. The rows come added up in parts, since a position's serve all its moves."""
    return balance(parts) / POINT


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@cache
def read_weights(path: Path = WEIGHTS_FILE) -> Weights:
    # Told the size, it needs a third of the memory, and a browser's Python never gives any back.
    data = zlib.decompress(path.read_bytes(), wbits=GZIP, bufsize=2 * prod(SHAPE))
    return memoryview(data).cast("h", SHAPE)
