"""From a set-up to the state in which its duel opens."""

from dataclasses import fields
from typing import Any, TypeVar

from passado.core.bits import bit
from passado.core.cards import Suit
from passado.core.fields import CARD_RANKS
from passado.core.initiative import call_test
from passado.core.state import Secrets, Trait, hand_size
from passado.formats.setup import (
    FalkensteinFighter,
    FalkensteinSetup,
    FeintFighter,
    FeintSetup,
    Options,
    Setup,
)
from passado.games.falkenstein.rules import state as fight
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.sides import full_hand_of
from passado.games.feint.rules import state as feint
from passado.games.registry import State, game_of

House = TypeVar("House", feint.House, fight.House)

SUITS = [suit.name.lower() for suit in Suit]
ABILITIES = [trait.name.lower() for trait in Trait if trait <= Trait.PERCEPTION]


def opening_state(setup: Setup) -> State:
    """The state before the first move. Raises `ValueError` for a set-up that cannot be played."""
    state = feint_state(setup) if isinstance(setup, FeintSetup) else fight_state(setup)
    for given, fighter in zip(setup.fighters, state.public.fighters, strict=True):
        if hand_size(fighter) <= 0:
            raise ValueError(f"{given.name}: injuries must be fewer than the hand of {fighter.full_hand}")
    if setup.options.first:
        state.public.initiative = setup.options.first - 1
    else:
        call_test(state.public)
    game_of(state.public).move_on(state, [])
    return state


def house_rules(kind: type[House], options: Options, **worked_out: Any) -> House:
    """Each field that is not worked out is the option of the same name."""
    plain = {
        field.name: getattr(options, field.name) for field in fields(kind) if field.name not in worked_out
    }
    return kind(**plain, **worked_out)


def public_fields(setup: Setup) -> dict[str, Any]:
    seats = len(setup.fighters)
    return {"seats": seats, "standing": bit(seats) - 1, "to_hits": setup.options.to_hits or 0}


def fighter_fields(setup: Setup, seat: int) -> dict[str, Any]:
    teams, injuries = setup.teams, setup.fighters[seat].injuries
    allies = sum(bit(other) for other, team in enumerate(teams) if team == teams[seat])
    return {"allies": allies, "hits": injuries, "injuries": injuries}


def feint_state(setup: FeintSetup) -> feint.FeintState:
    options, order = setup.options, [*(setup.options.suit_order or ())]
    house = house_rules(
        feint.House,
        options,
        values=feint.rank_values(None if options.faces == "ranked" else options.faces, options.ace),
        suit_strength=tuple(3 - [*map(str, order)].index(suit) if order else 0 for suit in SUITS),
    )
    fencers = [fencer(given, fighter_fields(setup, seat)) for seat, given in enumerate(setup.fighters)]
    if (cards := sum(each.full_hand for each in fencers)) > feint.MOST_CARDS_IN_HANDS:
        limit = feint.MOST_CARDS_IN_HANDS
        raise ValueError(
            f"the starting hands come to {cards} cards, and {limit} is the most: lower some stamina"
        )
    public = feint.FeintPublic(fighters=fencers, house=house, **public_fields(setup))
    return feint.FeintState(public=public, secrets=[feint.FeintSecrets() for _ in fencers])


def fencer(given: FeintFighter, common: dict[str, Any]) -> feint.Fencer:
    bonuses: dict[str, int] = {
        str(key): bonus for key, bonus in (given.suit_bonus | given.rank_bonus).items()
    }
    return feint.Fencer(
        full_hand=feint.STARTING_HAND + given.stamina,
        skill=given.skill,
        suit_bonus=tuple(bonuses.get(suit, 0) for suit in SUITS),
        rank_bonus=tuple(bonuses.get(rank, 0) for rank in CARD_RANKS),
        **common,
    )


def fight_state(setup: FalkensteinSetup) -> fight.FightState:
    options = setup.options
    house = house_rules(
        fight.House,
        options,
        fight=fight.Fight[options.fight.upper()],
        test=fight.Test[options.initiative.upper()],
        guns_from_deck=options.gun_cards == "deck",
        wounds=options.damage == "wounds",
    )
    sides = [side(given, fighter_fields(setup, seat)) for seat, given in enumerate(setup.fighters)]
    public = fight.FightPublic(fighters=sides, house=house, **public_fields(setup))
    for given, each in zip(setup.fighters, sides, strict=True):
        each.full_hand = full_hand_of(public, each)
        if house.wounds and health_left(each) <= 0:
            raise ValueError(f"{given.name}: wounds_taken must be less than the health of the whole side")
    return fight.FightState(public=public, secrets=[Secrets() for _ in sides])


def side(given: FalkensteinFighter, common: dict[str, Any]) -> fight.Side:
    ranks = [getattr(given, ability) for ability in ABILITIES]
    wounds = given.weapon.wounds if given.weapon else None
    return fight.Side(
        abilities=[fight.Rank[rank.upper()].value if rank else 0 for rank in ranks],
        members=given.count,
        health=given.health,
        wounds_taken=given.wounds_taken,
        weapon=tuple(wounds or (0, 0, 0)),
        has_weapon=wounds is not None,
        unarmed=given.unarmed,
        **common,
    )
