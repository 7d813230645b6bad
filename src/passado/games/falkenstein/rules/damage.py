"""Injuries, degrees and wounds, and the side that they put out."""

from passado.core.endings import fate_of, leave
from passado.core.events import Clash, Hit, Log, Total, emit, sum_of
from passado.core.moves import Seat
from passado.core.state import Out, hand_size, hold, pick_up
from passado.games.falkenstein.rules.events import Damaged
from passado.games.falkenstein.rules.grapples import end_holds
from passado.games.falkenstein.rules.harm import (
    degree_of,
    harm_dealt,
    harm_rank_of,
    means_of,
    members_standing,
    wounds_dealt,
)
from passado.games.falkenstein.rules.state import OUT, FightPublic, FightState, Side


def health_left(side: Side) -> int:
    return side.health * side.members - side.wounds_taken


def injure(state: FightState, kind: int, attack: Total, defence: Total, log: Log) -> None:
    public, seat = state.public, defence.seat
    striker, side = public.fighters[attack.seat], public.fighters[seat]
    means, degree = means_of(public, striker, kind == Clash.SHOT), degree_of(sum_of(attack), sum_of(defence))
    wounds, harm = (
        wounds_dealt(public, striker, means, degree),
        harm_dealt(public, striker, side, means, degree),
    )
    is_mob = members_standing(side) > 1
    side.hits += 1 if harm == OUT else min(harm, hand_size(side))
    side.wounds_taken += wounds
    if harm:
        emit(log, Hit(seat, hand_size(side), is_mob))
    rank = harm_rank_of(striker, means)
    emit(log, Damaged(seat, attack.seat, degree, means, rank, harm, wounds, health_left(side)))
    fate = Out.DEFEAT if harm == OUT else fate_of_side(public, seat)
    if fate != Out.NO:
        go_out(state, seat, fate, log)


def fate_of_side(public: FightPublic, seat: Seat) -> int:
    """Whether a side's hits or its wounds put it out, and how."""
    bled_out = public.house.wounds and health_left(public.fighters[seat]) <= 0
    return Out.DEFEAT if bled_out else fate_of(public, seat)


def throw_in(state: FightState, seat: Seat) -> None:
    hold(state.public.fighters[seat], state.secrets[seat], 0)


def go_out(state: FightState, seat: Seat, why: int, log: Log) -> None:
    throw_in(state, seat)
    pick_up(state.public.fighters[seat], state.secrets[seat])
    end_holds(state.public, seat)
    leave(state.public, seat, why, log)
