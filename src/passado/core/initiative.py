"""Who holds the offence, lead or initiative, the test that decides it, and the order of turns."""

from passado.core.bits import bit, has, is_single, lowest
from passado.core.cards import NO_CARD
from passado.core.events import Cause, Log, TestTied, TookInitiative, emit
from passado.core.moves import NOBODY, Seat
from passado.core.state import Public


def hand_initiative(public: Public, seat: Seat, cause: int, log: Log) -> None:
    if public.initiative != seat:
        public.initiative = seat
        emit(log, TookInitiative(seat, cause))


def call_test(public: Public) -> None:
    public.initiative, public.contenders = NOBODY, public.standing


def drop_test(public: Public) -> None:
    public.contenders = 0
    put_cuts_back(public)


def put_cuts_back(public: Public) -> None:
    public.tested = 0
    for seat in range(public.seats):
        public.fighters[seat].cut = NO_CARD


def next_contender(public: Public) -> Seat:
    return lowest(public.contenders & ~public.tested)


def is_test_complete(public: Public) -> bool:
    if public.initiative != NOBODY:
        return False
    return is_single(public.contenders) or public.contenders & ~public.tested == 0


def judge_test(public: Public, log: Log) -> None:
    """The highest score takes the initiative, and those tied for it stay in the test."""
    best = leaders = 0
    for seat in range(public.seats):
        score = public.fighters[seat].score
        if has(public.contenders, seat) and score >= best:
            leaders = leaders | bit(seat) if score == best else bit(seat)
            best = score
    if is_single(leaders):
        drop_test(public)
        hand_initiative(public, lowest(leaders), Cause.TEST, log)
    else:
        public.contenders = leaders
        put_cuts_back(public)
        emit(log, TestTied(leaders))
