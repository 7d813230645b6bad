"""Calls about the memory of `rival`, which a browser keeps. The table only reads it and adds to it."""

from dataclasses import dataclass
from typing import Literal

from passado.calls.bounds import Fields
from passado.calls.command import InDuel, Standalone
from passado.core.reading import Memory, read_memory
from passado.engine.rival import notes_in, studied
from passado.match.locking import unlocked
from passado.match.match import Match
from passado.match.seating import Caller
from passado.match.service import Service


def memory_in(fields: Fields) -> Memory:
    return read_memory(fields, "You can wipe it on the last rung of the feint duel's ladder.")


@dataclass(frozen=True)
class RivalNotes:
    wins: int  # the player's
    losses: int
    notes: list[str]


class ReadNotes(Standalone):
    call: Literal["rival-notes"] = "rival-notes"
    memory: Fields

    def run(self, _: Service) -> RivalNotes:
        memory = memory_in(self.memory)
        return RivalNotes(memory.wins, memory.losses, [*map(str, notes_in(memory))])


class StudyDuel(InDuel):
    """Replies with the memory once it has this duel in it too, which must be over."""

    call: Literal["rival-study"] = "rival-study"
    slow = True
    memory: Fields
    seat: int

    def run(self, caller: Caller[Match]) -> Fields:
        duel = caller.at.finished()
        with unlocked():
            return studied(memory_in(self.memory), duel, self.seat).model_dump(mode="json")
