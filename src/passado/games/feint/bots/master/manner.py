"""Which of the book's manners suits a set-up."""

from passado.games.feint.bots.master.book import PLACES, RANKS, Lore, Manner, lore_in
from passado.games.feint.rules.state import FeintPublic, is_melee


def weights_for(public: FeintPublic) -> Lore:
    """The last argument of `choose`."""
    if is_tuned(public):
        return lore_in(Manner.EXACT)
    uneven = public.fighters[0].skill != public.fighters[1].skill
    return lore_in(Manner.PLAIN if is_melee(public) or public.to_hits == 1 or uneven else Manner.WARY)


def is_tuned(public: FeintPublic) -> bool:
    """Whether this is the duel that master solved, or one that comes to the same."""
    if is_melee(public) or any(public.house.suit_strength) or len(set(public.house.values)) < RANKS:
        return False
    one, other = public.fighters[:2]
    return one.skill == other.skill and all(
        fighter.full_hand - fighter.injuries <= min(public.to_hits or PLACES, PLACES)
        and not any(fighter.suit_bonus + fighter.rank_bonus)
        for fighter in (one, other)
    )
