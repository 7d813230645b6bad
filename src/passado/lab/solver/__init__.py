"""Solving a set-up: whether it can be done, doing it, and how well it went. Only doing it needs NumPy.

A game that has a solver has a folder here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from time import perf_counter
from typing import Final, Literal, NamedTuple

from passado.core.errors import PassadoError
from passado.core.percent import percent
from passado.core.setup import Setup
from passado.core.state import MOST_ROUNDS
from passado.games import game_of

ENDLESS: Final = 0.001  # a smaller share of unfinished duels is not worth a sentence
ROUGH: Final = 0.04  # a best response that gains more leaves the figures in doubt


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """Counted in real duels, with the seats and the first offence alternating."""

    first_attacker_wins: float
    feints: float  # of the choices between pressing and feinting
    mean_rounds: float
    unfinished: float
    best_response: float  # what the best response without memory wins
    gain: float  # how much more that is than solved play wins, in the seat where it is most
    never_feinting: float | None = None  # what `bold` wins against the best response to it
    seconds: float = 0.0

    @property
    def sentences(self) -> list[str]:
        stopped = f"{percent(self.unfinished, 1)} of the duels were stopped after {MOST_ROUNDS:,} rounds"
        ending = "never ends" if self.unfinished > 0.5 else "does not always end"
        response = (
            f"The best response found wins {percent(self.best_response, 1)} against solved play, and at most "
            f"{100 * max(self.gain, 0):.1f} points more than solved play does in its seat. It counts no cards."
        )
        return [
            *[f"Best play {ending} this duel: {stopped}."] * (self.unfinished >= ENDLESS),
            response,
            *["That is a wide gap, so take these figures as rough."] * (self.gain > ROUGH),
        ]


class Reach(NamedTuple):
    state: Literal["solved", "solvable", "out of reach"]
    field: str = ""  # the dotted name of what puts it out of reach
    why: str = ""
    evaluation: Evaluation | None = None  # if solved, unless as the later rounds of a duel with larger hands

    @property
    def never_feinting(self) -> float | None:
        return self.evaluation.never_feinting if self.evaluation else None

    @property
    def has_more_to_tell(self) -> bool:
        """Whether solving would add to a verdict."""
        return self.state != "out of reach" and self.never_feinting is None


def reach_of(setup: Setup) -> Reach:
    game = game_of(setup)
    master, public = game.bots.master, game.open(setup).public
    if master.solutions is None:
        return Reach("out of reach", "rules", f"{game.title} has no solver.")
    if obstacle := master.solutions.obstacle(setup, public):
        return Reach("out of reach", *obstacle)
    figures = master.solutions.findings(public)
    return Reach(
        "solved" if master.is_tuned(public) else "solvable",
        evaluation=Evaluation(**figures) if figures else None,
    )


def stand_in_for(setup: Setup) -> Setup:
    """What to solve where master is only guessing at a set-up that is out of reach."""
    solutions = game_of(setup).bots.master.solutions
    assert solutions
    return solutions.stand_in(setup)


def solve(setup: Setup, watch: Callable[[float], None] = lambda _: None) -> Evaluation:
    """Work out the best play unless that has been done, and keep it for `master`.

    `watch` is told what share is done. If it raises an error, nothing is kept.
    """
    reach, began = reach_of(setup), perf_counter()
    if reach.state == "out of reach":
        raise PassadoError(f"cannot be solved ({reach.field}). {reach.why}")
    if reach.evaluation and not reach.has_more_to_tell:
        return reach.evaluation
    figures = import_module(f"passado.lab.solver.{setup.rules}.solve").solve_and_keep(setup, watch)
    return Evaluation(**figures, seconds=0 if reach.evaluation else perf_counter() - began)
