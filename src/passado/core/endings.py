"""Going out, and the end of the duel."""

from passado.core.bits import bit, lowest
from passado.core.events import Cause, Ended, Log, WentOut, emit
from passado.core.initiative import hand_initiative
from passado.core.moves import NOBODY, Seat, Seats
from passado.core.state import Fighter, Out, Phase, Public, ask, foes_of, hand_size
from passado.core.turns import first_in_order


def fate_of(public: Public, seat: Seat) -> int:
    """Whether a fighter's hits put them out, and how."""
    fighter = public.fighters[seat]
    if hand_size(fighter) <= 0:
        return Out.DEFEAT
    if public.to_hits and fighter.hits - fighter.injuries >= public.to_hits:
        return Out.TOUCHES
    return Out.NO


def lives_of(public: Public, fighter: Fighter) -> int:
    """How many more hits put a fighter out."""
    if public.to_hits:
        return min(hand_size(fighter), public.to_hits + fighter.injuries - fighter.hits)
    return hand_size(fighter)


def leave(public: Public, seat: Seat, why: int, log: Log) -> None:
    """Take a fighter out of the duel, once their game has dealt with their cards."""
    public.fighters[seat].out = why
    public.standing &= ~bit(seat)
    public.contenders &= ~bit(seat)
    public.tested &= ~bit(seat)
    emit(log, WentOut(seat, why))
    survivor = lowest(public.standing)
    if not foes_of(public, survivor):
        end(public, 0 if why == Out.FLIGHT else public.fighters[survivor].allies, why, log)
    elif public.initiative == seat:
        hand_initiative(public, first_in_order(public, public.standing, seat), Cause.SUCCESSION, log)


def end(public: Public, winners: Seats, why: int, log: Log) -> None:
    public.winners, public.ended = winners & public.entered, why
    public.waiting_count = 0
    ask(public, NOBODY, Phase.OVER)
    emit(log, Ended(public.winners, why))
