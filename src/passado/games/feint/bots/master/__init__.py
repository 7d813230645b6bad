"""`master` in the feint duel, which plays from books of solved strategies."""

from passado.games.feint.bots.master.appraisal import appraise
from passado.games.feint.bots.master.odds import chances
from passado.games.feint.bots.master.play import choose
from passado.games.feint.bots.master.reach import TRAINED_ON, findings, obstacle, stand_in
from passado.games.feint.bots.master.tuning import is_guessing, is_tuned, weights_for

__all__ = [
    "TRAINED_ON",
    "appraise",
    "chances",
    "choose",
    "findings",
    "is_guessing",
    "is_tuned",
    "obstacle",
    "stand_in",
    "weights_for",
]
