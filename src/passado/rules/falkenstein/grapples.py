"""Grapples and holds."""

from passado.rules.bits import bit
from passado.rules.cards import NO_SUIT, Cards, Suit
from passado.rules.events import Cause, Clash, Clashed, Log, Outcome, Total, emit, sum_of
from passado.rules.falkenstein.initiative import win_initiative
from passado.rules.falkenstein.sides import as_suit, spend_grants, total_of
from passado.rules.falkenstein.state import FightState, FightTable
from passado.rules.moves import NOBODY, Seat, Seats
from passado.rules.table import Phase, Trait, foes_of, pick_up


def grapple_targets(table: FightTable) -> Seats:
    """Whom the side to move may grapple."""
    holder = table.fighters[table.seat].held_by
    if table.phase == Phase.SEIZE:
        return bit(table.target)
    if holder != NOBODY:
        return bit(holder)
    if not table.house.free_grapple:
        return 0
    foes = foes_of(table, table.seat)
    for seat in range(table.seats):
        if table.fighters[seat].held_by != NOBODY:
            foes &= ~bit(seat)
    return foes


def grapple_total(table: FightTable, seat: Seat, cards: Cards) -> Total:
    return total_of(table, seat, Trait.PHYSIQUE, cards, as_suit(Suit.CLUBS))


def resist(state: FightState, cards: Cards, log: Log) -> None:
    table = state.table
    grappler = table.fighters[table.attacker]
    grip = grapple_total(table, table.attacker, pick_up(grappler, state.secrets[table.attacker]))
    struggle = grapple_total(table, table.target, cards)
    margin = sum_of(grip) - sum_of(struggle)
    outcome = Outcome.LANDED if margin > 0 else Outcome.BEATEN if margin < 0 else Outcome.TIED
    escaping = grappler.held_by != NOBODY
    emit(log, Clashed(Clash.ESCAPE if escaping else Clash.GRAPPLE, NO_SUIT, grip, struggle, outcome))
    spend_grants(table)
    if margin > 0 and escaping:
        grappler.held_by = NOBODY
    elif margin > 0:
        table.fighters[table.target].held_by = table.attacker
        win_initiative(table, table.attacker, Cause.GRAPPLE, log)
    table.phase = Phase.TURN_OVER


def end_holds(table: FightTable, seat: Seat) -> None:
    """End the hold that a side is in, and those that it has."""
    for other in range(table.seats):
        if other == seat or table.fighters[other].held_by == seat:
            table.fighters[other].held_by = NOBODY
