"""The course of a feint duel: each move, and what follows from it until another is needed."""

from passado.rules.bits import bit, next_after
from passado.rules.cards import NO_CARD
from passado.rules.events import Log, Voided, emit
from passado.rules.feint.deck import cut, discard, draw, go_out
from passado.rules.feint.exchange import attack, clash, clear_exchange, is_exhausted, parry
from passado.rules.feint.rulings import enforce_waiting
from passado.rules.feint.state import FeintState, FeintTable, is_melee
from passado.rules.initiative import is_test_complete, judge_test, next_contender
from passado.rules.moves import NOBODY, Act, Move, Seat
from passado.rules.table import Out, Phase, ask, ask_for_refill, is_over
from passado.rules.turns import give_turn, is_preparing, next_round


def play(state: FeintState, move: Move, log: Log) -> None:
    """Make a legal move for the seat whose move it is."""
    table = state.table
    # The opening cuts come before the first round.
    table.round_begun = move.act != Act.CUT
    if move.act == Act.DRAW:
        draw(state, table.seat, move.cards, log)
        table.phase = Phase.PARRY if table.phase == Phase.GUARD else Phase.PREPARING
    elif move.act == Act.ATTACK:
        attack(state, move)
    elif move.act == Act.DISCARD:
        discard(state, table.seat, move.cards)
        table.phase = Phase.TURN_OVER if table.phase == Phase.FLINCH else Phase.PREPARING
    elif move.act == Act.CUT:
        cut(table, move.cards)
        table.phase = Phase.PREPARING
    elif move.act == Act.PASS:
        table.phase = Phase.TURN_OVER
    else:
        if move.act == Act.PARRY:
            parry(state, move)
        if move.act != Act.PARRY or is_exhausted(table):
            clash(state, move.act == Act.FEINT, log)
    move_on(state, log)


def give_up(state: FeintState, seat: Seat, log: Log) -> None:
    """A standing fighter yields."""
    table = state.table
    if table.telegraph != NO_CARD and (seat == table.attacker or seat == table.target):
        emit(log, Voided(table.attacker))
        clear_exchange(state)
    elif is_preparing(table):
        table.phase = Phase.PREPARING
    elif seat == table.seat:
        table.phase = Phase.TURN_OVER
    go_out(state, seat, Out.YIELD, log)
    move_on(state, log)


def move_on(state: FeintState, log: Log) -> None:
    """Do the referee's business until a move is needed."""
    table = state.table
    if table.phase == Phase.TURN_OVER:
        next_turn(table)
    if table.phase == Phase.PREPARING:
        if table.waiting_count and not table.round_begun:
            enforce_waiting(state, log)
        if not is_over(table):
            prepare(table, log)


def prepare(table: FeintTable, log: Log) -> None:
    if is_test_complete(table):
        judge_test(table, log)
    if table.initiative == NOBODY:
        ask(table, next_contender(table), Phase.CUT)
    elif not ask_for_refill(table):
        table.attacks = 0
        table.turns_left = table.standing if is_melee(table) else 0
        give_turn(table, table.initiative)


def next_turn(table: FeintTable) -> None:
    table.turns_left &= table.standing
    while table.turns_left:
        seat = next_after(table.turns_left, table.attacker)
        if table.fighters[seat].cards_held:
            give_turn(table, seat)
            return
        table.turns_left &= ~bit(seat)
    next_round(table)
