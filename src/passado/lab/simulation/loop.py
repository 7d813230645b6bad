"""The loop that plays duels out. Python runs it as it stands, and the compiler turns it into a kernel."""

import pickle
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cache
from random import Random
from typing import Any

from passado.core.chance import deal
from passado.core.events import emit
from passado.core.game import Game
from passado.core.moves import Move
from passado.core.state import MOST_ROUNDS, Public, is_deal, is_over
from passado.lab.simulation.lineups import Chooser, baselines, lineup_of
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.tally import Chose, Tally, count_duel


def goes_on(public: Public) -> bool:
    return not is_over(public) and public.round <= MOST_ROUNDS


@cache
def mover(game: Game, choose: Chooser) -> Callable[..., Move]:
    """A function that makes the next move of a duel, whether chance's or a bot's, and returns it."""
    acts, due, play = game.rules.acts, game.rules.due, game.rules.play
    counts_choices = choose is not baselines(game)  # Theirs say nothing of a game, and take time to count.

    def make_move(state: Any, bots: Any, weights: Any, rng: Random, log: Any) -> Move:
        public = state.public
        # Each branch has its own `play`, which the compiler then trims to the acts that can reach it.
        if is_deal(public):
            move = deal(rng, due(state))
            play(state, move, log)
        else:
            move = choose(bots[public.seat], public, state.secrets[public.seat], rng, weights)
            if counts_choices:
                emit(log, Chose(move.act, acts(public, state.secrets[public.seat].hand)))
            play(state, move, log)
        return move

    return make_move


@cache
def player(game: Game, choose: Chooser) -> Callable[..., None]:
    """A function that plays one duel to its end, and counts it."""
    make_move = mover(game, choose)

    def play_out(state: Any, bots: Any, weights: Any, rng: Random, tally: Any) -> None:
        while goes_on(state.public):
            make_move(state, bots, weights, rng, tally)
        count_duel(tally, state.public)

    return play_out


def uncompiled(matchup: Matchup) -> Callable[[Iterable[Random]], Tally]:
    """A function that plays a duel with each generator, in plain Python."""
    game, choose, bots, weights = lineup_of(matchup)
    play_out, start = player(game, choose), pickle.dumps(matchup.state)  # much quicker than `deepcopy`

    def play_batch(rngs: Iterable[Random]) -> Tally:
        tally = Tally()
        for rng in rngs:
            play_out(pickle.loads(start), bots, weights, rng, tally)
        return tally

    return play_batch


@cache
def kernel(game: Game, choose: Chooser) -> Callable[..., None]:
    """A function of records, for the compiler, that plays a duel with each generator."""
    play_out = player(game, choose)

    def play_batch(start: Any, bots: Any, weights: Any, rngs: Any, tallies: Any) -> None:
        for number in range(len(rngs)):
            play_out(deepcopy(start[0]), bots, weights, deepcopy(rngs[number]), tallies[0])

    return play_batch
