"""From a set-up to its book, judged and kept."""

from collections.abc import Callable
from itertools import count
from typing import Final

import numpy as np

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.games.feint import GAME
from passado.games.feint.bots.master import storage
from passado.games.feint.bots.master.book import Book
from passado.games.feint.bots.master.storage import Solution
from passado.games.feint.bots.master.variants import Variant, variant_of
from passado.lab.simulation.runners import has_numba
from passado.lab.solver.feint.encoding import tables_of
from passado.lab.solver.feint.hands import hands_of, pack_of
from passado.lab.solver.feint.judging import DUELS, REPLY_SWEEPS, Tick, findings_on
from passado.lab.solver.feint.solver import SOLVING, Schedule, new_agents, sweeps_of
from passado.lab.solver.feint.statistics import statistics_of

SWEEPS: Final = 80
GOOD_ENOUGH: Final = 0.02  # for a reply to gain
WARY: Final = Schedule(doubt=0.25)
WARY_WORK: Final = 500_000  # sweeps times hands: about ten seconds


def variant_in(setup: Setup) -> Variant:
    """Of a set-up that is within reach."""
    variant = variant_of(GAME.open(setup).public)  # type: ignore[arg-type]
    assert variant
    return variant


def book_for(variant: Variant, sweeps: int, schedule: Schedule, tick: Tick) -> Book:
    agents = new_agents(variant)
    for _ in sweeps_of(variant, agents, sweeps, schedule):
        for _ in agents:
            tick()
    return Book(tables_of(variant, agents).tobytes(), statistics_of(variant, agents))


def attempt(setup: Setup, sweeps: int, schedule: Schedule, tick: Tick) -> Solution:
    variant = variant_in(setup)
    book = book_for(variant.in_order, sweeps, schedule, tick)
    tables = np.frombuffer(book.tables, np.uint8).reshape(book.sides, -1)
    return Solution(book, findings_on(setup, variant, [tables[side] for side in variant.tables], tick, DUELS))


def wary_sweeps(variant: Variant) -> int:
    """How many a second attempt gets: none where so few would fit that it could do no better."""
    sides = variant.sides[: 1 if variant.is_even else 2]
    sweeps = WARY_WORK // sum(len(hands_of(len(pack_of(side)), side.hand)) for side in sides)
    return min(sweeps, 3 * SWEEPS) if sweeps >= 2 * SWEEPS else 0


def solution_for(setup: Setup, tick: Tick, sweeps: int = SWEEPS) -> Solution:
    """Where ties make duels long, a reply wins by holding other cards than solved play expects of it.

    So if the reply gains much, a second attempt trusts its expectations less, and the better one is kept.
    """
    first, more = attempt(setup, sweeps, SOLVING, tick), wary_sweeps(variant_in(setup))
    if first.findings["gain"] <= GOOD_ENOUGH or not more:
        return first
    return min(first, attempt(setup, more, WARY, tick), key=lambda it: it.findings["gain"])


def solve_and_keep(setup: Setup, watch: Callable[[float], None]) -> dict[str, float]:
    if not has_numba():
        raise PassadoError("solving needs Numba, which is not available on this computer")
    variant, done = variant_in(setup).in_order, count(1)
    attempts = filter(None, (SWEEPS, wary_sweeps(variant)))
    steps = 1 + sum((1 if variant.is_even else 2) * (sweeps + REPLY_SWEEPS + 2) + 2 for sweeps in attempts)
    solution = solution_for(setup, lambda: watch(next(done) / steps), SWEEPS)
    watch(1)
    path = storage.kept_folder() / storage.name_of(variant)
    try:
        storage.write(path, variant, solution)
    except OSError as error:
        raise PassadoError(f"cannot keep the solution in {path.parent}: {error.strerror}") from error
    return solution.findings
