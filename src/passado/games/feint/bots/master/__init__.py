"""`master` in the feint duel, which plays from a book of solved strategies."""

from passado.games.feint.bots.master.appraisal import appraise
from passado.games.feint.bots.master.odds import chances
from passado.games.feint.bots.master.play import choose
from passado.games.feint.bots.master.tuning import is_tuned, weights_for

TRAINED_ON = frozenset(["ace", "show_unused", "skill", "stamina"])

__all__ = ["TRAINED_ON", "appraise", "chances", "choose", "is_tuned", "weights_for"]
