"""The game master's rulings in a feint duel."""

from passado.rules.endings import fate_of
from passado.rules.events import Log
from passado.rules.feint.deck import go_out
from passado.rules.feint.state import FeintState, FeintTable
from passado.rules.rulings import Objection, common_objection, enforce_common, stands
from passado.rules.table import Decree, Out, Ruling, Trait, is_over


def objection(table: FeintTable, ruling: Ruling) -> int:
    if ruling.decree == Decree.DISARMS or ruling.decree == Decree.FLOORS:
        return Objection.OTHER_GAME
    if ruling.decree == Decree.SETS and ruling.trait != Trait.SKILL:
        return Objection.OTHER_GAME
    return common_objection(table, ruling)


def enforce_waiting(state: FeintState, log: Log) -> None:
    table = state.table
    for place in range(table.waiting_count):
        ruling = table.waiting[place]
        if not is_over(table) and stands(ruling, objection(table, ruling), log):
            enforce(state, ruling, log)
    table.waiting_count = 0


def enforce(state: FeintState, ruling: Ruling, log: Log) -> None:
    enforce_common(state.table, ruling)
    if ruling.decree == Decree.SETS:
        state.table.fighters[ruling.seat].skill = ruling.value
    fate = fate_of(state.table, ruling.seat)
    if fate != Out.NO:
        go_out(state, ruling.seat, fate, log)
