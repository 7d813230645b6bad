"""What follows from a clash. The exchange, the words and the bots all read it here.

A result is an outcome's four parts packed into one integer, which compiled code reads quickly.
"""

from typing import Final

from passado.games.feint.rules.state import FeintHouse

MOST_HITS: Final = 3


def packed(defender: int = 0, attacker: int = 0, swap: int = False, edge: int = 0) -> int:
    return defender | attacker << 2 | swap << 4 | edge << 5


def hits_defender(result: int) -> int:
    return result & MOST_HITS


def hits_attacker(result: int) -> int:
    return result >> 2 & MOST_HITS


def swaps(result: int) -> bool:
    return result & 16 != 0


def edge_of(result: int) -> int:
    """It goes to the defender where the roles swap, and else to the attacker."""
    return result >> 5


def unpacked(result: int) -> dict[str, int]:
    hits = {"defender": hits_defender(result), "attacker": hits_attacker(result)}
    return hits | {"swap": swaps(result), "edge": edge_of(result)}


HIT: Final = packed(defender=1)
SWAP: Final = packed(swap=True)
RIPOSTE: Final = packed(attacker=1, swap=True)
# Solved variants and PettingZoo know these by their places.
NAMED: Final = {"hit": HIT, "hit-and-swap": HIT | SWAP, "hold": packed(), "swap": SWAP, "riposte": RIPOSTE}
USUAL_RESULTS: Final = (HIT, SWAP, SWAP, HIT, SWAP, RIPOSTE)


def result_of(house: FeintHouse, feinted: bool, margin: int) -> int:
    """`margin` is above 0 where the attack is the stronger, and 0 for a tie."""
    return house.results[3 * feinted + (margin <= 0) + (margin < 0)]
