"""Numbers for learning agents."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Final

from passado.core.bits import has

UNIT: Final = 16  # numbers are divided by this, to bring them near the flags' 0 and 1
CARDS: Final = 54


def numbering(kind: type[IntEnum], names: str, otherwise: int = -1) -> tuple[int, ...]:
    """For each member, by its value, its place among `names`.

    What has been learned hangs on these places, so they stay as they are however the enum grows.
    """
    places = {kind[name].value: place for place, name in enumerate(names.split())}
    return tuple(places.get(value, otherwise) for value in range(max(kind) + 1))


def flags(members: int, length: int) -> list[float]:
    return [has(members, member) for member in range(length)]


def one_hot(member: int, length: int) -> list[float]:
    return [member == other for other in range(length)]


def scaled(numbers: Iterable[int]) -> list[float]:
    return [number / UNIT for number in numbers]
