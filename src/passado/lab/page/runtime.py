"""What plays the duels that the page asks about."""

from collections.abc import Callable, Sequence
from itertools import repeat
from random import Random
from typing import Final, NamedTuple

from passado.core.errors import PassadoError
from passado.core.setup import Setup
from passado.lab.simulation.loop import uncompiled
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.tally import Tally

NO_SOLVER: Final = "Solving needs the installed Passado."


class Simulator(NamedTuple):
    play: Callable[[int], Tally]  # so many more duels
    is_compiled: bool


class Runtime:
    """Plain Python and nothing more, as in a browser. The installed table's runtime does better."""

    can_solve = False

    def simulator(self, matchup: Matchup) -> Simulator:
        play, rng = uncompiled(matchup), Random()
        return Simulator(lambda duels: play(repeat(rng, duels)), is_compiled=False)

    def is_compiling(self, matchups: Sequence[Matchup], patience: float = 0) -> bool:
        """Whether a faster simulator is on its way, after waiting that many seconds for it."""
        return False

    def solve(self, setup: Setup) -> Callable[[float], float]:
        """Begin to solve it. The function waits up to so many seconds, and says what share is done."""
        raise PassadoError(NO_SOLVER)
