"""The installed table's host: it compiles and solves in the background, and answers meanwhile."""

import secrets
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

from passado.lab.page.hosts import Host, Player
from passado.lab.simulation.lineups import Chooser, lineup_of
from passado.lab.simulation.matchup import Matchup


class InstalledHost(Host):
    def __init__(self) -> None:
        self._compiler = ThreadPoolExecutor(1)
        self._kernels: dict[Chooser, Future[bool]] = {}

    def player(self, matchup: Matchup) -> Player:
        kernel = self._kernel_for(matchup)
        if not kernel.done() or kernel.exception() or not kernel.result():
            return super().player(matchup)
        from passado.lab.jit.rng import rngs_for
        from passado.lab.simulation.runners import compiled_runner

        play = compiled_runner(matchup).play
        return Player(lambda duels: play(rngs_for(secrets.randbits(64), range(duels))), is_compiled=True)

    def is_compiling(self, matchups: Sequence[Matchup], patience: float = 0) -> bool:
        return bool(wait({*map(self._kernel_for, matchups)}, patience).not_done)

    def _kernel_for(self, matchup: Matchup) -> Future[bool]:
        if (choose := lineup_of(matchup).choose) not in self._kernels:
            self._kernels[choose] = self._compiler.submit(compile_for, Matchup(matchup.setup))
        return self._kernels[choose]


def compile_for(matchup: Matchup) -> bool:
    from passado.lab.simulation.runners import runner_for  # Even importing Numba would keep the first answer.

    return runner_for(matchup).is_compiled
