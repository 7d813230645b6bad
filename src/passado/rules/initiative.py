"""Who holds the offence, lead or initiative, the test that decides it, and the order of turns."""

from passado.rules.bits import bit, has, is_single, lowest
from passado.rules.cards import NO_CARD
from passado.rules.events import Cause, Log, TestTied, TookInitiative, emit
from passado.rules.moves import NOBODY, Seat
from passado.rules.table import Table


def hand_initiative(table: Table, seat: Seat, cause: int, log: Log) -> None:
    if table.initiative != seat:
        table.initiative = seat
        emit(log, TookInitiative(seat, cause))


def call_test(table: Table) -> None:
    table.initiative, table.contenders = NOBODY, table.standing


def drop_test(table: Table) -> None:
    table.contenders = 0
    put_cuts_back(table)


def put_cuts_back(table: Table) -> None:
    table.tested = 0
    for seat in range(table.seats):
        table.fighters[seat].cut = NO_CARD


def next_contender(table: Table) -> Seat:
    return lowest(table.contenders & ~table.tested)


def is_test_complete(table: Table) -> bool:
    if table.initiative != NOBODY:
        return False
    return is_single(table.contenders) or table.contenders & ~table.tested == 0


def judge_test(table: Table, log: Log) -> None:
    """The highest score takes the initiative, and those tied for it stay in the test."""
    best = leaders = 0
    for seat in range(table.seats):
        score = table.fighters[seat].score
        if has(table.contenders, seat) and score >= best:
            leaders = leaders | bit(seat) if score == best else bit(seat)
            best = score
    if is_single(leaders):
        drop_test(table)
        hand_initiative(table, lowest(leaders), Cause.TEST, log)
    else:
        table.contenders = leaders
        put_cuts_back(table)
        emit(log, TestTied(leaders))
