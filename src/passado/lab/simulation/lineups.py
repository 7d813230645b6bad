"""A matchup's bots in the form that compiles: one function, which is told by number whose policy to follow."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, Final, NamedTuple

from passado.core.game import Game
from passado.core.moves import Move
from passado.games import game_of
from passado.lab.simulation.matchup import Matchup

NUMBERED: Final = ("random", "bold", "novice", "master")
RANDOM, BOLD, NOVICE, MASTER = range(len(NUMBERED))

Chooser = Callable[[int, Any, Any, Random, Any], Move]  # a bot's number, then what `master` is given


class Lineup(NamedTuple):
    game: Game
    choose: Chooser
    bots: list[int]  # by seat
    weights: Any


def lineup_of(matchup: Matchup) -> Lineup:
    """The baselines have a function of their own, which is quicker to compile and to run."""
    game, bots = game_of(matchup.setup), [NUMBERED.index(name) for name in matchup.bots]
    if max(bots) <= BOLD:
        return Lineup(game, baselines(game), bots, None)
    return Lineup(game, everyone(game), bots, game.bots.master.weights_for(matchup.state.public))


@cache
def baselines(game: Game) -> Chooser:
    random, bold = game.bots.random, game.bots.bold

    def choose(bot: int, public: Any, mine: Any, rng: Random, weights: Any) -> Any:
        return bold(public, mine, rng) if bot == BOLD else random(public, mine, rng)

    return choose


@cache
def everyone(game: Game) -> Chooser:
    baseline, novice, master = baselines(game), game.bots.novice, game.bots.master.choose

    def choose(bot: int, public: Any, mine: Any, rng: Random, weights: Any) -> Any:
        if bot == MASTER:
            return master(public, mine, rng, weights)
        return novice(public, mine, rng) if bot == NOVICE else baseline(bot, public, mine, rng, weights)

    return choose
