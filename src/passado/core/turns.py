"""Turns and rounds, as far as both games treat them alike."""

from passado.core.bits import bit
from passado.core.moves import NOBODY, Seat
from passado.core.state import Phase, Public, ask


def give_turn(public: Public, seat: Seat) -> None:
    public.turns_left &= ~bit(seat)
    public.attacker, public.target = seat, NOBODY
    ask(public, seat, Phase.TURN)


def next_round(public: Public) -> None:
    public.round += 1
    public.round_begun = False
    public.attacker = public.target = NOBODY
    public.phase = Phase.PREPARING


def is_preparing(public: Public) -> bool:
    """Whether the round has yet to reach its turns."""
    return public.phase == Phase.CUT or public.phase == Phase.REFILL or public.phase == Phase.BID
