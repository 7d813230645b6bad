"""`master` in the feint duel: its play, its book and its judgement."""

from passado.games.feint.bots.master.appraisal import appraise_feint
from passado.games.feint.bots.master.manner import feint_is_tuned, feint_lore
from passado.games.feint.bots.master.odds import feint_chances
from passado.games.feint.bots.master.play import master_feint

__all__ = ["appraise_feint", "feint_chances", "feint_is_tuned", "feint_lore", "master_feint"]
