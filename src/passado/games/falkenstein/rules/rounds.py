"""The course of a Falkenstein fight: each move, and what follows from it until another is needed."""

from passado.core.bits import lowest
from passado.core.cards import JOKERS, NO_CARD, NO_SUIT, PACK
from passado.core.events import Log, Voided, emit
from passado.core.initiative import is_test_complete, next_contender
from passado.core.moves import NOBODY, Act, Deal, Move, Seat
from passado.core.rulings import announce, exit_by, rule_common
from passado.core.showing import must_show
from passado.core.state import (
    Out,
    Phase,
    Ruling,
    RulingKind,
    ask,
    ask_for_refill,
    foes_of,
    hand_size,
    hold,
    is_crowd,
    is_over,
    lay,
    pick_up,
    shedding,
)
from passado.core.turns import first_in_order, give_turn, is_preparing, next_round, open_turns, turn_to_open
from passado.games.falkenstein.rules.blows import defend, follow_through, stop_hit
from passado.games.falkenstein.rules.damage import go_out, health_left, throw_in
from passado.games.falkenstein.rules.events import AllPassed
from passado.games.falkenstein.rules.grapples import resist
from passado.games.falkenstein.rules.guns import cut_to_shoot, dodge
from passado.games.falkenstein.rules.initiative import bid, cut_for_initiative, is_bid_wanted, settle_test
from passado.games.falkenstein.rules.jokers import choose
from passado.games.falkenstein.rules.rulings import enforce_waiting
from passado.games.falkenstein.rules.state import Fight, FightPublic, FightState, Test, opposite


def due(state: FightState) -> Deal:
    """The move that chance owes now."""
    public = state.public
    side, secrets = public.fighters[public.seat], state.secrets[public.seat]
    deck = (PACK | JOKERS) & ~secrets.hand
    if public.phase != Phase.REFILL:
        return Deal(Act.CUT, 0, deck, 1)
    if side.cards_held > hand_size(side):
        return shedding(side, secrets)
    return Deal(Act.DRAW, 0, deck, hand_size(side) - side.cards_held)


def play(state: FightState, move: Move, log: Log) -> None:
    """Make a legal move for the side whose move it is."""
    public = state.public
    public.round_begun = True
    if is_preparing(public):
        make_ready(state, move, log)
    elif public.phase == Phase.TURN and move.act == Act.CUT:
        take_turn(state, Move(Act.SHOOT, lowest(foes_of(public, public.seat)), 0, NO_CARD))
        cut_to_shoot(public, move.cards)
    elif public.phase == Phase.TURN or public.phase == Phase.SEIZE:
        take_turn(state, move)
    elif public.phase == Phase.JOKER:
        choose(state, move.act, log)
    elif public.phase == Phase.SHOT_CUT:
        cut_to_shoot(public, move.cards)
    elif move.act == Act.STOP_HIT:
        stop_hit(state, move.cards)
    else:
        answer(state, move, log)
    move_on(state, log)


def may_open_with_cut(public: FightPublic) -> bool:
    """With one foe and no card to choose, the shooter's cut says all that `shoots` would."""
    cuts_to_shoot = public.house.fight == Fight.GUNFIGHT and public.house.guns_from_deck
    is_up = public.phase == Phase.TURN and not public.fighters[public.seat].down
    return cuts_to_shoot and is_up and not is_crowd(public)


def skip_turn(state: FightState, log: Log) -> None:
    public = state.public
    public.round_begun, public.all_passed, public.phase = True, False, Phase.TURN_OVER
    public.fighters[public.seat].down = False
    move_on(state, log)


def make_ready(state: FightState, move: Move, log: Log) -> None:
    public = state.public
    if move.act == Act.CUT:
        cut_for_initiative(public, move.cards, log)
    elif move.act == Act.BID:
        bid(state, move.cards)
    else:
        secrets = state.secrets[public.seat]
        hand = secrets.hand | move.cards if move.act == Act.DRAW else secrets.hand & ~move.cards
        hold(public.fighters[public.seat], secrets, hand)
    public.phase = Phase.PREPARING


def take_turn(state: FightState, move: Move) -> None:
    public = state.public
    side = public.fighters[public.seat]
    public.all_passed = public.all_passed and move.act == Act.PASS
    public.target = move.target
    lay(side, state.secrets[public.seat], move.cards)
    if move.act <= Act.MIDDLE:
        public.line = move.act
        ask(public, move.target, Phase.DEFENCE)
    elif move.act == Act.GRAPPLE:
        ask(public, move.target, Phase.RESIST)
    elif move.act == Act.SHOOT:
        side.shots -= side.has_gun
        if public.house.guns_from_deck:
            public.phase = Phase.SHOT_CUT
        else:
            ask(public, move.target, Phase.DODGE)
    else:
        side.down = False
        if move.act == Act.RECOVER:
            side.disarmed = side.gun_lost = False
        public.phase = Phase.TURN_OVER


def answer(state: FightState, move: Move, log: Log) -> None:
    """A defence, a resistance or a dodge, whose cards are compared at once."""
    public = state.public
    secrets = state.secrets[public.seat]
    hold(public.fighters[public.seat], secrets, secrets.hand & ~move.cards)
    foe = opposite(public, public.seat)
    if must_show(foe, state.secrets[foe].laid, log) or must_show(public.seat, move.cards, log):
        return
    if move.act == Act.DEFEND:
        defend(state, move.cards, log)
    elif move.act == Act.RESIST:
        resist(state, move.cards, log)
    else:
        dodge(state, move.cards, log)


def rule(state: FightState, ruling: Ruling, log: Log) -> None:
    public = state.public
    if ruling.kind == RulingKind.SKIPS:
        announce(ruling, log)
        skip_turn(state, log)
    elif exit_by(ruling) != Out.NO:
        announce(ruling, log)
        give_up(state, ruling.seat, exit_by(ruling), log)
    elif ruling.kind == RulingKind.WOUNDS:
        announce(ruling, log)
        public.fighters[ruling.seat].wounds_taken += ruling.value
        if health_left(public.fighters[ruling.seat]) <= 0:
            give_up(state, ruling.seat, Out.DEFEAT, log)
    else:
        rule_common(public, ruling, log)
        move_on(state, log)


def give_up(state: FightState, seat: Seat, why: int, log: Log) -> None:
    """A standing side yields, or is ruled out."""
    public = state.public
    # The order of turns is not fixed until the first has been opened.
    if is_preparing(public) or (seat == public.opener and seat == turn_to_open(public)):
        public.phase = Phase.PREPARING
    elif seat == public.attacker or seat == public.target:
        if public.target != NOBODY:
            void_exchange(state, log)
        public.phase = Phase.TURN_OVER
    go_out(state, seat, why, log)
    move_on(state, log)


def void_exchange(state: FightState, log: Log) -> None:
    public = state.public
    emit(log, Voided(public.attacker))
    for seat in (public.attacker, public.target):
        pick_up(public.fighters[seat], state.secrets[seat])
        public.fighters[seat].cut = NO_CARD
    public.stop_line, public.jokers_met = NO_SUIT, False


def move_on(state: FightState, log: Log) -> None:
    """Do the referee's business until a move is needed."""
    public = state.public
    if public.phase == Phase.BLOW_OVER:
        follow_through(state, log)
    if public.phase == Phase.TURN_OVER:
        next_turn(public)
    if public.phase == Phase.ROUND_OVER:
        end_round(state, log)
    if public.phase == Phase.PREPARING:
        if public.waiting_count and not public.round_begun:
            enforce_waiting(state, log)
        if not is_over(public):
            prepare(state, log)


def prepare(state: FightState, log: Log) -> None:
    public = state.public
    if is_test_complete(public):
        if is_bid_wanted(state, log):
            return
        settle_test(state, log)
    # No hand is refilled while bids lie on the table.
    if not public.tested and ask_for_refill(public):
        return
    if public.initiative == NOBODY:
        ask(public, next_contender(public), Phase.CUT if public.house.test == Test.CUT else Phase.BID)
    else:
        public.all_passed = True
        open_turns(public, public.standing)


def up_next(public: FightPublic) -> Seat:
    return first_in_order(public, public.turns_left & public.standing, public.opener)


def next_turn(public: FightPublic) -> None:
    public.turns_left &= public.standing
    if public.turns_left:
        give_turn(public, up_next(public))
    else:
        public.phase = Phase.ROUND_OVER


def end_round(state: FightState, log: Log) -> None:
    public = state.public
    if public.all_passed:
        emit(log, AllPassed())
        for seat in range(public.seats):
            throw_in(state, seat)
    next_round(public)
