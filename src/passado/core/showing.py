"""All that the rules know of real cards: one that has not been named cannot be compared."""

from typing import NamedTuple

from passado.core.bits import is_single, lowest
from passado.core.cards import Card, Cards, has_unnamed
from passado.core.events import Log, emit
from passado.core.moves import Seat


class Wanted(NamedTuple):
    """The rules have stopped short of a comparison. The same call takes them on, once the card has a name."""

    seat: Seat
    card: Card


def must_show(seat: Seat, cards: Cards, log: Log) -> bool:
    """A pile counts by its size, so only a lone card is wanted. The lab compiles this to False."""
    if not (has_unnamed(cards) and is_single(cards)):
        return False
    emit(log, Wanted(seat, lowest(cards)))
    return True
