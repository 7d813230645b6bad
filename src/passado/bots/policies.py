"""The bots that ship, by name."""

import importlib
from collections.abc import Callable
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from passado.bots.bold import bold_feint, bold_fight
from passado.bots.random import random_feint, random_fight
from passado.rules.feint.state import FeintTable
from passado.rules.games import Knowledge
from passado.rules.moves import Move
from passado.rules.table import Table

Policy = Callable[[Any, Any, Random], Move]  # the game's table, and the secrets of the seat to move


class Style(NamedTuple):
    description: str
    feint: Policy
    falkenstein: Policy


STYLES = {
    "bold": Style("Always strikes with its best card, and never bluffs.", bold_feint, bold_fight),
    "random": Style("Plays any legal move: a yardstick more than an opponent.", random_feint, random_fight),
}


def master_of(table: Table) -> ModuleType:
    """The master's module for this game. It needs NumPy, which is slow to import, so it waits until wanted."""
    return importlib.import_module(f"passado.bots.master.{word_for(table)}")


def word_for(table: Table) -> str:
    return "feint" if isinstance(table, FeintTable) else "fight"


def appraise(knowledge: Knowledge) -> list[tuple[Move, float, float]]:
    """Each legal move, the chance that `master` makes it, and the chance of winning after it."""
    table = knowledge.table
    return list(getattr(master_of(table), f"appraise_{word_for(table)}")(*knowledge))


def public_chances(table: Table) -> list[float]:
    """Each seat's chance of winning, judged from what everyone can see."""
    return list(getattr(master_of(table), f"{word_for(table)}_chances")(table))


def is_tuned(table: Table) -> bool:
    return bool(getattr(master_of(table), f"{word_for(table)}_is_tuned")(table))
