"""A matchup's bots in the form that compiles: one function, which is told by number whose policy to follow."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, Final, NamedTuple

from passado.core.game import Game
from passado.core.moves import Move
from passado.engine.styles import Style, style_of
from passado.games import game_of
from passado.lab.simulation.matchup import Matchup

NUMBERED: Final = ("random", "bold", "novice", "master")
RANDOM, BOLD, NOVICE, MASTER, PLAIN = range(len(NUMBERED) + 1)

Chooser = Callable[[int, Any, Any, Random, Any], Move]  # a bot's number, then what `master` is given


class Lineup(NamedTuple):
    game: Game
    choose: Chooser
    bots: list[int]  # by seat
    weights: Any


def lineup_of(matchup: Matchup) -> Lineup:
    """The simplest function that knows all its bots, since that is the quickest to compile and to run."""
    game = game_of(matchup.setup)
    bots = [number_of(style_of(game, name)) for name in matchup.bots]
    if max(bots) <= BOLD:
        return Lineup(game, baselines(game), bots, None)
    choose = everyone(game) if max(bots) < PLAIN else styled(game)
    return Lineup(game, choose, bots, game.bots.master.weights_for(matchup.state.public))


def number_of(style: Style) -> int:
    return style.habits * PLAIN + NUMBERED.index(style.base)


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


@cache
def styled(game: Game) -> Chooser:
    base, follow = everyone(game), game.bots.habits.follow

    def choose(style: int, public: Any, mine: Any, rng: Random, weights: Any) -> Any:
        move = base(style % PLAIN, public, mine, rng, weights)
        return follow(public, mine, rng, move, style // PLAIN) if style >= PLAIN else move

    return choose
