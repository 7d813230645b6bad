"""The events that only the feint duel has."""

from typing import NamedTuple

from passado.core.cards import Cards
from passado.core.moves import Seat


class Showed(NamedTuple):
    seat: Seat
    cards: Cards


class Reshuffled(NamedTuple):
    pass
