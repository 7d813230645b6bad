"""The kinds of line that a record holds."""

from dataclasses import dataclass
from typing import Final

from passado.core.cards import Card
from passado.core.moves import Move, Seat
from passado.core.state import Ruling

GM: Final = -2  # stands where a seat would


@dataclass(frozen=True)
class ParsedMove:
    """A decision or a deal as it was typed, before the rules have seen it."""

    seat: Seat
    act: int
    target: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class CheckedMove:
    """A decision or a deal that the rules accept."""

    seat: Seat
    move: Move
    real: bool = False  # The seat holds real cards, so even a cut is its decision.


@dataclass(frozen=True)
class Saying:
    seat: Seat
    words: str


@dataclass(frozen=True)
class SomethingElse:
    """A turn that is spent on anything but fighting."""

    seat: Seat
    words: str


@dataclass(frozen=True)
class Yield:
    seat: Seat


@dataclass(frozen=True)
class RulingLine:
    ruling: Ruling
    reason: str = ""
    seat: Seat = GM


Line = CheckedMove | Saying | SomethingElse | Yield | RulingLine
ParsedLine = ParsedMove | Saying | SomethingElse | Yield | RulingLine
