"""Going out, and the end of the duel."""

from passado.rules.bits import bit, lowest, next_after
from passado.rules.events import Cause, Ended, Log, WentOut, emit
from passado.rules.initiative import hand_initiative
from passado.rules.moves import NOBODY, Seat, Seats
from passado.rules.table import Fighter, Out, Phase, Table, ask, foes_of, hand_size


def fate_of(table: Table, seat: Seat) -> int:
    """Whether a fighter's hits put them out, and how."""
    fighter = table.fighters[seat]
    if hand_size(fighter) <= 0:
        return Out.DEFEAT
    if table.to_hits and fighter.hits - fighter.injuries >= table.to_hits:
        return Out.TOUCHES
    return Out.NO


def lives_of(table: Table, fighter: Fighter) -> int:
    """How many more hits put a fighter out."""
    if table.to_hits:
        return min(hand_size(fighter), table.to_hits + fighter.injuries - fighter.hits)
    return hand_size(fighter)


def leave(table: Table, seat: Seat, why: int, log: Log) -> None:
    """Take a fighter out of the duel, once their game has dealt with their cards."""
    table.fighters[seat].out = why
    table.standing &= ~bit(seat)
    table.contenders &= ~bit(seat)
    table.tested &= ~bit(seat)
    emit(log, WentOut(seat, why))
    survivor = lowest(table.standing)
    if not foes_of(table, survivor):
        end(table, 0 if why == Out.FLIGHT else table.fighters[survivor].allies, why, log)
    elif table.initiative == seat:
        hand_initiative(table, next_after(table.standing, seat), Cause.SUCCESSION, log)


def end(table: Table, winners: Seats, why: int, log: Log) -> None:
    table.winners, table.ended = winners, why
    table.waiting_count = 0
    ask(table, NOBODY, Phase.OVER)
    emit(log, Ended(winners, why))
