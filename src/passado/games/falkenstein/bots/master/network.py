"""A network of one hidden layer that turns features into a chance of winning.

Each feature picks one row of weights, and the rows are added. The even units that come out above zero count for
a win and the odd ones against it, so there is no second layer to store.
"""

import zlib
from functools import cache
from math import exp, prod
from pathlib import Path
from typing import Final, TypeAlias

from passado.core.moves import Move
from passado.core.state import Secrets
from passado.games.falkenstein.bots.master.move_features import act_features, kept_features
from passado.games.falkenstein.bots.master.position_features import NETWORKS, Features, Position
from passado.games.falkenstein.rules.state import FightPublic

Weights: TypeAlias = "memoryview[float]"  # 32-bit, by network, row and unit
Rows = tuple[Features, Features, Features, Features, Features]

FEATURES: Final = 40
PUBLIC_FEATURES: Final = 24
UNITS: Final = 32
POINT: Final = 4096  # a weight this large is worth 1 in the log of the odds
GZIP: Final = 16 + zlib.MAX_WBITS
WEIGHTS_FILE: Final = Path(__file__).with_name("falkenstein.gz")

# Each feature has a block of this many rows. The public network sees only the position.
STRIDE: Final = 200
STRENGTH: Final = 0
ROUND: Final = 8 * STRIDE
ARMS: Final = 16 * STRIDE
ACT: Final = 24 * STRIDE
KEPT: Final = 32 * STRIDE
PUBLIC_STRENGTH: Final = 34 * STRIDE
PUBLIC_ROUND: Final = 42 * STRIDE
PUBLIC_ARMS: Final = 50 * STRIDE
UNSEEN: Final = 58 * STRIDE  # a row of zeros, for the cards that the public cannot see
SHAPE: Final = (NETWORKS, UNSEEN + 1, UNITS)


def move_rows(public: FightPublic, mine: Secrets, position: Position, move: Move) -> Rows:
    return (
        rows_of(position.strength, STRENGTH, 8),
        rows_of(position.round, ROUND, 8),
        rows_of(position.arms, ARMS, 8),
        rows_of(act_features(public, mine, position.foe, move), ACT, 8),
        rows_of(kept_features(public, mine.hand & ~move.cards), KEPT, 2),  # the four suits share two blocks
    )


def public_rows(position: Position) -> Rows:
    unseen = rows_of((0, 0, 0, 0, 0, 0, 0, 0), UNSEEN, 1)
    strength = rows_of(position.strength, PUBLIC_STRENGTH, 8)
    return (
        strength,
        rows_of(position.round, PUBLIC_ROUND, 8),
        rows_of(position.arms, PUBLIC_ARMS, 8),
        unseen,
        unseen,
    )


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


def evaluate(weights: Weights, network: int, rows: Rows) -> float:
    """The log of the odds of winning."""
    a, b, c, d, e = rows
    total = 0
    for unit in range(UNITS):
        seen = add_up(weights, network, a, unit) + add_up(weights, network, b, unit)
        seen += add_up(weights, network, c, unit)
        # Whole numbers may be summed in any order, which lets the compiler do many units at once.
        activation = max(0, int(seen + add_up(weights, network, d, unit) + add_up(weights, network, e, unit)))
        total += -activation if unit & 1 else activation
    return total / POINT


def add_up(weights: Weights, net: int, rows: Features, unit: int) -> float:
    """Written out, because a loop over a tuple is many times slower when compiled."""
    a, b, c, d, e, f, g, h = rows
    front = weights[net, a, unit] + weights[net, b, unit] + weights[net, c, unit] + weights[net, d, unit]
    back = weights[net, e, unit] + weights[net, f, unit] + weights[net, g, unit] + weights[net, h, unit]
    return front + back


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@cache
def read_weights(path: Path = WEIGHTS_FILE) -> Weights:
    # Told the size, it needs a third of the memory, and a browser's Python never gives any back.
    data = zlib.decompress(path.read_bytes(), wbits=GZIP, bufsize=4 * prod(SHAPE))
    return memoryview(data).cast("f", SHAPE)
