"""The bots that ship, by name."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from passado.core.moves import Move
from passado.core.state import Public, Secrets
from passado.games.bold import bold_feint, bold_fight
from passado.games.falkenstein.bots.novice import novice_fight
from passado.games.feint.bots.novice import novice_feint
from passado.games.feint.rules.state import FeintPublic
from passado.games.random import random_feint, random_fight
from passado.games.registry import Knowledge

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


def mastery(public: Public) -> Mastery:
    # Imported only when wanted, because NumPy would double the time that every command takes to start.
    if isinstance(public, FeintPublic):
        from passado.games.feint.bots import master as feint

        return Mastery(
            feint.master_feint,
            feint.feint_lore,
            feint.appraise_feint,
            feint.feint_chances,
            feint.feint_is_tuned,
        )
    from passado.games.falkenstein.bots.master import play as fight

    return Mastery(
        fight.master_fight, fight.fight_lore, fight.appraise_fight, fight.fight_chances, fight.fight_is_tuned
    )


def master(public: Public, mine: Secrets, rng: Random) -> Move:
    known = mastery(public)
    return known.policy(public, mine, rng, known.lore(public))


def appraise(knowledge: Knowledge) -> Appraisal:
    """Each legal move, the chance that `master` makes it, and the chance of winning after it."""
    return mastery(knowledge.public).appraise(*knowledge)


def public_chances(public: Public) -> list[float]:
    """Each seat's chance of winning, judged from what everyone can see."""
    return mastery(public).chances(public)


def is_tuned(public: Public) -> bool:
    return mastery(public).is_tuned(public)


STYLES = {
    "novice": Style(
        "Keen and hasty, with a beginner's habits that you can learn to read.", novice_feint, novice_fight
    ),
    "bold": Style("Always strikes with its best card, and never bluffs.", bold_feint, bold_fight),
    "master": Style("Bluffs, saves its cards and punishes mistakes.", master, master),
    "random": Style("Plays any legal move: a yardstick more than an opponent.", random_feint, random_fight),
}
