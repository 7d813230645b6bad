"""`master` in the feint duel: its play, its book and its judgement."""

from passado.games.feint.bots.master.appraisal import appraise
from passado.games.feint.bots.master.manner import is_tuned, weights_for
from passado.games.feint.bots.master.odds import chances
from passado.games.feint.bots.master.play import choose

TRAINED_ON = frozenset(["ace", "show_unused", "skill", "stamina"])

__all__ = ["TRAINED_ON", "appraise", "chances", "choose", "is_tuned", "weights_for"]
