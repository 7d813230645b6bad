"""How good a book is, counted in real duels: the solver's own values flatter the best response."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import Final

from passado.core.moves import NOBODY, Act, Seat
from passado.core.setup import Setup
from passado.games.feint import GAME
from passado.games.feint.bots.master.book import Method, Weights, heading, weights_of
from passado.games.feint.bots.master.variants import Variant
from passado.lab.jit.rng import rngs_for
from passado.lab.reports.figures import mean
from passado.lab.simulation.lineups import BOLD, MASTER, Lineup, everyone
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.runners import Runner, compiled_runner
from passado.lab.simulation.runs import cores, in_parallel
from passado.lab.simulation.tally import Tally
from passado.lab.solver.feint.cfr import TINY, Agent, Schedule, iterate
from passado.lab.solver.feint.encoding import agent_of, bold_table, tables_of
from passado.lab.solver.feint.hands import Array

DUELS: Final = 100_000  # with each seat on the first offence
BATCH: Final = 500
MOST_CLASHES: Final = 2_000_000  # fewer duels are played where they go on and on
RESPONSE_ITERATIONS: Final = 24
# The foe does not change, so the best response can all but forget each iteration in the next few.
RESPONDING: Final = Schedule(tremble=1e-4, worth_rate=1e9, discounted_iterations=0, regret_power=4)

Tick = Callable[[], None]  # is called after each step of the work


def responding_agents(variant: Variant, seat: int, tables: list[Array]) -> list[Agent]:
    """Agents that play by these tables. Only this seat's learns, and it starts from its own."""
    agents = [agent_of(variant, side, table) for side, table in enumerate(tables)]
    for node in agents[seat].values():
        node.policies = [node.policy_of(TINY * node.policies[0].regrets)]
    return agents


def best_responses(variant: Variant, seats: Sequence[int], tables: list[Array], tick: Tick) -> list[Array]:
    """For each seat, the table of a fighter who knows the foe's, and sees hand, hits and telegraph."""
    pairs = {seat: responding_agents(variant, seat, tables) for seat in seats}
    runs = [iterate(variant, agents, RESPONSE_ITERATIONS, RESPONDING) for agents in pairs.values()]
    with ThreadPoolExecutor() as pool:
        for _ in range(RESPONSE_ITERATIONS):
            for _ in pool.map(next, runs):
                tick()
        return [*pool.map(lambda seat: tables_of(variant, pairs[seat])[seat], seats)]


def by_tables(variant: Variant, tables: list[Array]) -> Weights:
    """Each seat plays by a table of its own."""
    headings = [heading(Method.SOLVED, seat, side.grades) for seat, side in enumerate(variant.sides)]
    return weights_of(headings, b"".join(table.tobytes() for table in tables))


def played(setup: Setup, weights: Weights, tick: Tick, duels: int, bold: Seat = NOBODY) -> Iterator[Tally]:
    """With the first seat on the first offence, and then the second. `bold` may take one seat."""
    bots = [BOLD if seat == bold else MASTER for seat in range(len(setup.fighters))]
    lineup = Lineup(GAME, everyone(GAME), bots, weights)
    for first in 1, 2:
        yield tally_of(compiled_runner(Matchup(setup.with_options(first=first)), lineup), first, duels)
        tick()


def tally_of(runner: Runner, seed: int, duels: int) -> Tally:
    total, batches = Tally(), (range(start, start + BATCH) for start in range(0, duels, BATCH))
    for tally in in_parallel(lambda batch: runner.play(rngs_for(seed, batch)), batches, cores()):
        if (total := total + tally).clashes >= MOST_CLASHES:
            break
    return total


def score(tallies: list[Tally], seat: int) -> float:
    """A duel that never ends is half a win."""
    return sum((it.wins[seat] + it.unfinished / 2) / it.duels for it in tallies) / 2


def evaluate(setup: Setup, variant: Variant, tables: list[Array], tick: Tick, duels: int) -> dict[str, float]:
    """The variant and its tables go by the set-up's seats."""
    solved, wins, gains = [*played(setup, by_tables(variant, tables), tick, duels)], [], []
    for seat, response in enumerate(
        best_responses(variant, range(len(variant.distinct_sides)), tables, tick)
    ):
        mixed = [*tables]
        mixed[seat] = response
        responded = [*played(setup, by_tables(variant, mixed), tick, duels)]
        wins += [tally.wins[seat] / tally.duels for tally in responded]
        gains.append(score(responded, seat) - (0.5 if variant.is_even else score(solved, seat)))
    both = solved[0] + solved[1]
    figures = {
        "first_attacker_wins": sum(tally.wins[seat] / tally.duels for seat, tally in enumerate(solved)) / 2,
        "feints": both.chosen[Act.FEINT] / max(both.offered[Act.FEINT], 1),
        "mean_rounds": mean(both.lengths),
        "unfinished": both.unfinished / both.duels,
        "best_response": sum(wins) / len(wins),
        "gain": max(gains),
    }
    return {name: round(figure, 4) for name, figure in figures.items()}


def never_feinting(setup: Setup, variant: Variant, tick: Tick, duels: int) -> float:
    """What `bold`, which never feints, wins against the best response to it. The variant goes by the seats."""
    tables, scores = [bold_table(variant, seat) for seat in (0, 1)], []
    for seat, response in enumerate(
        best_responses(variant, range(len(variant.distinct_sides)), tables, tick)
    ):
        tallies = played(setup, by_tables(variant, [response, response]), tick, duels, bold=1 - seat)
        scores.append(score([*tallies], 1 - seat))
    return round(fmean(scores), 4)
