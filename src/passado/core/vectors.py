"""Numbers for learning agents."""

from collections.abc import Iterable
from typing import Final

from passado.core.bits import has

UNIT: Final = 16  # numbers are divided by this, to bring them near the flags' 0 and 1
CARDS: Final = 54


def flags(members: int, length: int) -> list[float]:
    return [has(members, member) for member in range(length)]


def one_hot(member: int, length: int) -> list[float]:
    return [member == other for other in range(length)]


def scaled(numbers: Iterable[int]) -> list[float]:
    return [number / UNIT for number in numbers]
