"""From a set-up to the state in which its fight opens."""

from typing import Any, get_args

from passado.core.opening import fighter_fields, house_rules, public_fields
from passado.core.state import Rank, Secrets, Trait
from passado.core.validation import fault
from passado.games.falkenstein.options import (
    FalkensteinFighter,
    FalkensteinOptions,
    FalkensteinSetup,
    HarmRank,
    Weapon,
)
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.sides import full_hand_of
from passado.games.falkenstein.rules.state import (
    NO_RANK,
    OUT,
    Arm,
    Fight,
    FightHouse,
    FightPublic,
    FightState,
    Side,
    Test,
)

HARM_RANKS: tuple[HarmRank, ...] = get_args(HarmRank)
ABILITIES = [trait.name.lower() for trait in Trait if trait <= Trait.PERCEPTION]


def opening(setup: FalkensteinSetup) -> FightState:
    options = setup.options
    house = house_rules(
        FightHouse,
        options,
        fight=Fight[options.fight.upper()],
        test=Test[options.initiative.upper()],
        by_initiative=options.turn_order == "initiative",
        guns_from_deck=options.gun_cards == "deck",
        wounds=options.damage == "wounds",
        has_harm=bool(options.harm),
        harm=tuple(
            OUT if it == "out" else it for rank in HARM_RANKS for it in options.harm.get(rank, [1, 1, 1])
        ),
    )
    sides = [side(given, options, fighter_fields(setup, seat)) for seat, given in enumerate(setup.fighters)]
    public = FightPublic(fighters=sides, house=house, **public_fields(setup))
    for seat, each in enumerate(sides):
        each.full_hand = full_hand_of(public, each)
        if house.wounds and health_left(each) <= 0:
            cause = "must be less than the health of the whole side"
            message = f"{setup.names[seat]}: wounds_taken {cause}"
            raise fault(message, f"Wounds taken {cause}.", "fighters", seat, "wounds_taken")
    return FightState(public=public, secrets=[Secrets() for _ in sides])


def side(given: FalkensteinFighter, options: FalkensteinOptions, common: dict[str, Any]) -> Side:
    ranks = [getattr(given, ability) for ability in ABILITIES]
    gunfight = options.fight == "gunfight"
    weapon, gun = arms_of(given, options)
    return Side(
        abilities=[Rank[rank.upper()].value if rank else 0 for rank in ranks],
        members=given.count,
        health=given.health,
        wounds_taken=given.wounds_taken,
        weapon=arm(weapon),
        gun=arm(gun),
        has_weapon=bool(weapon and weapon.wounds),
        has_gun=given.gun is not None and not gunfight,
        shots=given.gun.shots if given.gun and not gunfight else 0,
        unarmed=given.unarmed,
        **common,
    )


def arms_of(given: FalkensteinFighter, options: FalkensteinOptions) -> tuple[Weapon | None, Weapon | None]:
    """The weapon and the gun. In a gunfight they are one."""
    if options.fight == "gunfight":
        return given.gun or given.weapon, given.gun or given.weapon
    return given.weapon, given.gun


def arm(weapon: Weapon | None) -> Arm:
    rank = HARM_RANKS.index(weapon.harm_rank) if weapon and weapon.harm_rank else NO_RANK
    return Arm(wounds=tuple((weapon and weapon.wounds) or (0, 0, 0)), harm_rank=rank)
