"""The game master's rulings, as far as both games treat them alike."""

from enum import IntEnum

from passado.rules.bits import has
from passado.rules.endings import end
from passado.rules.events import Log, Ruled, emit
from passado.rules.initiative import drop_test
from passado.rules.moves import NOBODY
from passado.rules.table import Decree, Out, Phase, Ruling, Table


class Objection(IntEnum):
    """Why a ruling is refused, or lapses."""

    NONE = 0
    OUT = 1
    UNHURT = 2
    OTHER_GAME = 3
    NOT_FENCING = 4
    EMPTY_HANDED = 5
    NO_WEAPON = 6


def common_objection(table: Table, ruling: Ruling) -> int:
    if ruling.seat != NOBODY and not has(table.standing, ruling.seat):
        return Objection.OUT
    if ruling.decree == Decree.HEALS and table.fighters[ruling.seat].hits == 0:
        return Objection.UNHURT
    return Objection.NONE


def pronounce(table: Table, ruling: Ruling, log: Log) -> None:
    """Apply a grant or an end at once, and leave any other ruling for the start of a round."""
    if ruling.decree == Decree.GRANTS:
        table.fighters[ruling.seat].grant += ruling.value
    elif ruling.decree == Decree.ENDS:
        end(table, 0 if ruling.seat == NOBODY else table.fighters[ruling.seat].allies, Out.RULING, log)
    else:
        table.waiting[table.waiting_count :] = [ruling]
        table.waiting_count += 1
        if not table.round_begun:
            table.phase = Phase.PREPARING


def stands(ruling: Ruling, objection: int, log: Log) -> bool:
    """Announce a waiting ruling whose time has come, and say whether it takes effect."""
    emit(log, Ruled(ruling.decree, ruling.seat, ruling.trait, ruling.value, objection))
    return objection == Objection.NONE


def enforce_common(table: Table, ruling: Ruling) -> None:
    fighter = table.fighters[ruling.seat]
    if ruling.decree == Decree.INJURES:
        fighter.hits += 1
    elif ruling.decree == Decree.HEALS:
        fighter.hits -= 1
        fighter.injuries = min(fighter.injuries, fighter.hits)
    elif ruling.decree == Decree.FAVOURS:
        drop_test(table)
        table.initiative = ruling.seat
