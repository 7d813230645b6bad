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
from passado.lab.training.feint.encoding import tables_of
from passado.lab.training.feint.judging import DUELS, REPLY_SWEEPS, Tick, findings_on
from passado.lab.training.feint.solver import new_agents, sweeps_of
from passado.lab.training.feint.statistics import statistics_of

SWEEPS: Final = 80


def variant_in(setup: Setup) -> Variant:
    """Of a set-up that is within reach."""
    variant = variant_of(GAME.open(setup).public)  # type: ignore[arg-type]
    assert variant
    return variant


def book_for(variant: Variant, sweeps: int, tick: Tick) -> Book:
    agents = new_agents(variant)
    for _ in sweeps_of(variant, agents, sweeps):
        for _ in agents:
            tick()
    return Book(tables_of(variant, agents).tobytes(), statistics_of(variant, agents))


def solution_for(setup: Setup, tick: Tick, sweeps: int = SWEEPS, duels: int = DUELS) -> Solution:
    variant = variant_in(setup)
    book = book_for(variant.in_order, sweeps, tick)
    tables = np.frombuffer(book.tables, np.uint8).reshape(book.sides, -1)
    return Solution(book, findings_on(setup, variant, [tables[side] for side in variant.tables], tick, duels))


def solve_and_keep(setup: Setup, watch: Callable[[float], None]) -> dict[str, float]:
    if not has_numba():
        raise PassadoError("solving needs Numba, which is not available on this computer")
    variant, done = variant_in(setup).in_order, count(1)
    steps = (1 if variant.is_even else 2) * (SWEEPS + REPLY_SWEEPS + 2) + 2
    solution = solution_for(setup, lambda: watch(next(done) / steps), SWEEPS, DUELS)
    path = storage.kept_folder() / storage.name_of(variant)
    try:
        storage.write(path, variant, solution)
    except OSError as error:
        raise PassadoError(f"cannot keep the solution in {path.parent}: {error.strerror}") from error
    return solution.findings
