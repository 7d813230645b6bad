"""Calls for the lessons and the ladders. They store nothing: a ladder's duel is opened like any other."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from passado.analysis.ladder import Lines, Rung, ladder_of
from passado.analysis.lesson import PUPIL, Lesson, lesson_of
from passado.calls.bounds import Fields
from passado.calls.command import Command, Standalone
from passado.core.game import Game
from passado.core.looks import Look, look_of
from passado.core.setup import Setting, Setup
from passado.games import GAMES
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.service import Service
from passado.match.state import MatchState, SeatAccess
from passado.match.views import Snapshot, snapshot_of


@dataclass(frozen=True)
class Meeting:
    """Enough to picture the hero and a foe."""

    name: str
    title: str
    setting: Setting
    look: Look
    hero_look: Look


@dataclass(frozen=True)
class Opponent(Meeting):
    number: int
    style: str
    endless: bool
    rumour: str
    tell: str
    lines: Lines
    setup: Fields
    moves: list[str]


@dataclass(frozen=True)
class Ladder:
    teacher: Meeting
    opponents: list[Opponent]


@dataclass(frozen=True)
class LessonStep:
    step: int
    steps: int
    setup: Fields
    snapshot: Snapshot
    words: str
    cards: tuple[str, ...]  # to point at
    wrong: bool  # the move was not the one, so this is the same step again


class ReadLadders(Command):
    """By the game's name."""

    call: Literal["ladders"] = "ladders"

    def run(self, _: Service) -> dict[str, Ladder]:
        return ladders()


@cache
def ladders() -> dict[str, Ladder]:
    return {
        name: Ladder(meeting_of(lesson_of(game).setup), [*map(opponent_of, ladder_of(game))])
        for name, game in GAMES.items()
    }


def meeting_of(setup: Setup) -> Meeting:
    hero, foe = (look_of(it.name, it.look, seat) for seat, it in enumerate(setup.fighters))
    return Meeting(setup.names[1], setup.heading, setup.setting, foe, hero)


def opponent_of(rung: Rung) -> Opponent:
    return Opponent(
        **vars(meeting_of(rung.setup)),
        number=rung.number,
        style=rung.setup.bots[2],
        endless=rung.is_endless,
        rumour=rung.rumour,
        tell=rung.tell,
        lines=rung.lines,
        setup=rung.setup.as_dict(),
        moves=rung.moves,
    )


class TakeLesson(Standalone):
    """A step of a lesson. Given the right move there, the next step."""

    call: Literal["lesson"] = "lesson"
    rules: str
    step: int = 0
    move: str | None = None

    def run(self, _: Service) -> LessonStep:
        lesson, step = lesson_of(game_called(self.rules)), self.step
        steps = len(lesson.steps)
        if not 0 <= step <= steps - (self.move is not None):
            raise RefusedError("not-found", f"This lesson has {steps} steps.")
        correction = None if self.move is None else lesson.correction(step, self.move)
        step += self.move is not None and correction is None
        words, cards = (lesson.steps[step].say, lesson.cards(step)) if step < steps else (lesson.farewell, ())
        return LessonStep(
            step,
            steps,
            lesson.setup.as_dict(),
            table_at(lesson, step),
            correction or words,
            cards,
            bool(correction),
        )


def game_called(rules: str) -> Game:
    if rules not in GAMES:
        raise RefusedError("not-found", "There is no such game.")
    return GAMES[rules]


def table_at(lesson: Lesson, step: int) -> Snapshot:
    """What the pupil sees, at a match that lasts only as long as the call."""
    state = MatchState(gm_digest="", watch_digest="", seats=(SeatAccess(), SeatAccess()), version=step + 1)
    match = Match("lesson", lesson.duel(step), state, lambda *_: None)
    view = match.view(PUPIL)
    return snapshot_of(view, match, [*view.story], held=[PUPIL])
