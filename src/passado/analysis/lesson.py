"""The lessons: for each game, a duel with scripted deals that waits for the right move at each step."""

from dataclasses import dataclass, field
from functools import cache
from typing import Final

from passado.core.game import Game
from passado.core.setup import Setup
from passado.engine.duel import Duel
from passado.engine.styles import data_of
from passado.engine.view import View
from passado.formats.setup import read_setup

PUPIL: Final = 1


@dataclass(frozen=True, kw_only=True)
class Step:
    before: list[str] = field(default_factory=list)
    say: str
    move: str
    again: str
    slips: dict[str, str] = field(default_factory=dict)  # by how the wrong move begins


@dataclass(frozen=True)
class Lesson:
    """Steps count from 0. The one after the last is the finished duel."""

    setup: Setup
    steps: list[Step]
    farewell: str
    last_moves: list[str]

    def record(self, step: int) -> list[str]:
        done = [line for it in self.steps[:step] for line in (*it.before, it.move)]
        return done + (self.steps[step].before if step < len(self.steps) else self.last_moves)

    def duel(self, step: int) -> Duel:
        return Duel(self.setup, self.record(step))

    def view(self, step: int) -> View:
        return self.duel(step).view(PUPIL)

    def cards(self, step: int) -> tuple[str, ...]:
        """Those of the move that is waited for."""
        return next(it.cards for it in self.view(step).choices if it.move == self.steps[step].move)

    def correction(self, step: int, move: str) -> str | None:
        """What the teacher says to a wrong move. Raises `IllegalMoveError` for one that the rules refuse."""
        duel, wanted = self.duel(step), self.steps[step]
        duel.play(move, by=PUPIL)
        if (made := duel.moves[len(self.record(step))]) == wanted.move:
            return None
        return next((words for start, words in wanted.slips.items() if made.startswith(start)), wanted.again)


@cache
def lesson_of(game: Game) -> Lesson:
    data = data_of(game, "lesson")
    steps = [Step(**step) for step in data["steps"]]
    return Lesson(read_setup(data["setup"]), steps, data["farewell"], data.get("last_moves", []))
