"""The course of a Falkenstein fight: each move, and what follows from it until another is needed."""

from passado.rules.bits import lowest, next_after
from passado.rules.cards import JOKERS, NO_CARD, NO_SUIT, PACK
from passado.rules.events import AllPassed, Log, Voided, emit
from passado.rules.falkenstein.blows import defend, follow_through, stop_hit
from passado.rules.falkenstein.damage import go_out, throw_in
from passado.rules.falkenstein.grapples import resist
from passado.rules.falkenstein.guns import cut_to_shoot, dodge
from passado.rules.falkenstein.initiative import bid, cut_for_initiative, settle_test
from passado.rules.falkenstein.jokers import choose
from passado.rules.falkenstein.rulings import enforce_waiting
from passado.rules.falkenstein.state import Fight, FightState, FightTable, Test, is_skirmish
from passado.rules.initiative import is_test_complete, next_contender
from passado.rules.moves import NOBODY, Act, Deal, Move, Seat
from passado.rules.table import (
    Out,
    Phase,
    ask,
    ask_for_refill,
    foes_of,
    hand_size,
    hold,
    is_over,
    lay,
    pick_up,
    shedding,
)
from passado.rules.turns import give_turn, is_preparing, next_round


def due(state: FightState) -> Deal:
    """The move that chance owes now."""
    table = state.table
    side, secrets = table.fighters[table.seat], state.secrets[table.seat]
    deck = (PACK | JOKERS) & ~secrets.hand
    if table.phase != Phase.REFILL:
        return Deal(Act.CUT, 0, deck, 1)
    if side.cards_held > hand_size(side):
        return shedding(side, secrets)
    return Deal(Act.DRAW, 0, deck, hand_size(side) - side.cards_held)


def play(state: FightState, move: Move, log: Log) -> None:
    """Make a legal move for the side whose move it is."""
    table = state.table
    table.round_begun = True
    if is_preparing(table):
        make_ready(state, move, log)
    elif table.phase == Phase.TURN or table.phase == Phase.SEIZE:
        take_turn(state, move)
    elif table.phase == Phase.JOKER:
        choose(state, move.act, log)
    elif table.phase == Phase.SHOT_CUT:
        cut_to_shoot(table, move.cards)
    elif move.act == Act.STOP_HIT:
        stop_hit(state, move.cards)
    else:
        answer(state, move, log)
    move_on(state, log)


def make_ready(state: FightState, move: Move, log: Log) -> None:
    table = state.table
    if move.act == Act.CUT:
        cut_for_initiative(table, move.cards, log)
    elif move.act == Act.BID:
        bid(state, move.cards)
    else:
        secrets = state.secrets[table.seat]
        hand = secrets.hand | move.cards if move.act == Act.DRAW else secrets.hand & ~move.cards
        hold(table.fighters[table.seat], secrets, hand)
    table.phase = Phase.PREPARING


def take_turn(state: FightState, move: Move) -> None:
    table = state.table
    side = table.fighters[table.seat]
    table.all_passed = table.all_passed and move.act == Act.PASS
    table.target = move.target
    lay(side, state.secrets[table.seat], move.cards)
    if move.act <= Act.MIDDLE:
        table.line = move.act
        ask(table, move.target, Phase.DEFENCE)
    elif move.act == Act.GRAPPLE:
        ask(table, move.target, Phase.RESIST)
    elif move.act == Act.SHOOT and table.house.guns_from_deck:
        table.phase = Phase.SHOT_CUT
    elif move.act == Act.SHOOT:
        ask(table, move.target, Phase.DODGE)
    else:
        side.down = False
        side.disarmed = side.disarmed and move.act != Act.RECOVER
        table.phase = Phase.TURN_OVER


def answer(state: FightState, move: Move, log: Log) -> None:
    """A defence, a resistance or a dodge, whose cards are compared at once."""
    table = state.table
    secrets = state.secrets[table.seat]
    hold(table.fighters[table.seat], secrets, secrets.hand & ~move.cards)
    if move.act == Act.DEFEND:
        defend(state, move.cards, log)
    elif move.act == Act.RESIST:
        resist(state, move.cards, log)
    else:
        dodge(state, move.cards, log)


def give_up(state: FightState, seat: Seat, log: Log) -> None:
    """A standing side yields."""
    table = state.table
    if is_preparing(table):
        table.phase = Phase.PREPARING
    elif seat == table.attacker or seat == table.target:
        if table.target != NOBODY:
            void_exchange(state, log)
        table.phase = Phase.TURN_OVER
    go_out(state, seat, Out.YIELD, log)
    move_on(state, log)


def void_exchange(state: FightState, log: Log) -> None:
    table = state.table
    if table.round_begun:
        emit(log, Voided(table.attacker))
    for seat in (table.attacker, table.target):
        pick_up(table.fighters[seat], state.secrets[seat])
        table.fighters[seat].cut = NO_CARD
    table.stop_line, table.jokers_met = NO_SUIT, False


def move_on(state: FightState, log: Log) -> None:
    """Do the referee's business until a move is needed."""
    table = state.table
    if table.phase == Phase.BLOW_OVER:
        follow_through(state, log)
    if table.phase == Phase.TURN_OVER:
        next_turn(table)
    if table.phase == Phase.ROUND_OVER:
        end_round(state, log)
    if table.phase == Phase.PREPARING:
        if table.waiting_count and not table.round_begun:
            enforce_waiting(state, log)
        if not is_over(table):
            prepare(state, log)


def prepare(state: FightState, log: Log) -> None:
    table = state.table
    if is_test_complete(table):
        settle_test(state, log)
    # No hand is refilled while bids lie on the table.
    if not table.tested and ask_for_refill(table):
        return
    if table.initiative == NOBODY:
        ask(table, next_contender(table), Phase.CUT if table.house.test == Test.CUT else Phase.BID)
    else:
        table.turns_left, table.all_passed = table.standing, True
        begin_turn(table, table.initiative)


def begin_turn(table: FightTable, seat: Seat) -> None:
    give_turn(table, seat)
    cuts_to_shoot = table.house.fight == Fight.GUNFIGHT and table.house.guns_from_deck
    if cuts_to_shoot and not is_skirmish(table) and not table.fighters[seat].down:
        # With one foe and no card to choose, there is no decision to make.
        table.target, table.phase = lowest(foes_of(table, seat)), Phase.SHOT_CUT


def next_turn(table: FightTable) -> None:
    table.turns_left &= table.standing
    if table.turns_left:
        begin_turn(table, next_after(table.turns_left, table.attacker))
    else:
        table.phase = Phase.ROUND_OVER


def end_round(state: FightState, log: Log) -> None:
    table = state.table
    if table.all_passed:
        emit(log, AllPassed())
        for seat in range(table.seats):
            throw_in(state, seat)
    next_round(table)
