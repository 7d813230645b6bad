"""From a set-up to its book, evaluated and kept."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import Final, cast

import numpy as np

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.games.feint import GAME
from passado.games.feint.bots.master import storage
from passado.games.feint.bots.master.book import Book
from passado.games.feint.bots.master.storage import Solution
from passado.games.feint.bots.master.variants import Variant, plain, variant_of
from passado.games.feint.rules.state import FeintPublic
from passado.lab.simulation.runners import has_numba
from passado.lab.solver.feint.cfr import SOLVING, Schedule, iterate, new_agents
from passado.lab.solver.feint.default_book import default_tables
from passado.lab.solver.feint.encoding import tables_of
from passado.lab.solver.feint.evaluation import DUELS, RESPONSE_ITERATIONS, Tick, evaluate, never_feinting
from passado.lab.solver.feint.hands import hands_of, pack_of
from passado.lab.solver.feint.statistics import statistics_of

ITERATIONS: Final = 80
GOOD_ENOUGH: Final = 0.02  # for a best response to gain
RETRY: Final = Schedule(fresh_share=0.25)
RETRY_WORK: Final = 500_000  # iterations times hands: about ten seconds


def opening_of(setup: Setup) -> FeintPublic:
    return cast(FeintPublic, GAME.open(setup).public)


def variant_in(setup: Setup) -> Variant:
    """Of a set-up that is within reach."""
    variant = variant_of(opening_of(setup))
    assert variant
    return variant


def attempt(setup: Setup, iterations: int, schedule: Schedule, tick: Tick) -> Solution:
    variant = variant_in(setup).in_order
    agents = new_agents(variant)
    for _ in iterate(variant, agents, iterations, schedule):
        for _ in agents:
            tick()
    return evaluated(setup, Book(tables_of(variant, agents).tobytes(), statistics_of(variant, agents)), tick)


def evaluated(setup: Setup, book: Book, tick: Tick) -> Solution:
    variant, tables = variant_in(setup), np.frombuffer(book.tables, np.uint8).reshape(book.sides, -1)
    return Solution(book, evaluate(setup, variant, [tables[side] for side in variant.tables], tick, DUELS))


def gain_of(solution: Solution) -> float:
    return solution.findings["gain"]


def retry_iterations(variant: Variant) -> int:
    """How many a second attempt gets: none where so few would fit that it could do no better."""
    iterations = RETRY_WORK // sum(
        len(hands_of(len(pack_of(side)), side.hand)) for side in variant.distinct_sides
    )
    return min(iterations, 3 * ITERATIONS) if iterations >= 2 * ITERATIONS else 0


def solution_for(setup: Setup, tick: Tick, iterations: int = ITERATIONS) -> Solution:
    """The first attempt if that is good enough, and else the book that a best response gains least against.

    Where ties make duels long, a best response wins by holding other cards than solved play expects of it.
    So a second attempt trusts its expectations less.
    """
    first, more = attempt(setup, iterations, SOLVING, tick), retry_iterations(variant_in(setup))
    if gain_of(first) <= GOOD_ENOUGH:
        return first
    second = [attempt(setup, more, RETRY, tick)] if more else []
    return min([first, *second, *by_default_book(setup, first.book, tick)], key=gain_of)


def by_default_book(setup: Setup, solved: Book, tick: Tick) -> Iterator[Solution]:
    """It takes the solved book's statistics for the coach, since its own are those of another duel."""
    variant = variant_in(setup)
    if variant != plain() and (tables := default_tables(opening_of(setup), variant)):
        yield evaluated(setup, replace(solved, tables=tables), tick)


def with_bluffing(setup: Setup, solution: Solution, tick: Tick) -> Solution:
    figure = {storage.BLUFFING: never_feinting(setup, variant_in(setup), tick, DUELS)}
    return solution._replace(findings=solution.findings | figure)


def solve_and_keep(setup: Setup, watch: Callable[[float], None]) -> dict[str, float]:
    """A book that is kept already only gains the figure that it lacks."""
    variant, done = variant_in(setup).in_order, count(1)
    kept, sides = storage.find(variant), len(variant.distinct_sides)
    if not has_numba():
        if kept:
            return kept.findings
        raise PassadoError("solving needs Numba, which is not available on this computer")
    books = (
        [] if kept else [*filter(None, (ITERATIONS, retry_iterations(variant))), 0]
    )  # the iterations of each
    steps = 1 + sum(sides * (each + RESPONSE_ITERATIONS + 2) + 2 for each in [*books, 0])

    def tick() -> None:
        watch(next(done) / steps)

    solution = with_bluffing(setup, kept or solution_for(setup, tick, ITERATIONS), tick)
    watch(1)
    path = storage.kept_folder() / storage.name_of(variant)
    try:
        storage.write(path, variant, solution)
    except OSError as error:
        raise PassadoError(f"cannot keep the solution in {path.parent}: {error.strerror}") from error
    return solution.findings
