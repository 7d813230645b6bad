"""What a joker lets its player choose, and what each choice does."""

from typing import Final

from passado.core.bits import bit
from passado.core.cards import JOKERS
from passado.core.events import Clashed, Decider, Log
from passado.core.initiative import call_test
from passado.core.moves import NOBODY, Act, Acts, Seat
from passado.core.state import Out, Phase, ask, pick_up
from passado.games.falkenstein.rules.clashes import is_wide
from passado.games.falkenstein.rules.damage import go_out, throw_in
from passado.games.falkenstein.rules.grapples import end_holds
from passado.games.falkenstein.rules.sides import can_be_disarmed, disarm
from passado.games.falkenstein.rules.state import FightPublic, FightState, opposite

DISENGAGE: Final = bit(Act.RUN) | bit(Act.REPOSITION)
KNOCKS: Final = bit(Act.KNOCK_DOWN) | bit(Act.KNOCK_BACK)


def offer_effects(public: FightPublic, clash: Clashed) -> None:
    """After a blow with a joker in it."""
    attack, defence = clash.attack, clash.defence
    public.jokers_met = clash.decider == Decider.JOKERS
    if public.jokers_met:
        offer(public, attack.seat, bit(Act.NOTHING) | disarming(public, defence.seat))
    elif defence.cards & JOKERS:
        disarm = disarming(public, attack.seat) if is_wide(public.house, defence, attack) else 0
        offer(public, defence.seat, bit(Act.NOTHING) | DISENGAGE | disarm)
    elif clash.won:
        seize = bit(Act.SEIZE) if public.fighters[defence.seat].held_by == NOBODY else 0
        offer(public, attack.seat, bit(Act.NOTHING) | disarming(public, defence.seat) | seize | KNOCKS)


def disarming(public: FightPublic, seat: Seat) -> Acts:
    return bit(Act.DISARM) if can_be_disarmed(public, public.fighters[seat]) else 0


def offer(public: FightPublic, seat: Seat, effects: Acts) -> None:
    public.effects = effects
    ask(public, seat, Phase.JOKER)


def choose(state: FightState, effect: int, log: Log) -> None:
    public = state.public
    seat, foe = public.seat, opposite(public, public.seat)
    public.phase = Phase.BLOW_OVER
    if effect == Act.DISARM:
        disarm(public, public.fighters[foe])
    elif effect == Act.KNOCK_DOWN:
        public.fighters[foe].down = True
    elif effect == Act.KNOCK_BACK:
        knock_back(state, foe)
    elif effect == Act.SEIZE:
        public.phase = Phase.SEIZE
    elif effect == Act.REPOSITION:
        reposition(state, seat)
    elif effect == Act.RUN:
        go_out(state, seat, Out.FLIGHT, log)
    if public.jokers_met:
        public.jokers_met = False
        offer(public, foe, DISENGAGE)


def knock_back(state: FightState, seat: Seat) -> None:
    throw_in(state, seat)
    state.public.fighters[seat].held_by = NOBODY
    state.public.phase = Phase.ROUND_OVER


def reposition(state: FightState, seat: Seat) -> None:
    public = state.public
    end_holds(public, seat)
    pick_up(public.fighters[seat], state.secrets[seat])
    call_test(public)
    public.phase = Phase.ROUND_OVER
