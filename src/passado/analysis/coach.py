"""The coach: what a bot would do in a seat, and a hint with its reason. It knows only what the seat knows."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Any, Final

from passado.core.game import Knowledge, Policy
from passado.core.moves import Move
from passado.core.percent import estimate, percent
from passado.core.phrases import when
from passado.core.reading import Memory
from passado.engine import rival
from passado.engine.bots import is_tuned, knowledge_of, known_name
from passado.engine.choices import line_of
from passado.engine.styles import policy_of
from passado.engine.view import View

MOST_PATHS: Final = 2000  # through a bot's random picks, before its chances are sampled instead
ROUGH: Final = " The fencing master has not studied a duel like this one, so this is only a rough guide."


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
        return (
            f"{self.label}. {self.reason} Your chance of winning is then about {estimate(self.win_chance)}."
        )


def advise(view: View, bot: str = "master") -> Advice:
    knowledge, name = knowledge_of(view), known_name(bot)
    appraisal = knowledge.appraise()
    wins = {move: win for move, _, win in appraisal}
    if name == "master":
        chances = {move: chance for move, chance, _ in appraisal if chance > 0}
    elif name == "rival" and (read := rival.chances_of(view, knowledge, Memory())):
        chances = read
    else:
        chances = chances_of(policy_of(knowledge.game, name), knowledge)
    # Only the lowest pile of each size is appraised, and a pile of better cards is no better than the worst move.
    win_chance = sum(chance * wins.get(move, min(wins.values())) for move, chance in chances.items())
    moves = {
        line_of(knowledge, move): chances[move] for move in sorted(chances, key=lambda move: -chances[move])
    }
    return Advice(knowledge.public.seat + 1, win_chance, moves)


def hint(view: View) -> Hint:
    """The move that `master` makes most often here."""
    knowledge = knowledge_of(view)
    move, chance, win = max(knowledge.appraise(), key=lambda each: each[1:])
    mixing = when(
        chance < 0.75, f" A master does this {percent(chance)} of the time here, to stay unreadable."
    )
    rough = when(not is_tuned(view._setup, knowledge.public), ROUGH)
    return Hint(
        line_of(knowledge, move),
        knowledge.label(move),
        win,
        knowledge.game.words.reason(knowledge, move) + mixing + rough,
    )


def without_hand(view: View) -> str:
    """All that can be said to a seat with real cards."""
    assert view._knowledge and view.seat
    chance = view._knowledge.game.bots.master.chances(view._knowledge.public)[view.seat - 1]
    return (
        "The fencing master cannot see real cards, and so cannot choose a move. "
        f"From what everyone has seen, your chance of winning is about {estimate(chance)}."
    )


class ScriptedRandom(Random):
    """Gives the picks that it is told to, then 0, and notes how many there were to pick from each time."""

    def __init__(self, picks: list[int]) -> None:
        self.picks, self.limits = picks, list[int]()

    def randrange(self, start: int, *_: Any, **__: Any) -> int:
        self.limits.append(start)
        if len(self.picks) < len(self.limits):
            self.picks.append(0)
        return self.picks[len(self.limits) - 1]


def chances_of(policy: Policy, knowledge: Knowledge) -> dict[Move, float]:
    """Exact, by walking every path through the policy's random picks, unless there are too many."""
    chances: dict[Move, float] = {}
    picks: list[int] = []
    for _ in range(MOST_PATHS):
        script = ScriptedRandom(picks)
        move, chance = policy(knowledge.public, knowledge.secrets, script), 1.0
        for limit in script.limits:
            chance /= limit
        chances[move] = chances.get(move, 0) + chance
        while picks and picks[-1] == script.limits[len(picks) - 1] - 1:
            picks.pop()
        if not picks:
            return chances
        picks[-1] += 1
    rng = Random(0)
    sample = Counter(policy(knowledge.public, knowledge.secrets, rng) for _ in range(MOST_PATHS))
    return {move: times / MOST_PATHS for move, times in sample.items()}
