"""What a hit is worth: its degree, its wounds and its injuries."""

from typing import Final

from passado.core.state import Rank, Trait
from passado.games.falkenstein.rules.events import Degree, Means
from passado.games.falkenstein.rules.sides import is_armed
from passado.games.falkenstein.rules.state import NO_RANK, FightPublic, Side

BARE_HANDS_RANK: Final = 0  # A, and one higher from exceptional physique


def degree_of(attack: int, defence: int) -> int:
    if attack >= 2 * defence:
        return Degree.HIGH
    return Degree.FULL if 2 * attack >= 3 * defence else Degree.PARTIAL


def means_of(public: FightPublic, side: Side, shoots: bool) -> int:
    return Means.GUN if shoots else Means.WEAPON if is_armed(public, side) else Means.HANDS


def wounds_dealt(public: FightPublic, side: Side, means: int, degree: int) -> int:
    if not public.house.wounds:
        return 0
    if means != Means.HANDS:
        return side.gun.wounds[degree] if means == Means.GUN else side.weapon.wounds[degree]
    physique = side.abilities[Trait.PHYSIQUE]
    return degree + (2 if physique > Rank.GREAT else 1 if physique > Rank.AVERAGE else 0)


def harm_rank_of(side: Side, means: int) -> int:
    if means == Means.HANDS:
        return BARE_HANDS_RANK + (side.abilities[Trait.PHYSIQUE] > Rank.GREAT)
    return side.gun.harm_rank if means == Means.GUN else side.weapon.harm_rank


def members_standing(side: Side) -> int:
    """A mob's first injuries are one member falling each, and the last member takes the rest."""
    return max(1, side.members - side.hits)


def listed_harm(public: FightPublic, striker: Side, means: int, degree: int) -> int:
    """The injuries, or OUT, that a harm table gives."""
    rank = harm_rank_of(striker, means)
    return 1 if rank == NO_RANK else public.house.harm[3 * rank + degree]


def harm_dealt(public: FightPublic, striker: Side, side: Side, means: int, degree: int) -> int:
    harm = listed_harm(public, striker, means, degree) if public.house.has_harm else 1
    return min(harm, 1) if members_standing(side) > 1 else harm
