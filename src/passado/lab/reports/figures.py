"""What a run found."""

import math
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate, dropwhile
from operator import not_
from typing import Final

from passado.lab.simulation.tally import Tally

Z_95: Final = 1.959964
PER_CLASH: Final = (
    "ties",
    "reversals_with_damage",
    "reversals_without_damage",
    "feints",
    "stop_hits",
    "jokers",
    "initiative_changes",
    "shots",
)


@dataclass(frozen=True, kw_only=True)
class Odds:
    """The fields are those of `passado odds --json`. Lists go by seat, unless they say otherwise."""

    duels: int
    wins: list[int]
    no_winner: int
    unfinished: int
    mean_rounds: float
    seconds: float = field(compare=False)
    bots: list[str]
    chances: list[float]
    intervals: list[tuple[float, float]]
    lengths: list[int] = field(repr=False)  # how many duels took 0, 1, 2... rounds
    winner_hits: list[int]  # how many winners ended with 0, 1, 2... hits
    clashes: int
    per_clash: dict[str, float]
    notes: list[str]

    @property
    def undecided(self) -> float:
        """The share of the duels that nobody won, finished or not."""
        return (self.no_winner + self.unfinished) / self.duels


def odds_of(tally: Tally, seconds: float, bots: list[str], notes: list[str]) -> Odds:
    duels, wins, lengths = tally.duels, tally.wins[: len(bots)], trimmed(tally.lengths)
    return Odds(
        duels=duels,
        wins=wins,
        no_winner=tally.no_winner,
        unfinished=tally.unfinished,
        mean_rounds=mean(lengths),
        seconds=seconds,
        bots=bots,
        chances=[won / duels for won in wins],
        intervals=[interval(won, duels) for won in wins],
        lengths=lengths,
        winner_hits=trimmed(tally.winner_hits),
        clashes=tally.clashes,
        per_clash={name: getattr(tally, name) / max(1, tally.clashes) for name in PER_CLASH},
        notes=notes,
    )


def trimmed(histogram: list[int]) -> list[int]:
    return [*dropwhile(not_, reversed(histogram))][::-1]


def interval(wins: int, duels: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when one side nearly always wins."""
    middle = wins + Z_95**2 / 2
    reach = Z_95 * math.sqrt(wins * (duels - wins) / duels + Z_95**2 / 4)
    low, high = ((middle + sign * reach) / (duels + Z_95**2) for sign in (-1, 1))
    return low if wins else 0.0, high if wins < duels else 1.0


def mean(histogram: list[int]) -> float:
    return sum(value * times for value, times in enumerate(histogram)) / max(1, sum(histogram))


def quantile(histogram: list[int], share: float) -> int:
    """The least value that this share of the cases do not exceed."""
    return bisect_left([*accumulate(histogram)], share * sum(histogram))
