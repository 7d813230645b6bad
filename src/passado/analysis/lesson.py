"""The lessons: for each game, a duel with scripted deals that waits for the right move at each step."""

from dataclasses import dataclass, field
from functools import cache

from passado.core.card_names import CODES
from passado.core.game import Game
from passado.core.legal import in_order
from passado.core.setup import Setup
from passado.engine.referee import Referee, replay
from passado.engine.styles import data_of
from passado.formats.lines import CheckedMove
from passado.formats.setup import read_setup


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

    def cards(self, step: int) -> list[str]:
        """Those of the move that is waited for."""
        referee = self._at(step)
        line = referee.check(referee.notation.read(self.steps[step].move))
        assert isinstance(line, CheckedMove)
        return [CODES[card] for card in in_order(line.move.cards, line.move.first)]

    def correction(self, step: int, move: str) -> str | None:
        """What the teacher says to a wrong move. Raises `IllegalMoveError` for one that the rules refuse."""
        referee, wanted = self._at(step), self.steps[step]
        referee.take(move)
        if (made := referee.moves[-1]) == wanted.move:
            return None
        return next((words for start, words in wanted.slips.items() if made.startswith(start)), wanted.again)

    def _at(self, step: int) -> Referee:
        return replay(self.setup, self.record(step))


@cache
def lesson_of(game: Game) -> Lesson:
    data = data_of(game, "lesson")
    steps = [Step(**step) for step in data["steps"]]
    return Lesson(read_setup(data["setup"]), steps, data["farewell"], data.get("last_moves", []))
