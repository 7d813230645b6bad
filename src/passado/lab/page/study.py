"""Several matchups played in turns, a moment at a time, so that all their figures improve together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import Final

from passado.lab.page.runtime import Runtime, Simulator
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.tally import Tally

SLICE_SECONDS: Final = 0.25
BATCH_SECONDS: Final = 0.01
LARGEST_BATCH: Final = 1 << 16
SLOWEST_RATE: Final = 5000  # compiled duels a second: a busy machine takes longer, and gives no worse figures
UNCOMPILED_PATIENCE: Final = 20  # times as long
ENOUGH_UNCOMPILED: Final = 10_000  # duels, for a margin of one point


@dataclass
class Run:
    matchup: Matchup
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0
    simulator: Simulator | None = None
    batch: int = 1

    def play(self, runtime: Runtime) -> None:
        if not (self.simulator and self.simulator.is_compiled):
            self.simulator = runtime.simulator(self.matchup)
            self.seconds *= not self.simulator.is_compiled  # A kernel starts with all of its time.
        began = perf_counter()
        self.tally += self.simulator.play(self.batch)
        spent = perf_counter() - began
        self.seconds += spent
        self.batch = max(
            1, min(4 * self.batch, LARGEST_BATCH, int(self.batch * BATCH_SECONDS / (spent + 1e-6)))
        )

    def share_done(self, seconds: float) -> float:
        if self.simulator and self.simulator.is_compiled:
            return min(1, self.seconds / seconds, self.tally.duels / (seconds * SLOWEST_RATE))
        return min(1, max(self.seconds / seconds / UNCOMPILED_PATIENCE, self.tally.duels / ENOUGH_UNCOMPILED))


class Study:
    """`seconds` is how long it should play in all, once compiled."""

    def __init__(self, runtime: Runtime, matchups: Sequence[Matchup], seconds: float) -> None:
        self._runtime, self._matchups, self._each = runtime, matchups, seconds / len(matchups)
        self.runs = [Run(matchup) for matchup in matchups]
        self.is_compiling = False

    def advance(self) -> float:
        """Play for a moment, and say what share of the study is done."""
        # Uncompiled duels slow the compiler down, so it gets a moment to itself once there are figures.
        patience = SLICE_SECONDS if all(run.tally.duels for run in self.runs) else 0
        was_compiling, self.is_compiling = (
            self.is_compiling,
            self._runtime.is_compiling(self._matchups, patience),
        )
        for run in self.runs if was_compiling and not self.is_compiling else ():
            run.play(self._runtime)
        until = perf_counter() + SLICE_SECONDS
        while self._share_of(run := min(self.runs, key=self._share_of)) < 1:
            run.play(self._runtime)
            if perf_counter() >= until:
                break
        return 0 if self.is_compiling else sum(map(self._share_of, self.runs)) / len(self.runs)

    def _share_of(self, run: Run) -> float:
        return run.share_done(self._each)
