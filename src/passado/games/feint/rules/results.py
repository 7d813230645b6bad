"""What follows from a clash. The exchange, the words and the bots all read it here."""

from enum import IntEnum
from typing import Final

from passado.games.feint.rules.state import House


class Result(IntEnum):
    HIT = 0
    HIT_AND_SWAP = 1
    HOLD = 2
    SWAP = 3
    RIPOSTE = 4


USUAL_RESULTS: Final = (Result.HIT, Result.SWAP, Result.SWAP, Result.HIT, Result.SWAP, Result.RIPOSTE)


def result_of(house: House, feinted: bool, edge: int) -> int:
    """`edge` is above 0 where the attack is the stronger, and 0 for a tie."""
    return house.results[3 * feinted + (edge <= 0) + (edge < 0)]


def hits_defender(result: int) -> bool:
    return result <= Result.HIT_AND_SWAP


def hits_attacker(result: int) -> bool:
    return result == Result.RIPOSTE


def swaps(result: int) -> bool:
    return result != Result.HIT and result != Result.HOLD
