"""The installed table's runtime: it compiles and solves in the background, and answers meanwhile."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic
from typing import Final

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.lab import solver
from passado.lab.page.runtime import Runtime, Simulator
from passado.lab.simulation.lineups import Chooser, chooser_of
from passado.lab.simulation.matchup import Matchup

ABANDONED_SECONDS: Final = 60


class Solving:
    """One set-up being solved, for as long as somebody asks after it."""

    def __init__(self, setup: Setup, thread: ThreadPoolExecutor) -> None:
        self._done, self._asked = 0.0, monotonic()
        self._task = thread.submit(solver.solve, setup, self._watch)

    def share_done(self, patience: float) -> float:
        self._asked = monotonic()
        if wait([self._task], patience).not_done:
            return min(self._done, 0.99)
        self._task.result()
        return 1

    def _watch(self, done: float) -> None:
        self._done = done
        if monotonic() - self._asked > ABANDONED_SECONDS:
            raise PassadoError("Solving stopped while the page was away.")


class InstalledRuntime(Runtime):
    can_solve = True

    def __init__(self) -> None:
        self._compiler, self._solver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._kernels: dict[Chooser, Future[bool]] = {}

    def simulator(self, matchup: Matchup) -> Simulator:
        kernel = self._kernel_for(matchup)
        if not kernel.done() or kernel.exception() or not kernel.result():
            return super().simulator(matchup)
        from passado.lab.jit.rng import rngs_for
        from passado.lab.simulation.runners import compiled_runner

        play = compiled_runner(matchup).play
        return Simulator(lambda duels: play(rngs_for(secrets.randbits(64), range(duels))), is_compiled=True)

    def is_compiling(self, matchups: Sequence[Matchup], patience: float = 0) -> bool:
        return bool(wait({*map(self._kernel_for, matchups)}, patience).not_done)

    def solve(self, setup: Setup) -> Callable[[float], float]:
        return Solving(setup, self._solver).share_done

    def _kernel_for(self, matchup: Matchup) -> Future[bool]:
        if (choose := chooser_of(matchup)) not in self._kernels:
            self._kernels[choose] = self._compiler.submit(compile_for, Matchup(matchup.setup))
        return self._kernels[choose]


def compile_for(matchup: Matchup) -> bool:
    from passado.lab.simulation.runners import runner_for  # Importing Numba would hold up the first answer.

    return runner_for(matchup).is_compiled
