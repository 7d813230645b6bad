"""Which of the book's manners suits a set-up."""

from passado.bots.master.feint_book import PLACES, RANKS, Lore, Manner, lore_in
from passado.rules.feint.state import FeintTable, is_melee


def feint_lore(table: FeintTable) -> Lore:
    """The last argument of `master_feint`."""
    if feint_is_tuned(table):
        return lore_in(Manner.EXACT)
    uneven = table.fighters[0].skill != table.fighters[1].skill
    return lore_in(Manner.PLAIN if is_melee(table) or table.to_hits == 1 or uneven else Manner.WARY)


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
