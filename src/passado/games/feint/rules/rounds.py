"""The course of a feint duel: each move, and what follows from it until another is needed."""

from passado.core.bits import bit, lowest, next_after
from passado.core.cards import NO_CARD
from passado.core.events import Cause, Log, Voided, emit
from passado.core.initiative import hand_initiative, is_test_complete, judge_test, next_contender
from passado.core.moves import NOBODY, Act, Move, Seat, Seats
from passado.core.rulings import announce, exit_by, rule_common
from passado.core.state import Out, Phase, Ruling, RulingKind, ask, ask_for_refill, foes_of, is_over
from passado.core.turns import first_in_order, give_turn, is_preparing, next_round, open_turns
from passado.games.feint.rules.deck import cut, discard, draw, go_out
from passado.games.feint.rules.exchange import (
    ask_for_discard,
    attack,
    clash,
    clear_exchange,
    is_exhausted,
    parry,
)
from passado.games.feint.rules.rulings import enforce_waiting
from passado.games.feint.rules.state import FeintPublic, FeintState, is_melee


def play(state: FeintState, move: Move, log: Log) -> None:
    """Make a legal move for the seat whose move it is."""
    public = state.public
    # The opening cuts come before the first round.
    public.round_begun = move.act != Act.CUT
    if move.act == Act.DRAW:
        draw(state, public.seat, move.cards, log)
        public.phase = Phase.PARRY if public.phase == Phase.GUARD else Phase.PREPARING
    elif move.act == Act.ATTACK:
        attack(state, move)
    elif move.act == Act.DISCARD:
        discard(state, public.seat, move.cards)
        public.phase = Phase.TURN_OVER if public.phase == Phase.FLINCH else Phase.PREPARING
    elif move.act == Act.CUT:
        cut(public, move.cards)
        public.phase = Phase.PREPARING
    elif move.act == Act.PASS:
        public.phase = Phase.TURN_OVER
    else:
        if move.act == Act.PARRY:
            parry(state, move)
        if move.act != Act.PARRY or is_exhausted(public):
            clash(state, move.act == Act.FEINT, log)
    move_on(state, log)


def skip_turn(state: FeintState, log: Log) -> None:
    public = state.public
    public.round_begun, public.phase = True, Phase.TURN_OVER
    public.attacks += 1
    if not is_melee(public):
        hand_initiative(public, lowest(foes_of(public, public.seat)), Cause.SUCCESSION, log)
    move_on(state, log)


def rule(state: FeintState, ruling: Ruling, log: Log) -> None:
    if ruling.kind == RulingKind.SKIPS:
        announce(ruling, log)
        skip_turn(state, log)
    elif exit_by(ruling) != Out.NO:
        announce(ruling, log)
        give_up(state, ruling.seat, exit_by(ruling), log)
    else:
        rule_common(state.public, ruling, log)
        move_on(state, log)


def give_up(state: FeintState, seat: Seat, why: int, log: Log) -> None:
    """A standing fighter yields, or is ruled out."""
    public = state.public
    if public.telegraph != NO_CARD and (seat == public.attacker or seat == public.target):
        emit(log, Voided(public.attacker))
        clear_exchange(state)
    elif is_preparing(public):
        public.phase = Phase.PREPARING
    elif seat == public.seat:
        public.phase = Phase.TURN_OVER
    go_out(state, seat, why, log)
    move_on(state, log)


def move_on(state: FeintState, log: Log) -> None:
    """Do the referee's business until a move is needed."""
    public = state.public
    if public.phase == Phase.TURN_OVER and not ask_for_discard(public, public.attacker):
        next_turn(public)
    while public.phase == Phase.PREPARING:
        if public.waiting_count and not public.round_begun:
            enforce_waiting(state, log)
        if not is_over(public):
            prepare(public, log)


def prepare(public: FeintPublic, log: Log) -> None:
    if is_test_complete(public):
        judge_test(public, log)
    elif public.initiative == NOBODY:
        ask(public, next_contender(public), Phase.CUT)
    elif (public.round_begun or not public.waiting_count) and not ask_for_refill(public):
        public.attacks = 0
        open_turns(public, public.standing if is_melee(public) else 0)


def turns_to_come(public: FeintPublic) -> Seats:
    """Whoever holds no card as their turn comes is passed over."""
    seats = public.turns_left & public.standing
    while seats and not public.fighters[next_after(seats, public.opener)].cards_held:
        seats &= ~bit(next_after(seats, public.opener))
    return seats


def up_next(public: FeintPublic) -> Seat:
    return first_in_order(public, turns_to_come(public), public.opener)


def next_turn(public: FeintPublic) -> None:
    public.turns_left = turns_to_come(public)
    if public.turns_left:
        give_turn(public, up_next(public))
    else:
        next_round(public)
