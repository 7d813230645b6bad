"""The game master's rulings in a Falkenstein fight."""

from passado.rules.events import Log
from passado.rules.falkenstein.damage import meet_fate
from passado.rules.falkenstein.sides import can_be_disarmed, full_hand_of
from passado.rules.falkenstein.state import Fight, FightState, FightTable, Side
from passado.rules.rulings import Objection, common_objection, enforce_common, stands
from passado.rules.table import Decree, Ruling, Trait, is_over


def objection(table: FightTable, ruling: Ruling) -> int:
    common = common_objection(table, ruling)
    if common != Objection.NONE or ruling.decree == Decree.ENDS:
        return common
    side = table.fighters[ruling.seat]
    sets = ruling.decree == Decree.SETS
    about_arms = ruling.decree == Decree.DISARMS or (sets and ruling.trait == Trait.UNARMED)
    if sets and ruling.trait == Trait.SKILL:
        return Objection.OTHER_GAME
    if about_arms and table.house.fight != Fight.FENCING:
        return Objection.NOT_FENCING
    if ruling.decree == Decree.DISARMS and not can_be_disarmed(table, side):
        return Objection.EMPTY_HANDED
    if about_arms and sets and not ruling.value and table.house.wounds and not side.has_weapon:
        return Objection.NO_WEAPON
    return Objection.NONE


def enforce_waiting(state: FightState, log: Log) -> None:
    table = state.table
    for place in range(table.waiting_count):
        ruling = table.waiting[place]
        if not is_over(table) and stands(ruling, objection(table, ruling), log):
            enforce(table, ruling)
            meet_fate(state, ruling.seat, log)
    table.waiting_count = 0


def enforce(table: FightTable, ruling: Ruling) -> None:
    side = table.fighters[ruling.seat]
    enforce_common(table, ruling)
    if ruling.decree == Decree.DISARMS:
        side.disarmed = True
    elif ruling.decree == Decree.FLOORS:
        side.down = True
    elif ruling.decree == Decree.SETS:
        set_trait(side, ruling.trait, ruling.value)
        side.full_hand = full_hand_of(table, side)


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
