"""The game master's rulings in a Falkenstein fight."""

from passado.core.events import Log
from passado.core.rulings import Objection, common_objection, enforce_common, stands
from passado.core.state import Out, Ruling, RulingKind, Trait, is_over
from passado.games.falkenstein.rules.damage import fate_of_side, go_out
from passado.games.falkenstein.rules.sides import can_be_disarmed, disarm, full_hand_of
from passado.games.falkenstein.rules.state import Fight, FightPublic, FightState, Side


def objection(public: FightPublic, ruling: Ruling) -> int:
    common = common_objection(public, ruling)
    if common != Objection.NONE or ruling.kind == RulingKind.ENDS:
        return common
    side, house = public.fighters[ruling.seat], public.house
    if ruling.kind == RulingKind.DISARMS and not can_be_disarmed(public, side):
        return Objection.GUNFIGHT if house.fight == Fight.GUNFIGHT else Objection.EMPTY_HANDED
    if ruling.kind == RulingKind.WOUNDS and not house.wounds:
        return Objection.NO_WOUNDS
    if ruling.kind == RulingKind.WOUNDS and side.wounds_taken + ruling.value < 0:
        return Objection.TOO_FEW_WOUNDS
    if ruling.kind == RulingKind.SETS and ruling.trait == Trait.UNARMED:
        if house.fight != Fight.FENCING:
            return Objection.NOT_FENCING
        if not ruling.value and house.wounds and not side.has_weapon:
            return Objection.NO_WEAPON
    return Objection.NONE


def enforce_waiting(state: FightState, log: Log) -> None:
    public = state.public
    for place in range(public.waiting_count):
        ruling = public.waiting[place]
        if not is_over(public) and stands(ruling, objection(public, ruling), log):
            enforce(public, ruling)
            fate = fate_of_side(public, ruling.seat)
            if fate != Out.NO:
                go_out(state, ruling.seat, fate, log)
    public.waiting_count = 0


def enforce(public: FightPublic, ruling: Ruling) -> None:
    side = public.fighters[ruling.seat]
    enforce_common(public, ruling)
    if ruling.kind == RulingKind.DISARMS:
        disarm(public, side)
    elif ruling.kind == RulingKind.FLOORS:
        side.down = True
    elif ruling.kind == RulingKind.SETS:
        set_trait(public, side, ruling.trait, ruling.value)


def set_trait(public: FightPublic, side: Side, trait: int, value: int) -> None:
    if trait == Trait.COUNT:
        side.members = value
    elif trait == Trait.HEALTH:
        side.health = value
    elif trait == Trait.UNARMED:
        side.unarmed = value != 0
        side.disarmed = side.disarmed and not side.unarmed  # no blade is left to recover
    else:
        side.abilities[trait] = value
    side.full_hand = full_hand_of(public, side)
