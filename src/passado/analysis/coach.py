"""The coach: what a bot would do in a seat, and a hint with its reason. It knows only what the seat knows."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any, Final

from passado.analysis.reasons import reason_for
from passado.core.errors import IllegalMoveError
from passado.core.moves import Move
from passado.engine.bots import knowledge_of, known_name
from passado.engine.choices import label
from passado.engine.duel import Duel
from passado.engine.view import View, line_for
from passado.games.policies import STYLES, Policy, appraise
from passado.games.registry import Knowledge, game_of

MOST_PATHS: Final = 2000  # through a bot's random picks, before its chances are sampled instead


@dataclass(frozen=True)
class Advice:
    seat: int
    win_chance: float
    moves: dict[str, float]  # the chance of each move that the bot might make, likeliest first


@dataclass(frozen=True)
class Hint:
    move: str
    label: str
    win_chance: float
    reason: str

    def __str__(self) -> str:
        return f"{self.label}. {self.reason} Your chance of winning is then about {self.win_chance:.0%}."


def advise(view: View, bot: str = "master") -> Advice:
    knowledge, name = knowledge_of(view), known_name(bot)
    appraisal = appraise(knowledge)
    wins = {move: win for move, _, win in appraisal}
    if name == "master":
        chances = {move: chance for move, chance, _ in appraisal if chance > 0}
    else:
        chances = chances_of(getattr(STYLES[name], game_of(knowledge.public).name), knowledge)
    # Only the lowest pile of each size is appraised, and a pile of better cards is no better than the worst move.
    win_chance = sum(chance * wins.get(move, min(wins.values())) for move, chance in chances.items())
    moves = {line_for(view, move): chances[move] for move in sorted(chances, key=lambda move: -chances[move])}
    return Advice(knowledge.public.seat + 1, win_chance, moves)


def hint(view: View) -> Hint:
    """The move that `master` makes most often here."""
    knowledge = knowledge_of(view)
    move, chance, win = max(appraise(knowledge), key=lambda each: each[1:])
    mixing = (
        f" A master does this {chance:.0%} of the time here, to stay unreadable." if chance < 0.75 else ""
    )
    names = [fighter.name for fighter in view.fighters]
    return Hint(line_for(view, move), label(move, names), win, reason_for(knowledge, move) + mixing)


def hint_notice(duel: Duel, seat: int) -> str:
    """The line that announces a hint to the table. Raises `IllegalMoveError` where none may be given."""
    if not duel.setup.options.hints:
        raise IllegalMoveError("The game master allows no hints in this duel.")
    if duel.next != seat:
        raise IllegalMoveError("A hint comes only when you have a decision to make.")
    return f"gm says {duel.setup.fighters[seat - 1].name} asks the fencing master for a hint."


class Script(Random):
    """Dice that fall as they are told, then on 0, and note how many faces each had."""

    def __init__(self, falls: list[int]) -> None:
        self.falls, self.faces = falls, list[int]()

    def randrange(self, start: int, *_: Any, **__: Any) -> int:
        self.faces.append(start)
        if len(self.falls) < len(self.faces):
            self.falls.append(0)
        return self.falls[len(self.faces) - 1]


def chances_of(policy: Policy, knowledge: Knowledge) -> dict[Move, float]:
    """Exact, by walking every path through the policy's random picks, unless there are too many."""
    chances: dict[Move, float] = {}
    falls: list[int] = []
    for _ in range(MOST_PATHS):
        dice = Script(falls)
        move, chance = policy(*knowledge, dice), 1.0
        for faces in dice.faces:
            chance /= faces
        chances[move] = chances.get(move, 0) + chance
        while falls and falls[-1] == dice.faces[len(falls) - 1] - 1:
            falls.pop()
        if not falls:
            return chances
        falls[-1] += 1
    rng = Random(0)
    sample = Counter(policy(*knowledge, rng) for _ in range(MOST_PATHS))
    return {move: times / MOST_PATHS for move, times in sample.items()}
