"""The game master's rulings in a Falkenstein fight."""

from passado.core.events import Log
from passado.core.rulings import Objection, common_objection, enforce_common, stands
from passado.core.state import Ruling, RulingKind, Trait, is_over
from passado.games.falkenstein.rules.damage import meet_fate
from passado.games.falkenstein.rules.sides import can_be_disarmed, full_hand_of
from passado.games.falkenstein.rules.state import Fight, FightPublic, FightState, Side


def objection(public: FightPublic, ruling: Ruling) -> int:
    common = common_objection(public, ruling)
    if common != Objection.NONE or ruling.kind == RulingKind.ENDS:
        return common
    side = public.fighters[ruling.seat]
    sets = ruling.kind == RulingKind.SETS
    about_arms = ruling.kind == RulingKind.DISARMS or (sets and ruling.trait == Trait.UNARMED)
    if about_arms and public.house.fight != Fight.FENCING:
        return Objection.NOT_FENCING
    if ruling.kind == RulingKind.DISARMS and not can_be_disarmed(public, side):
        return Objection.EMPTY_HANDED
    if about_arms and sets and not ruling.value and public.house.wounds and not side.has_weapon:
        return Objection.NO_WEAPON
    return Objection.NONE


def enforce_waiting(state: FightState, log: Log) -> None:
    public = state.public
    for place in range(public.waiting_count):
        ruling = public.waiting[place]
        if not is_over(public) and stands(ruling, objection(public, ruling), log):
            enforce(public, ruling)
            meet_fate(state, ruling.seat, log)
    public.waiting_count = 0


def enforce(public: FightPublic, ruling: Ruling) -> None:
    side = public.fighters[ruling.seat]
    enforce_common(public, ruling)
    if ruling.kind == RulingKind.DISARMS:
        side.disarmed = True
    elif ruling.kind == RulingKind.FLOORS:
        side.down = True
    elif ruling.kind == RulingKind.SETS:
        set_trait(side, ruling.trait, ruling.value)
        side.full_hand = full_hand_of(public, side)


def set_trait(side: Side, trait: int, value: int) -> None:
    if trait == Trait.COUNT:
        side.members = value
    elif trait == Trait.HEALTH:
        side.health = value
    elif trait == Trait.UNARMED:
        side.unarmed = value != 0
        side.disarmed = side.disarmed and not side.unarmed  # no weapon is left to recover
    else:
        side.abilities[trait] = value
