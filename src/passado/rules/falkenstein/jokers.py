"""What a joker lets its player choose, and what each choice does."""

from typing import Final

from passado.rules.bits import bit
from passado.rules.cards import JOKERS
from passado.rules.events import Log, Outcome, Total
from passado.rules.falkenstein.damage import go_out, throw_in
from passado.rules.falkenstein.grapples import end_holds
from passado.rules.falkenstein.sides import can_be_disarmed
from passado.rules.falkenstein.state import FightState, FightTable, opposite
from passado.rules.initiative import call_test
from passado.rules.moves import NOBODY, Act, Acts, Seat
from passado.rules.table import Out, Phase, ask, pick_up

DISENGAGE: Final = bit(Act.RUN) | bit(Act.REPOSITION)
KNOCKS: Final = bit(Act.KNOCK_DOWN) | bit(Act.KNOCK_BACK)


def offer_effects(table: FightTable, attack: Total, defence: Total, outcome: int, wide: bool) -> None:
    """After a blow with a joker in it. `wide` says that the blow was stopped by a wide margin."""
    table.jokers_met = outcome == Outcome.LOCKED
    if outcome == Outcome.LOCKED:
        offer(table, attack.seat, bit(Act.NOTHING) | disarming(table, defence.seat))
    elif defence.cards & JOKERS:
        disarm = disarming(table, attack.seat) if wide else 0
        offer(table, defence.seat, bit(Act.NOTHING) | DISENGAGE | disarm)
    elif outcome == Outcome.LANDED:
        seize = bit(Act.SEIZE) if table.fighters[defence.seat].held_by == NOBODY else 0
        offer(table, attack.seat, bit(Act.NOTHING) | disarming(table, defence.seat) | seize | KNOCKS)


def disarming(table: FightTable, seat: Seat) -> Acts:
    return bit(Act.DISARM) if can_be_disarmed(table, table.fighters[seat]) else 0


def offer(table: FightTable, seat: Seat, effects: Acts) -> None:
    table.effects = effects
    ask(table, seat, Phase.JOKER)


def choose(state: FightState, effect: int, log: Log) -> None:
    table = state.table
    seat, foe = table.seat, opposite(table, table.seat)
    table.phase = Phase.BLOW_OVER
    if effect == Act.DISARM:
        table.fighters[foe].disarmed = True
    elif effect == Act.KNOCK_DOWN:
        table.fighters[foe].down = True
    elif effect == Act.KNOCK_BACK:
        knock_back(state, foe)
    elif effect == Act.SEIZE:
        table.phase = Phase.SEIZE
    elif effect == Act.REPOSITION:
        reposition(state, seat)
    elif effect == Act.RUN:
        go_out(state, seat, Out.FLIGHT, log)
    if table.jokers_met:
        table.jokers_met = False
        offer(table, foe, DISENGAGE)


def knock_back(state: FightState, seat: Seat) -> None:
    throw_in(state, seat)
    state.table.fighters[seat].held_by = NOBODY
    state.table.phase = Phase.ROUND_OVER


def reposition(state: FightState, seat: Seat) -> None:
    table = state.table
    end_holds(table, seat)
    pick_up(table.fighters[seat], state.secrets[seat])
    call_test(table)
    table.phase = Phase.ROUND_OVER
