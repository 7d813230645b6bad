"""`master` in the feint duel: its play, its book and its judgement."""

from passado.bots.master.feint_appraisal import appraise_feint
from passado.bots.master.feint_manner import feint_is_tuned, feint_lore
from passado.bots.master.feint_odds import feint_chances
from passado.bots.master.feint_play import master_feint

__all__ = ["appraise_feint", "feint_chances", "feint_is_tuned", "feint_lore", "master_feint"]
