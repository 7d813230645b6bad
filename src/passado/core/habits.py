"""Habits that a player can read: those that a style lays over a bot, and those that a review looks for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from random import Random
from typing import Any, NamedTuple

from passado.core.bits import bit
from passado.core.moves import Move


class Tendency(NamedTuple):
    deed: str  # in the past tense, with no pronoun
    too_often: str  # what comes of doing it more than a master would
    too_seldom: str


@dataclass(frozen=True)
class Habits:
    kinds: type[IntEnum]
    # From one seat's knowledge, a bot's move and a set of habits, as bits: the move that is made instead.
    follow: Callable[[Any, Any, Random, Move, int], Move]
    # From one seat's knowledge and a move: each deed that was open to it, and whether this move is one.
    tendencies: Callable[[Any, Any, Move], dict[Tendency, bool]]

    def named(self, names: Iterable[str]) -> int:
        return sum(bit(self.kinds[name.upper().replace(" ", "_")]) for name in set(names))
