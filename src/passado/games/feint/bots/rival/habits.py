"""Which plans a foe follows: a probability for each habit, kept up to date by Bayes' rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from operator import mul
from typing import Final, NamedTuple

from passado.games.feint.bots.rival.plans import FOLLOWS, GUARDS, SHOWS
from passado.games.feint.bots.rival.rounds import CUES

FIRM: Final = 0.93  # how often a habit is followed. Otherwise the foe plays by the book, or at random.
LOOSE: Final = 0.5
CHANGE: Final = 0.02  # the chance, at each choice, that the foe has taken up another habit
LEAST_KEPT: Final = 0.002  # in a memory
# Before any evidence: the book, one plan always, one plan half of the time, and two plans by a cue.
PRIORS: Final = (0.8, 0.1, 0.04, 0.06)

Odds = tuple[float, ...]  # of each of a choice's habits


class Habit(NamedTuple):
    name: str
    plans: tuple[int, int]  # without the cue, and with it
    cue: str
    firmness: float


@dataclass(frozen=True, eq=False)
class Decision:
    name: str
    plans: tuple[str, ...]  # the book and chance come first
    cues: tuple[str, ...]

    @cached_property
    def kinds(self) -> list[list[Habit]]:
        plans, numbers = self.plans, range(len(self.plans))
        firm = [Habit(f"{self.name}: {plans[it]}", (it, it), "", FIRM) for it in numbers]
        loose = [Habit(f"{it.name}, often", it.plans, "", LOOSE) for it in firm[2:]]
        cued = [
            Habit(f"{self.name}: {plans[usual]}, or {plans[other]} if {cue}", (usual, other), cue, FIRM)
            for cue in self.cues
            for usual, other in permutations([0, *numbers[2:]], 2)
        ]
        return [firm[:1], firm[1:], loose, cued]

    @cached_property
    def habits(self) -> list[Habit]:
        return [habit for kind in self.kinds for habit in kind]

    @cached_property
    def prior(self) -> Odds:
        return scaled(
            [share / len(kind) for kind, share in zip(self.kinds, PRIORS, strict=True) for _ in kind]
        )

    def weights(self, odds: Odds, cues: Sequence[str]) -> list[float]:
        """How likely the foe is to follow each plan this time."""
        weights = [0.0] * len(self.plans)
        for (_, plans, cue, firmness), chance in zip(self.habits, odds, strict=True):
            weights[plans[cue in cues]] += chance * firmness
        rest = (1 - sum(weights)) / 2
        return [weights[0] + rest, weights[1] + rest, *weights[2:]]

    def after(self, odds: Odds, cues: Sequence[str], fits: Sequence[float]) -> Odds:
        """Given how likely each plan made what happened."""
        if not (stray := (fits[0] + fits[1]) / 2):
            return odds
        likelihoods = (
            firm * fits[plans[cue in cues]] + (1 - firm) * stray for _, plans, cue, firm in self.habits
        )
        learned = scaled([*map(mul, odds, likelihoods)])
        return tuple(
            [(1 - CHANGE) * it + CHANGE * usual for it, usual in zip(learned, self.prior, strict=True)]
        )

    def recalled(self, kept: Mapping[str, float]) -> Odds:
        odds = [kept.get(habit.name, 0) for habit in self.habits]
        rest = max(1 - sum(odds), CHANGE)
        return scaled([it or rest * usual for it, usual in zip(odds, self.prior, strict=True)])

    def to_keep(self, odds: Odds) -> dict[str, float]:
        likeliest = sorted(zip(odds, self.habits, strict=True), reverse=True)[:30]
        return {habit.name: round(it, 4) for it, habit in likeliest if it >= LEAST_KEPT}


def scaled(weights: Sequence[float]) -> Odds:
    total = sum(weights)
    return tuple([it / total for it in weights])


SHOWING: Final = Decision("shows", SHOWS, ())
FOLLOWING: Final = Decision("follows", FOLLOWS, CUES)
GUARDING: Final = Decision("guards", GUARDS, CUES)


class Beliefs(NamedTuple):
    showing: Odds
    following: Odds
    guarding: Odds


CHOICES: Final = (SHOWING, FOLLOWING, GUARDING)


def recalled(kept: Mapping[str, float]) -> Beliefs:
    return Beliefs(*(choice.recalled(kept) for choice in CHOICES))


def to_keep(habits: Beliefs) -> dict[str, float]:
    return {
        name: it for pair in zip(CHOICES, habits, strict=True) for name, it in Decision.to_keep(*pair).items()
    }
