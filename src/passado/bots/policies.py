"""The bots that ship, by name."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from passado.bots.bold import bold_feint, bold_fight
from passado.bots.random import random_feint, random_fight
from passado.rules.moves import Move

Policy = Callable[[Any, Any, Random], Move]  # the game's table, and the secrets of the seat to move


class Style(NamedTuple):
    description: str
    feint: Policy
    falkenstein: Policy


STYLES = {
    "bold": Style("Always strikes with its best card, and never bluffs.", bold_feint, bold_fight),
    "random": Style("Plays any legal move: a yardstick more than an opponent.", random_feint, random_fight),
}
