"""The kinds of line that a record holds."""

from dataclasses import dataclass
from typing import Final

from passado.rules.cards import Card
from passado.rules.moves import Move, Seat
from passado.rules.table import Ruling

GM: Final = -2  # stands where a seat would


@dataclass(frozen=True)
class Play:
    """A decision or a deal as it was typed, before the rules have seen it."""

    seat: Seat
    act: int
    target: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Played:
    """A decision or a deal that the rules accept."""

    seat: Seat
    move: Move


@dataclass(frozen=True)
class Saying:
    seat: Seat
    words: str


@dataclass(frozen=True)
class Yield:
    seat: Seat


@dataclass(frozen=True)
class Pronouncement:
    ruling: Ruling
    reason: str = ""
    seat: Seat = GM


Line = Played | Saying | Yield | Pronouncement
Typed = Play | Saying | Yield | Pronouncement
