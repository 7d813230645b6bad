"""Which of the book's strategies suits a set-up."""

from passado.games.feint.bots.master.book import PLACES, RANKS, Strategy, Weights, read_weights
from passado.games.feint.rules.state import FeintPublic, is_melee


def weights_for(public: FeintPublic) -> Weights:
    if is_tuned(public):
        return read_weights(Strategy.EXACT)
    uneven = public.fighters[0].skill != public.fighters[1].skill
    return read_weights(
        Strategy.DIRECT if is_melee(public) or public.to_hits == 1 or uneven else Strategy.CAUTIOUS
    )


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
