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
    game, choose = game_of(matchup.setup), chooser_of(matchup)
    weights = None if choose is baselines(game) else game.bots.master.weights_for(matchup.state.public)
    return Lineup(game, choose, numbers_of(matchup), weights)


def chooser_of(matchup: Matchup) -> Chooser:
    """The simplest function that knows all its bots, since that is the quickest to compile and to run."""
    highest = max(numbers_of(matchup))
    return (baselines if highest <= BOLD else everyone if highest < PLAIN else styled)(game_of(matchup.setup))


def numbers_of(matchup: Matchup) -> list[int]:
    return [number_of(style_of(game_of(matchup.setup), name)) for name in matchup.bots]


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
