"""`rival`, for any game: where it can read its foe, what it says, and how it studies a finished duel."""

from typing import Final

from passado.core.errors import PassadoError
from passado.core.game import Knowledge
from passado.core.moves import Move
from passado.core.reading import Memory, Note, Reader
from passado.core.setup import Setup
from passado.core.state import Public
from passado.engine.duel import Duel
from passado.engine.view import View
from passado.games import GAMES, game_of

UNREAD: Final = "rival cannot read a duel like this one, so it plays as master."
MOST_SAYINGS: Final = 3  # in one duel, a greeting included


def reader_for(setup: Setup, public: Public | None = None) -> Reader | None:
    """None where it cannot read this position, or else the opening."""
    game, given = game_of(setup), setup.as_dict()
    reader, used = game.bots.rival, {name for part in (given["options"], *given["fighters"]) for name in part}
    return (
        reader
        if reader and used <= reader.fields and reader.can_read(public or game.open(setup).public)
        else None
    )


def unread_notice(setup: Setup) -> str | None:
    return None if reader_for(setup) else UNREAD


def can_read(view: View) -> bool:
    return bool(view._knowledge and reader_for(view._setup, view._knowledge.public))


def chances_of(view: View, known: Knowledge, memory: Memory) -> dict[Move, float] | None:
    reader = reader_for(view._setup, known.public)
    return reader.chances(known.public, known.secrets, known.past, memory) if reader else None


def remark_on(view: View, known: Knowledge, memory: Memory) -> str | None:
    reader = reader_for(view._setup, known.public)
    notes = reader.remarks(known.public, known.past, memory) if reader else []
    said = [it.words for it in view.story if it.kind == "says" and it.seat == view.seat] if notes else []
    new = (note for note in notes if not any(words.startswith(f"{note.habit}:") for words in said))
    return next(map(str, new), None) if len(said) < MOST_SAYINGS else None


def studied(memory: Memory, finished: Duel, seat: int) -> Memory:
    """A duel that it cannot read still counts in the score."""
    setup, referee = finished.setup, finished._referee
    if not finished.over:
        raise PassadoError("The duel is not over yet, and until then its cards stay hidden.")
    if not 1 <= seat <= len(setup.fighters):
        raise PassadoError(f"there is no seat {seat}: seats are 1 to {len(setup.fighters)}")
    if reader := reader_for(setup):
        memory = reader.study(referee.game.open(setup).public, referee.past({0, 1}), seat - 1, memory)
    return memory.scored(seat, finished.view().winners)


def notes_in(memory: Memory) -> list[Note]:
    return [note for game in GAMES.values() if game.bots.rival for note in game.bots.rival.notes(memory)]
