"""`master` in the feint duel: its play, its book and its judgement."""

from passado.bots.master.feint_appraisal import appraise_feint
from passado.bots.master.feint_book import PLACES, RANKS, Lore, shipped_book
from passado.bots.master.feint_odds import feint_chances
from passado.bots.master.feint_play import master_feint
from passado.rules.feint.state import FeintTable, is_melee

__all__ = ["appraise_feint", "feint_chances", "feint_is_tuned", "feint_lore", "master_feint"]


def feint_lore(table: FeintTable) -> Lore:
    """The last argument of `master_feint`. One book serves every set-up."""
    return shipped_book().lore


def feint_is_tuned(table: FeintTable) -> bool:
    """Whether this is the duel that master solved, or one that comes to the same."""
    if is_melee(table) or any(table.house.suit_strength) or len(set(table.house.values)) < RANKS:
        return False
    one, other = table.fighters[:2]
    return one.skill == other.skill and all(
        fighter.full_hand - fighter.injuries <= min(table.to_hits or PLACES, PLACES)
        and not any(fighter.suit_bonus + fighter.rank_bonus)
        for fighter in (one, other)
    )
