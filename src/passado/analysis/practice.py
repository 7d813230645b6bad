"""One player's decisions, judged as a review judges them: all those of a duel, or one that was tried again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from passado.analysis.review import MOST_DECISIONS, SLIGHT, Mistake, judge, steps_outside
from passado.core.setup import Setup
from passado.engine.duel import is_decision
from passado.engine.referee import Referee, replay
from passado.formats.lines import CheckedMove, Line

HEADINGS: Final = {-1: "Worse", 0: "No better", 1: "Better, but not the best"}


@dataclass(frozen=True)
class ChoiceVerdict:
    heading: str
    sentences: list[str]


def given_away(setup: Setup, moves: Sequence[str], seat: int) -> float | None:
    """The sum of a seat's mistakes. None for a duel that was cut short or ruled on, which compares with no other."""
    lines = [entry.line for entry in replay(setup, moves).entries]
    if any(map(steps_outside, lines)) or sum(map(is_decision, lines)) > MOST_DECISIONS:
        return None
    referee, cost = Referee(setup), 0.0
    for line in lines:
        if line.seat == seat - 1 and is_decision(line) and (mistake := mistake_in(referee, line)):
            cost += mistake.cost
        referee.enter(line)
    return cost


def mistake_in(referee: Referee, line: Line) -> Mistake | None:
    if not isinstance(line, CheckedMove):
        return None
    return next(iter(judge(referee, line.move, referee.knowledge(line.seat).appraise())), None)


def verdict(setup: Setup, moves: Sequence[str], place: int, first_try: str) -> ChoiceVerdict | None:
    """On the first decision from that place on. None until there is one, or if a ruling or a yield came first."""
    later = (entry.line for entry in replay(setup, moves).entries[place:])
    if not isinstance(chosen := next(filter(is_decision, later), None), CheckedMove):
        return None
    referee = replay(setup, moves[:place])
    earlier = referee.check(referee.notation.read(first_try))
    then, now = mistake_in(referee, earlier), mistake_in(referee, chosen)
    before = [f"The first time: {then.played}. That gave away {points(then)}."] if then else []
    if not now:
        label = referee.knowledge(chosen.seat).label(chosen.move)
        return ChoiceVerdict("A sound choice", [f"This time: {label}. That gives nothing away.", *before])
    gain = (then.cost if then else 0) - now.cost
    heading = "The same choice" if chosen == earlier else HEADINGS[(gain > SLIGHT) - (gain < -SLIGHT)]
    better = f"Better: {now.better}. {now.reason}"
    return ChoiceVerdict(
        heading, [f"This time: {now.played}. That gives away {points(now)}.", *before, better]
    )


def points(mistake: Mistake) -> str:
    return f"{100 * mistake.cost:.1f} points of winning chance"
