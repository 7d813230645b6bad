"""What a learning agent sees of a feint duel, beyond what it sees of any game."""

from passado.core.moves import Seat
from passado.core.vectors import CARDS, flags, one_hot, scaled
from passado.games.feint.rules.results import NAMED, USUAL_RESULTS, unpacked
from passado.games.feint.rules.state import FeintPublic, FeintSecrets


def observe(public: FeintPublic, mine: FeintSecrets, order: list[Seat]) -> list[float]:
    house = public.house
    entries = [
        *one_hot(public.telegraph, CARDS),
        *one_hot(mine.first, CARDS),
        *flags(public.shown | mine.discarded, CARDS),
        house.show_unused,
        *scaled([public.attacks, *house.values, *house.suit_strength]),
    ]
    for fencer in (public.fighters[seat] for seat in order):
        entries += scaled([fencer.skill, *fencer.suit_bonus, *fencer.rank_bonus])
    if house.results != USUAL_RESULTS:
        entries += [result == named for result in house.results for named in NAMED.values()]
    if not {*house.results} <= {*NAMED.values()}:
        entries += scaled([part for result in house.results for part in unpacked(result).values()])
        entries += scaled([public.fighters[seat].grant for seat in order])
    return entries
