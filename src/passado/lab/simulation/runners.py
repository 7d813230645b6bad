"""Three ways to play a batch of duels. Given the same bots and generators, they play the same duels."""

import copy
import logging
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

import numpy as np

from passado.core.errors import PassadoError
from passado.core.text import quote
from passado.engine.bots import Bot, house_bot
from passado.engine.duel import Duel
from passado.lab.jit.records import Records, dtype_of, records_of
from passado.lab.jit.rng import SplitMix, python_rngs, rngs_for
from passado.lab.simulation import loop
from passado.lab.simulation.lineups import Lineup, lineup_of
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.tally import LISTENERS, Tally, count_duel

HUGE_PAGE: Final = 2 << 20

log = logging.getLogger("passado")


class Runner(NamedTuple):
    play: Callable[[Records], Tally]  # from a generator for each duel, to one tally
    is_compiled: bool


def runner_for(matchup: Matchup) -> Runner:
    if matchup.own_bots or matchup.has_reader:
        return refereed_runner(matchup)
    return compiled_runner(matchup) if has_numba() else python_runner(matchup)


@cache
def has_numba() -> bool:
    try:
        import numba
    except ImportError as error:
        log.warning("Numba is not available (%s), so the lab runs hundreds of times slower.", error)
        return False
    return not numba.config.DISABLE_JIT


def compiled_runner(matchup: Matchup, lineup: Lineup | None = None) -> Runner:
    """Given a `lineup`, it plays that in place of the matchup's own bots."""
    from passado.lab.jit.compiler import compiled, on_compiling

    game, choose, numbers, weights = lineup or lineup_of(matchup)
    kernel = compiled(loop.kernel(game, choose), LISTENERS)
    start, bots = start_of(matchup), np.array(numbers)
    weights = None if weights is None else aligned(weights.obj).view(weights.format).reshape(weights.shape)

    def play(generators: Records) -> Tally:
        tally = np.zeros(1, dtype_of(Tally))
        kernel(start, bots, weights, generators, tally)
        return Tally(*(tally[0][name].tolist() for name in tally.dtype.names or ()))

    with on_compiling(lambda: log.warning("Compiling the rules. This happens once, and takes some seconds.")):
        play(rngs_for(0, range(0)))
    return Runner(play, is_compiled=True)


@lru_cache(maxsize=4)
def aligned(data: bytes) -> Any:
    """A copy that is quicker to read at random: no row straddles more lines of the cache than it must.

    It is also large enough for NumPy to ask the system for huge pages.
    """
    room = np.empty(len(data) + 2 * HUGE_PAGE, np.uint8)
    place = room[-room.ctypes.data % HUGE_PAGE :][: len(data)]
    place[:] = np.frombuffer(data, np.uint8)
    return place


def start_of(matchup: Matchup) -> Records:
    state = copy.deepcopy(matchup.state)
    public: Any = state.public
    (room,) = dtype_of(public.__class__)["waiting"].shape
    if public.waiting_count > room:
        raise PassadoError(
            f"{public.waiting_count} rulings are waiting for the next round, and the lab has room for {room}: "
            "play on until they take effect"
        )
    del public.waiting[public.waiting_count :]
    return records_of(state)


def python_runner(matchup: Matchup) -> Runner:
    play = loop.uncompiled(matchup)
    return Runner(lambda generators: play(python_rngs(generators)), is_compiled=False)


def refereed_runner(matchup: Matchup) -> Runner:
    """Users' bots and `rival` get views and have their moves checked, as at a table."""

    def play(generators: Records) -> Tally:
        tally = Tally()
        for rng in python_rngs(generators):
            referee_duel(matchup, rng, tally)
        return tally

    return Runner(play, is_compiled=False)


def referee_duel(matchup: Matchup, rng: SplitMix, tally: Tally) -> None:
    bots: dict[int, Bot] = {seat: house_bot(name, rng) for seat, name in enumerate(matchup.bots, 1)}
    bots |= matchup.own_bots
    # A duel between bots would end itself at the limit of rounds, where the lab counts it as unfinished.
    duel = Duel(matchup.setup.with_bots(dict.fromkeys(bots)), matchup.moves, rng)
    referee = duel._referee
    while loop.goes_on(referee.public):
        seat = referee.public.seat + 1
        try:
            duel.play(bots[seat].choose(duel.view(seat)), by=seat)
        except Exception as error:
            culprit = f"the bot {quote(matchup.bots[seat - 1])} in seat p{seat}"
            raise PassadoError(f"{culprit} failed: {type(error).__name__}: {error}") from error
    for entry in referee.entries[len(matchup.moves) :]:
        for event in entry.events:
            tally.append(event)
    count_duel(tally, referee.public)
