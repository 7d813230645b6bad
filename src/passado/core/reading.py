"""What a bot that reads its foe is given: what its seat has witnessed, and its memory of earlier duels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from passado.core.bits import count, lowest
from passado.core.cards import Cards
from passado.core.errors import PassadoError
from passado.core.events import Event
from passado.core.moves import Move, Seat

MOST_ENTRIES: Final = 100  # in each part of a memory
MOST_COUNTED: Final = 10**15

Key = Annotated[str, Field(max_length=80)]
Count = Annotated[int, Field(ge=0, le=MOST_COUNTED)]
Chance = Annotated[float, Field(ge=0, le=1)]
Evidence = Annotated[float, Field(ge=0, le=100)]


class Sighting(NamedTuple):
    """A move as one seat witnessed it."""

    seat: Seat
    move: Move  # of another seat's cards, it has only those that lie face up
    size: int  # how many cards it had in all
    events: tuple[Event, ...]


Past = Sequence[Sighting]


class Memory(BaseModel):
    """What `rival` knows of one player. Browsers and files keep it, so a key's meaning must never change."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    format: Literal[1] = 1
    wins: Count = 0  # the player's
    losses: Count = 0
    habits: dict[Key, Chance] = Field(default_factory=dict, max_length=MOST_ENTRIES)  # how likely each is
    # For each thing that it might say: how often it held, out of how many, and the evidence against chance.
    tallies: dict[Key, tuple[Count, Count, Evidence]] = Field(default_factory=dict, max_length=MOST_ENTRIES)

    def scored(self, seat: int, winners: Sequence[int]) -> Self:
        field = "wins" if seat in winners else "losses"
        return self.model_copy(update={field: getattr(self, field) + bool(winners)})


def read_memory(fields: Any, how_to_wipe: str) -> Memory:
    try:
        return Memory.model_validate(fields)
    except ValidationError as error:
        is_newer = any(it["loc"] == ("format",) for it in error.errors())
        cause = "is of a format that this release does not know" if is_newer else "is damaged"
        raise PassadoError(f"The rival's memory {cause}. {how_to_wipe}") from None


class Note(NamedTuple):
    habit: str
    counts: str

    def __str__(self) -> str:
        return f"{self.habit}: {self.counts}."


@dataclass(frozen=True, kw_only=True)
class Reader:
    """A game's part of `rival`. An `Any` is the game's public state, or one seat's secrets."""

    fields: frozenset[str]  # options and fighters' fields: it cannot read a set-up that has any other
    can_read: Callable[[Any], bool]
    face_up: Callable[[Move], Cards]
    chances: Callable[[Any, Any, Past, Memory], dict[Move, float]]  # of each move that it might make
    remarks: Callable[[Any, Past, Memory], list[Note]]  # those of its notes that have just paid off
    study: Callable[[Any, Past, Seat, Memory], Memory]  # given the opening, and every move with all its cards
    notes: Callable[[Memory], list[Note]]

    def sightings(self, seat: Seat, move: Move, events: Sequence[Event]) -> tuple[Sighting, Sighting]:
        """A move as the others saw it, and as its own seat did."""
        own, shown = Sighting(seat, move, count(move.cards), tuple(events)), self.face_up(move)
        return Sighting(seat, Move(move.act, move.target, shown, lowest(shown)), own.size, own.events), own
