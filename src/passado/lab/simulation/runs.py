"""One run: batches of duels on every core, until there are enough or the time is up."""

import os
import secrets
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Final, Self

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.lab.jit.rng import rngs_for
from passado.lab.reports.figures import Odds, odds_of
from passado.lab.reports.verdict import Verdict, verdict_of
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.runners import Runner, runner_for
from passado.lab.simulation.tally import Tally
from passado.lab.simulation.trials import trials_of

MOST_DUELS: Final = 10**12
MOST_THREADS: Final = 256
BATCH_SECONDS: Final = 0.02  # short enough for Ctrl-C, and long enough that handing batches out costs nothing
LARGEST_BATCH: Final = 1 << 16
SHORTEST_RUN: Final = 0.2
SEEDED_DUELS: Final = {True: 200_000, False: 1000}  # compiled, and not

Watcher = Callable[[Odds, float], None]  # is told the figures so far, and what share of the run is done


@dataclass(frozen=True, kw_only=True)
class Effort:
    """How much to play: `duels` if given, or else as many as fit in `seconds`."""

    duels: int | None = None
    seconds: float = 2.0
    seed: int | None = None
    threads: int | None = None

    def __post_init__(self) -> None:
        for name, number, most in (
            ("duels", self.duels, MOST_DUELS),
            ("threads", self.threads, MOST_THREADS),
        ):
            if number is not None and not (isinstance(number, int) and 1 <= number <= most):
                raise PassadoError(f"{name} must be a whole number from 1 to {most:,}, not {number!r}")

    def shared_by(self, runs: int) -> Self:
        return replace(self, seconds=max(self.seconds / runs, min(self.seconds, SHORTEST_RUN)))


def measure(matchup: Matchup, effort: Effort, watch: Watcher = lambda *_: None) -> Odds:
    for tally, seconds, done in progress_of(matchup, effort):
        watch(odds := odds_of(tally, seconds, matchup.bots, matchup.notes), done)
    return odds


def verdict_on(setup: Setup, effort: Effort) -> Verdict:
    """The trials share the effort, as a sweep's points do."""
    trials = trials_of(setup)
    runs = (progress_of(trial.matchup, effort.shared_by(len(trials))) for trial in trials)
    return verdict_of(trials, [deque(run, maxlen=1).pop()[0] for run in runs])


def progress_of(matchup: Matchup, effort: Effort) -> Iterator[tuple[Tally, float, float]]:
    """After each batch: the tally so far, the seconds so far, and what share of the run is done."""
    runner = runner_for(matchup)
    # A seed promises the same figures on any machine, which a limit of time cannot give.
    duels = effort.duels or (None if effort.seed is None else SEEDED_DUELS[runner.is_compiled])
    seed = secrets.randbits(64) if effort.seed is None else effort.seed
    threads = (effort.threads or cores()) if runner.is_compiled else 1
    total, began = Tally(), perf_counter()
    with closing(tallies(runner, seed, duels or MOST_DUELS, threads)) as batches:
        for tally in batches:
            total, seconds = total + tally, perf_counter() - began
            done = total.duels / duels if duels else seconds / effort.seconds
            yield total, seconds, min(done, 1)
            if done >= 1:
                return


def tallies(runner: Runner, seed: int, duels: int, threads: int) -> Generator[Tally, None, None]:
    """The tally of each batch, in order. Batches grow until each takes a moment."""
    size = 64 if runner.is_compiled else 1

    def batches() -> Iterator[range]:
        first = 0
        while first < duels:
            yield (batch := range(first, min(first + size, duels)))
            first = batch.stop

    def play(batch: range) -> Tally:
        nonlocal size
        began = perf_counter()
        tally = runner.play(rngs_for(seed, batch))
        if perf_counter() - began < BATCH_SECONDS:
            size = min(max(size, 2 * len(batch)), LARGEST_BATCH)
        return tally

    yield from map(play, batches()) if threads == 1 else in_parallel(play, batches(), threads)


def in_parallel(play: Callable[[range], Tally], batches: Iterator[range], threads: int) -> Iterator[Tally]:
    """Like `map`, and only a few batches ahead, so that memory does not grow with the run."""
    pool, playing = ThreadPoolExecutor(threads), deque[Future[Tally]]()
    try:
        for batch in batches:
            playing.append(pool.submit(play, batch))
            if len(playing) > 2 * threads:
                yield playing.popleft().result()
        yield from (future.result() for future in playing)
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
