"""Injuries, degrees and wounds, and the side that they put out."""

from passado.core.endings import fate_of, leave
from passado.core.events import Hit, Log, Total, emit, sum_of
from passado.core.moves import Seat
from passado.core.state import Out, Rank, Trait, hand_size, hold, pick_up
from passado.games.falkenstein.rules.events import Damaged, Degree
from passado.games.falkenstein.rules.grapples import end_holds
from passado.games.falkenstein.rules.sides import is_armed
from passado.games.falkenstein.rules.state import FightPublic, FightState, Side


def degree_of(attack: int, defence: int) -> int:
    if attack >= 2 * defence:
        return Degree.HIGH
    return Degree.FULL if 2 * attack >= 3 * defence else Degree.PARTIAL


def wounds_dealt(public: FightPublic, side: Side, degree: int) -> int:
    if not public.house.wounds:
        return 0
    if is_armed(public, side):
        return side.weapon[degree]
    physique = side.abilities[Trait.PHYSIQUE]
    return degree + (2 if physique > Rank.GREAT else 1 if physique > Rank.AVERAGE else 0)


def health_left(side: Side) -> int:
    return side.health * side.members - side.wounds_taken


def injure(state: FightState, attack: Total, defence: Total, log: Log) -> None:
    public = state.public
    striker, side = public.fighters[attack.seat], public.fighters[defence.seat]
    degree = degree_of(sum_of(attack), sum_of(defence))
    wounds = wounds_dealt(public, striker, degree)
    side.hits += 1
    side.wounds_taken += wounds
    emit(log, Hit(defence.seat, hand_size(side), side.hits < side.members))
    emit(
        log, Damaged(defence.seat, attack.seat, degree, is_armed(public, striker), wounds, health_left(side))
    )
    meet_fate(state, defence.seat, log)


def meet_fate(state: FightState, seat: Seat, log: Log) -> None:
    """Put a side out, if its hits or its wounds call for that."""
    public = state.public
    bled_out = public.house.wounds and health_left(public.fighters[seat]) <= 0
    fate = Out.DEFEAT if bled_out else fate_of(public, seat)
    if fate != Out.NO:
        go_out(state, seat, fate, log)


def throw_in(state: FightState, seat: Seat) -> None:
    hold(state.public.fighters[seat], state.secrets[seat], 0)


def go_out(state: FightState, seat: Seat, why: int, log: Log) -> None:
    throw_in(state, seat)
    pick_up(state.public.fighters[seat], state.secrets[seat])
    end_holds(state.public, seat)
    leave(state.public, seat, why, log)
