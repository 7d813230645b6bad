"""A matchup's bots in the form that compiles: one function, which is told by number whose policy to follow."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, Final, NamedTuple

from passado.core.moves import Move
from passado.games.bold import bold_feint, bold_fight
from passado.games.falkenstein.bots.master.play import fight_lore, master_fight
from passado.games.falkenstein.bots.novice import novice_fight
from passado.games.feint.bots.master import feint_lore, master_feint
from passado.games.feint.bots.novice import novice_feint
from passado.games.random import random_feint, random_fight
from passado.games.registry import FALKENSTEIN, FEINT, Game, game_of
from passado.lab.simulation.matchup import Matchup

NUMBERED: Final = ("random", "bold", "novice", "master")
RANDOM, BOLD, NOVICE, MASTER = range(len(NUMBERED))
POLICIES: Final[dict[Game, tuple[Any, ...]]] = {
    FEINT: (random_feint, bold_feint, novice_feint, master_feint),
    FALKENSTEIN: (random_fight, bold_fight, novice_fight, master_fight),
}
LORE: Final[dict[Game, Any]] = {FEINT: feint_lore, FALKENSTEIN: fight_lore}

Chooser = Callable[[int, Any, Any, Random, Any], Move]  # a bot's number, then what `master` is given


class Lineup(NamedTuple):
    game: Game
    choose: Chooser
    bots: list[int]  # by seat
    lore: Any


def lineup_of(matchup: Matchup) -> Lineup:
    """The baselines have a function of their own, which is quicker to compile and to run."""
    public = matchup.state.public
    game, bots = game_of(public), [NUMBERED.index(name) for name in matchup.bots]
    if max(bots) <= BOLD:
        return Lineup(game, baselines(game), bots, None)
    return Lineup(game, everyone(game), bots, LORE[game](public))


@cache
def baselines(game: Game) -> Chooser:
    random, bold = POLICIES[game][RANDOM], POLICIES[game][BOLD]

    def choose(bot: int, public: Any, mine: Any, rng: Random, lore: Any) -> Any:
        return bold(public, mine, rng) if bot == BOLD else random(public, mine, rng)

    return choose


@cache
def everyone(game: Game) -> Chooser:
    baseline, novice, master = baselines(game), POLICIES[game][NOVICE], POLICIES[game][MASTER]

    def choose(bot: int, public: Any, mine: Any, rng: Random, lore: Any) -> Any:
        if bot == MASTER:
            return master(public, mine, rng, lore)
        return novice(public, mine, rng) if bot == NOVICE else baseline(bot, public, mine, rng, lore)

    return choose
