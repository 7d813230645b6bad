"""The loop that plays duels out. Python runs it as it stands, and the compiler turns it into a kernel."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from passado.bots.chance import deal
from passado.lab.lineups import Chooser
from passado.lab.tally import count_duel
from passado.rules.games import Game
from passado.rules.moves import Move
from passado.rules.table import MOST_ROUNDS, Table, is_deal, is_over


def goes_on(table: Table) -> bool:
    return not is_over(table) and table.round <= MOST_ROUNDS


@cache
def mover(game: Game, choose: Chooser) -> Callable[..., Move]:
    """A function that makes the next move of a duel, whether chance's or a bot's, and returns it."""
    due, play = game.due, game.play

    def make_move(state: Any, bots: Any, lore: Any, rng: Random, log: Any) -> Move:
        table = state.table
        if is_deal(table):
            move = deal(rng, due(state))
        else:
            move = choose(bots[table.seat], table, state.secrets[table.seat], rng, lore)
        play(state, move, log)
        return move

    return make_move


@cache
def player(game: Game, choose: Chooser) -> Callable[..., None]:
    """A function that plays one duel to its end, and counts it."""
    make_move = mover(game, choose)

    def play_out(state: Any, bots: Any, lore: Any, rng: Random, tally: Any) -> None:
        while goes_on(state.table):
            make_move(state, bots, lore, rng, tally)
        count_duel(tally, state.table)

    return play_out


@cache
def kernel(game: Game, choose: Chooser) -> Callable[..., None]:
    """A function of records, for the compiler, that plays a duel with each generator."""
    play_out = player(game, choose)

    def play_batch(start: Any, states: Any, bots: Any, lore: Any, rngs: Any, tallies: Any) -> None:
        for number in range(len(rngs)):
            states[0] = start[0]
            play_out(states[0], bots, lore, rngs[number], tallies[0])

    return play_batch
