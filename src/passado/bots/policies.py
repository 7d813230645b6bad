"""The bots that ship, by name."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from passado.bots.bold import bold_feint, bold_fight
from passado.bots.novice_feint import novice_feint
from passado.bots.novice_fight import novice_fight
from passado.bots.random import random_feint, random_fight
from passado.rules.feint.state import FeintTable
from passado.rules.games import Knowledge
from passado.rules.moves import Move
from passado.rules.table import Secrets, Table

Policy = Callable[[Any, Any, Random], Move]  # the game's table, and the secrets of the seat to move
Appraisal = list[tuple[Move, float, float]]


class Style(NamedTuple):
    description: str
    feint: Policy
    falkenstein: Policy


class Mastery(NamedTuple):
    """What `master` knows of one game. Each first argument is that game's table."""

    policy: Callable[[Any, Any, Random, Any], Move]
    lore: Callable[[Any], Any]
    appraise: Callable[[Any, Any], Appraisal]
    chances: Callable[[Any], list[float]]
    is_tuned: Callable[[Any], bool]


def mastery(table: Table) -> Mastery:
    # Imported only when wanted, because NumPy would double the time that every command takes to start.
    if isinstance(table, FeintTable):
        from passado.bots.master import feint

        return Mastery(
            feint.master_feint,
            feint.feint_lore,
            feint.appraise_feint,
            feint.feint_chances,
            feint.feint_is_tuned,
        )
    from passado.bots.master import fight

    return Mastery(
        fight.master_fight, fight.fight_lore, fight.appraise_fight, fight.fight_chances, fight.fight_is_tuned
    )


def master(table: Table, mine: Secrets, rng: Random) -> Move:
    known = mastery(table)
    return known.policy(table, mine, rng, known.lore(table))


def appraise(knowledge: Knowledge) -> Appraisal:
    """Each legal move, the chance that `master` makes it, and the chance of winning after it."""
    return mastery(knowledge.table).appraise(*knowledge)


def public_chances(table: Table) -> list[float]:
    """Each seat's chance of winning, judged from what everyone can see."""
    return mastery(table).chances(table)


def is_tuned(table: Table) -> bool:
    return mastery(table).is_tuned(table)


STYLES = {
    "novice": Style(
        "Keen and hasty, with a beginner's habits that you can learn to read.", novice_feint, novice_fight
    ),
    "bold": Style("Always strikes with its best card, and never bluffs.", bold_feint, bold_fight),
    "master": Style("Bluffs, saves its cards and punishes mistakes.", master, master),
    "random": Style("Plays any legal move: a yardstick more than an opponent.", random_feint, random_fight),
}
