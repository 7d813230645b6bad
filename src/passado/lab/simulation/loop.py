"""The loop that plays duels out. Python runs it as it stands, and the compiler turns it into a kernel."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from passado.core.chance import deal
from passado.core.game import Game
from passado.core.moves import Move
from passado.core.state import MOST_ROUNDS, Public, is_deal, is_over
from passado.lab.simulation.lineups import Chooser
from passado.lab.simulation.tally import count_duel


def goes_on(public: Public) -> bool:
    return not is_over(public) and public.round <= MOST_ROUNDS


@cache
def mover(game: Game, choose: Chooser) -> Callable[..., Move]:
    """A function that makes the next move of a duel, whether chance's or a bot's, and returns it."""
    due, play = game.rules.due, game.rules.play

    def make_move(state: Any, bots: Any, weights: Any, rng: Random, log: Any) -> Move:
        public = state.public
        if is_deal(public):
            move = deal(rng, due(state))
        else:
            move = choose(bots[public.seat], public, state.secrets[public.seat], rng, weights)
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


@cache
def kernel(game: Game, choose: Chooser) -> Callable[..., None]:
    """A function of records, for the compiler, that plays a duel with each generator."""
    play_out = player(game, choose)

    def play_batch(start: Any, states: Any, bots: Any, weights: Any, rngs: Any, tallies: Any) -> None:
        for number in range(len(rngs)):
            states[0] = start[0]
            play_out(states[0], bots, weights, rngs[number], tallies[0])

    return play_batch
