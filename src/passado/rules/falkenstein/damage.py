"""Injuries, degrees and wounds, and the side that they put out."""

from passado.rules.endings import fate_of, leave
from passado.rules.events import Damaged, Degree, Hit, Log, Total, emit, sum_of
from passado.rules.falkenstein.grapples import end_holds
from passado.rules.falkenstein.sides import is_armed
from passado.rules.falkenstein.state import FightState, FightTable, Rank, Side
from passado.rules.moves import Seat
from passado.rules.table import Out, Trait, hand_size, hold, pick_up


def degree_of(attack: int, defence: int) -> int:
    if attack >= 2 * defence:
        return Degree.HIGH
    return Degree.FULL if 2 * attack >= 3 * defence else Degree.PARTIAL


def wounds_dealt(table: FightTable, side: Side, degree: int) -> int:
    if not table.house.wounds:
        return 0
    if is_armed(table, side):
        return side.weapon[degree]
    physique = side.abilities[Trait.PHYSIQUE]
    return degree + (2 if physique > Rank.GREAT else 1 if physique > Rank.AVERAGE else 0)


def health_left(side: Side) -> int:
    return side.health * side.members - side.wounds_taken


def injure(state: FightState, attack: Total, defence: Total, log: Log) -> None:
    table = state.table
    striker, side = table.fighters[attack.seat], table.fighters[defence.seat]
    degree = degree_of(sum_of(attack), sum_of(defence))
    wounds = wounds_dealt(table, striker, degree)
    side.hits += 1
    side.wounds_taken += wounds
    emit(log, Hit(defence.seat, hand_size(side)))
    emit(log, Damaged(defence.seat, attack.seat, degree, is_armed(table, striker), wounds, health_left(side)))
    meet_fate(state, defence.seat, log)


def meet_fate(state: FightState, seat: Seat, log: Log) -> None:
    """Put a side out, if its hits or its wounds call for that."""
    table = state.table
    bled_out = table.house.wounds and health_left(table.fighters[seat]) <= 0
    fate = Out.DEFEAT if bled_out else fate_of(table, seat)
    if fate != Out.NO:
        go_out(state, seat, fate, log)


def throw_in(state: FightState, seat: Seat) -> None:
    hold(state.table.fighters[seat], state.secrets[seat], 0)


def go_out(state: FightState, seat: Seat, why: int, log: Log) -> None:
    throw_in(state, seat)
    pick_up(state.table.fighters[seat], state.secrets[seat])
    end_holds(state.table, seat)
    leave(state.table, seat, why, log)
