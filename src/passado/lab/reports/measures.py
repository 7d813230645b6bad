"""What a sweep can show of each point, and which of those things it moved."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from passado.core.errors import PassadoError
from passado.core.percent import percent
from passado.core.text import advice, quote, tidy
from passado.lab.reports.figures import Z_95, Odds, interval, mean

# Among 150 points, two 95% intervals fail to meet by chance. Ones this much wider seldom do.
NOISE: Final = 1.5
FEW: Final = 10  # So few cases say nothing of how much they vary.
LEAST_CHANGE: Final = 0.05  # of the largest value
LEAST_SHARE: Final = 0.003  # A rarity that doubles is still a rarity.


@dataclass(frozen=True)
class Figure:
    """A value, and the ends of its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


UNKNOWN: Final = Figure(0, 0, 1)


@dataclass(frozen=True)
class Measure:
    name: str
    title: str
    unit: str
    of: Callable[[Odds], Figure]
    is_share: bool = True

    def spell(self, value: float, digits: int = 1) -> str:
        return percent(value, digits) if self.is_share else f"{value:.1f}"


def share(times: int, out_of: int) -> Figure:
    return Figure(times / out_of, *interval(times, out_of)) if out_of else UNKNOWN


def with_interval(figure: Figure, digits: int = 0) -> str:
    """A share, as "55% ±2". Where that would reach past 0% or 100%, the ends of its interval are given."""
    reach = round(100 * max(figure.value - figure.low, figure.high - figure.value), digits)
    value, low, high = (percent(it, digits) for it in (figure.value, figure.low, figure.high))
    if reach > 100 * min(figure.value, 1 - figure.value):
        return f"{value} ({low} to {high})"
    return f"{value} ±{reach:.{digits}f}" if reach else value


def average(histogram: list[int]) -> Figure:
    middle, cases = mean(histogram), sum(histogram)
    squares = sum(times * (value - middle) ** 2 for value, times in enumerate(histogram))
    margin = Z_95 * math.sqrt(squares / (cases - 1) / cases) if cases >= FEW else middle
    return Figure(middle, max(0, middle - margin), middle + margin)


def chance(odds: Odds, seat: int = 0) -> Figure:
    return share(odds.wins[seat], odds.duels)


def per_clash(name: str, title: str) -> Measure:
    return Measure(
        name, title, "of clashes", lambda it: share(round(it.per_clash[name] * it.clashes), it.clashes)
    )


WINS: Final = Measure("wins", "Chance of winning", "of duels", chance)
ROUNDS: Final = Measure("rounds", "Rounds", "on average", lambda it: average(it.lengths), is_share=False)
MEASURES: Final = (
    WINS,
    per_clash("ties", "Ties"),
    per_clash("reversals_without_damage", "Harmless reversals"),
    per_clash("reversals_with_damage", "Reversals that hurt"),
    per_clash("feints", "Feints"),
    per_clash("stop_hits", "Stop hits"),
    per_clash("jokers", "Jokers"),
    per_clash("shots", "Shots"),
    per_clash("initiative_changes", "Changes of initiative"),
    ROUNDS,
    Measure(
        "winner_hits", "Winner's injuries", "on average", lambda it: average(it.winner_hits), is_share=False
    ),
)


def read_measures(text: str) -> list[Measure]:
    """Names or titles, parted by commas, or `all`."""

    def plain(words: str) -> str:
        return re.sub("[- ]", "_", re.sub("['’]", "", tidy(words).casefold()))

    known = {plain(words): [it] for it in MEASURES for words in (it.name, it.title)} | {"all": [*MEASURES]}
    for name in (names := [*map(plain, text.split(","))]):
        if name not in known:
            raise PassadoError(
                f"there is no measure {quote(name)}: {advice(name, (it.name for it in MEASURES))}"
            )
    return [*dict.fromkeys(measure for name in names for measure in known[name])]


def change_in(figures: Sequence[Figure]) -> float:
    """How far these differ, as a share of the largest. It is 0 for what is slight, or could be chance."""
    floor = max(it.value - NOISE * (it.value - it.low) for it in figures)
    ceiling = min(it.value + NOISE * (it.high - it.value) for it in figures)
    least, most = min(it.value for it in figures), max(it.value for it in figures)
    is_real = floor > ceiling and most - least >= max(LEAST_CHANGE * most, LEAST_SHARE)
    return (most - least) / most if is_real else 0


def moved(points: Sequence[Odds]) -> list[Measure]:
    """Who wins comes first, if that moved, and then whatever moved most."""
    changes = {measure: change_in([measure.of(odds) for odds in points]) for measure in MEASURES}
    return sorted(filter(changes.get, MEASURES), key=lambda it: (it is not WINS, -changes[it]))


def occurring(points: Sequence[Odds]) -> list[Measure]:
    """Leaves out what never happened, such as shots where nobody has a gun."""
    return [it for it in MEASURES if it is WINS or any(it.of(odds).value for odds in points)]
