"""From a set-up to the state in which its fight opens."""

from typing import Any

from passado.core.opening import fighter_fields, house_rules, public_fields
from passado.core.state import Rank, Secrets, Trait
from passado.games.falkenstein.options import FalkensteinFighter, FalkensteinSetup
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.sides import full_hand_of
from passado.games.falkenstein.rules.state import Fight, FightPublic, FightState, House, Side, Test

ABILITIES = [trait.name.lower() for trait in Trait if trait <= Trait.PERCEPTION]


def opening(setup: FalkensteinSetup) -> FightState:
    options = setup.options
    house = house_rules(
        House,
        options,
        fight=Fight[options.fight.upper()],
        test=Test[options.initiative.upper()],
        guns_from_deck=options.gun_cards == "deck",
        wounds=options.damage == "wounds",
    )
    sides = [side(given, fighter_fields(setup, seat)) for seat, given in enumerate(setup.fighters)]
    public = FightPublic(fighters=sides, house=house, **public_fields(setup))
    for given, each in zip(setup.fighters, sides, strict=True):
        each.full_hand = full_hand_of(public, each)
        if house.wounds and health_left(each) <= 0:
            raise ValueError(f"{given.name}: wounds_taken must be less than the health of the whole side")
    return FightState(public=public, secrets=[Secrets() for _ in sides])


def side(given: FalkensteinFighter, common: dict[str, Any]) -> Side:
    ranks = [getattr(given, ability) for ability in ABILITIES]
    wounds = given.weapon.wounds if given.weapon else None
    return Side(
        abilities=[Rank[rank.upper()].value if rank else 0 for rank in ranks],
        members=given.count,
        health=given.health,
        wounds_taken=given.wounds_taken,
        weapon=tuple(wounds or (0, 0, 0)),
        has_weapon=wounds is not None,
        unarmed=given.unarmed,
        **common,
    )
