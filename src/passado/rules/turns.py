"""Turns and rounds, as far as both games treat them alike."""

from passado.rules.bits import bit
from passado.rules.moves import NOBODY, Seat
from passado.rules.table import Phase, Table, ask


def give_turn(table: Table, seat: Seat) -> None:
    table.turns_left &= ~bit(seat)
    table.attacker, table.target = seat, NOBODY
    ask(table, seat, Phase.TURN)


def next_round(table: Table) -> None:
    table.round += 1
    table.round_begun = False
    table.attacker = table.target = NOBODY
    table.phase = Phase.PREPARING


def is_preparing(table: Table) -> bool:
    """Whether the round has yet to reach its turns."""
    return table.phase == Phase.CUT or table.phase == Phase.REFILL or table.phase == Phase.BID
