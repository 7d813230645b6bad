"""Turns and rounds, as far as both games treat them alike."""

from passado.core.bits import bit, next_after
from passado.core.moves import NOBODY, Seat, Seats
from passado.core.state import Phase, Public, ask


def first_in_order(public: Public, seats: Seats, opener: Seat) -> Seat:
    """The one of these with the highest priority. Equals go in seat order, counting on from the opener."""
    first = NOBODY
    while seats:
        seat = next_after(seats, opener)
        if first == NOBODY or public.fighters[seat].priority > public.fighters[first].priority:
            first = seat
        seats &= ~bit(seat)
    return first


def open_turns(public: Public, seats: Seats) -> None:
    public.opener, public.turns_left = public.initiative, seats
    give_turn(public, public.opener)


def turn_to_open(public: Public) -> Seat:
    """Who is to make the move that opens a turn, if anyone."""
    return public.seat if public.phase == Phase.TURN else NOBODY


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
