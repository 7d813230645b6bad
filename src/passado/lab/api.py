"""The lab's public face."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from passado.engine.bots import Bot
from passado.engine.duel import Duel
from passado.formats import duel_files

if TYPE_CHECKING:
    from passado.lab.reports.figures import Odds


def odds(
    duel: Duel | duel_files.Source,
    *,
    bots: str | Bot | Sequence[str | Bot] | None = None,
    duels: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> "Odds":
    """Let bots play a duel out many times, and report who wins, how often and how fast.

    A `Duel` is played on from its last decision, and is left unchanged: what it has dealt since is dealt anew.
    A file or an example is played from the end of its record. `bots` is one for each seat, or one for all.
    """
    # Imported here, so that `import passado` does not wait for NumPy.
    from passado.lab.simulation.matchup import seated
    from passado.lab.simulation.runs import Effort, measure

    setup, moves = (duel.setup, decided(duel)) if isinstance(duel, Duel) else duel_files.read(duel)
    return measure(seated(setup, moves, bots), Effort(duels=duels, seed=seed, threads=threads))


def decided(duel: Duel) -> list[str]:
    moves = duel.moves
    return moves if duel.over else moves[: len(moves) - duel.dealt]
