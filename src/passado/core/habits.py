"""What a game offers for styles: habits that a player can read, laid over the move of a bot that ships."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from random import Random
from typing import Any

from passado.core.bits import bit
from passado.core.moves import Move


@dataclass(frozen=True)
class Habits:
    kinds: type[IntEnum]
    # From one seat's knowledge, a bot's move and a set of habits, as bits: the move that is made instead.
    follow: Callable[[Any, Any, Random, Move, int], Move]

    def named(self, names: Iterable[str]) -> int:
        return sum(bit(self.kinds[name.upper().replace(" ", "_")]) for name in set(names))
