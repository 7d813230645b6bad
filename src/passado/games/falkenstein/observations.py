"""What a learning agent sees of a Falkenstein fight, beyond what it sees of any game."""

from passado.core.cards import Suit
from passado.core.moves import Seat
from passado.core.state import Secrets, Trait
from passado.core.vectors import UNIT, one_hot, scaled
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.events import Means
from passado.games.falkenstein.rules.harm import harm_rank_of
from passado.games.falkenstein.rules.state import OUT, FightPublic

ABILITIES = (
    Trait.FENCING,
    Trait.FISTICUFFS,
    Trait.MARKSMANSHIP,
    Trait.GUNSLINGER,
    Trait.ATHLETICS,
    Trait.PHYSIQUE,
    Trait.PERCEPTION,
)


def observe(public: FightPublic, mine: Secrets, order: list[Seat]) -> list[float]:
    house = public.house
    entries = [
        *one_hot(public.line, Suit.SPADES),
        *one_hot(public.stop_line, Suit.SPADES),
        *one_hot(house.fight, 3),
        *one_hot(house.test, 3),
        *(house.strict_stop_hit, house.free_grapple, house.guns_from_deck, house.wounds, public.all_passed),
    ]
    for side in (public.fighters[seat] for seat in order):
        entries += scaled([*(side.abilities[it] for it in ABILITIES), health_left(side), *side.weapon.wounds])
        entries += [side.unarmed, side.disarmed, side.down, *(side.held_by == seat for seat in order)]
    # These come last, and only in set-ups that use them.
    if (house.strict_spades, house.margin, house.joker_value) != (False, 3, 15):
        entries += [house.strict_spades, *scaled([house.margin, house.joker_value])]
    sides = [public.fighters[seat] for seat in order]
    for side in sides if any(side.has_gun for side in sides) else ():
        entries += [side.has_gun, side.gun_lost, *scaled([side.shots, *side.gun.wounds])]
    if house.has_harm:
        entries += scaled(UNIT if harm == OUT else harm for harm in house.harm)
        entries += scaled(harm_rank_of(side, means) for side in sides for means in Means)
    return entries
