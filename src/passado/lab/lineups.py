"""A matchup's bots in the form that compiles: one function, which is told by number whose policy to follow."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, Final, NamedTuple

from passado.bots.bold import bold_feint, bold_fight
from passado.bots.master.feint import feint_lore, master_feint
from passado.bots.master.fight import fight_lore, master_fight
from passado.bots.novice_feint import novice_feint
from passado.bots.novice_fight import novice_fight
from passado.bots.random import random_feint, random_fight
from passado.lab.matchup import Matchup
from passado.rules.games import FALKENSTEIN, FEINT, Game, game_of
from passado.rules.moves import Move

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
    table = matchup.state.table
    game, bots = game_of(table), [NUMBERED.index(name) for name in matchup.bots]
    if max(bots) <= BOLD:
        return Lineup(game, baselines(game), bots, None)
    return Lineup(game, everyone(game), bots, LORE[game](table))


@cache
def baselines(game: Game) -> Chooser:
    random, bold = POLICIES[game][RANDOM], POLICIES[game][BOLD]

    def choose(bot: int, table: Any, mine: Any, rng: Random, lore: Any) -> Any:
        return bold(table, mine, rng) if bot == BOLD else random(table, mine, rng)

    return choose


@cache
def everyone(game: Game) -> Chooser:
    baseline, novice, master = baselines(game), POLICIES[game][NOVICE], POLICIES[game][MASTER]

    def choose(bot: int, table: Any, mine: Any, rng: Random, lore: Any) -> Any:
        if bot == MASTER:
            return master(table, mine, rng, lore)
        return novice(table, mine, rng) if bot == NOVICE else baseline(bot, table, mine, rng, lore)

    return choose
