"""Blows of blade or fist: the defence, the stop hit and the follow-through."""

from typing import Final

from passado.core.bits import is_single, lowest
from passado.core.cards import JOKERS, NO_SUIT, Cards, Suit, all_of, suit_of
from passado.core.events import Cause, Clash, Decider, Log, Total
from passado.core.moves import NOBODY, Seat
from passado.core.showing import must_show
from passado.core.state import Out, Phase, ask, lay, pick_up
from passado.games.falkenstein.rules.clashes import is_wide, settle
from passado.games.falkenstein.rules.damage import injure
from passado.games.falkenstein.rules.initiative import win_initiative
from passado.games.falkenstein.rules.jokers import offer_effects
from passado.games.falkenstein.rules.sides import as_suit, guards, skilled_total
from passado.games.falkenstein.rules.state import FightPublic, FightState, opposite

TWOS_AND_THREES: Final = 0xFF


def attack_total(public: FightPublic, seat: Seat, line: int, cards: Cards) -> Total:
    return skilled_total(public, seat, cards, as_suit(line))


def defence_total(public: FightPublic, seat: Seat, line: int, cards: Cards) -> Total:
    return skilled_total(public, seat, cards, guards(line))


def line_to_defend(public: FightPublic) -> int:
    return public.stop_line if public.phase == Phase.STOP_HIT else public.line


def stop_hit_cards(public: FightPublic, hand: Cards) -> Cards:
    side = public.fighters[public.seat]
    if public.phase != Phase.DEFENCE or side.down or side.held_by != NOBODY:
        return 0
    if public.house.strict_stop_hit and hand & (all_of(public.line) | all_of(Suit.SPADES)):
        return 0
    return hand & TWOS_AND_THREES & ~all_of(Suit.SPADES)


def stop_hit(state: FightState, cards: Cards) -> None:
    public = state.public
    lay(public.fighters[public.target], state.secrets[public.target], cards)
    public.stop_line = suit_of(lowest(cards))
    ask(public, public.attacker, Phase.STOP_HIT)


def defend(state: FightState, cards: Cards, log: Log) -> None:
    public = state.public
    kind = Clash.STOP_HIT if public.phase == Phase.STOP_HIT else Clash.BLOW
    strike(state, kind, public.seat, line_to_defend(public), cards, log)


def follow_through(state: FightState, log: Log) -> None:
    """An attack that still lies face down after a stop hit meets bare skill."""
    public = state.public
    if public.fighters[public.attacker].cards_laid:
        if must_show(public.attacker, state.secrets[public.attacker].laid, log):
            return
        strike(state, Clash.FOLLOW_THROUGH, public.target, public.line, 0, log)
    if public.phase == Phase.BLOW_OVER:
        public.phase = Phase.TURN_OVER


def strike(state: FightState, kind: int, defender: Seat, line: int, cards: Cards, log: Log) -> None:
    public = state.public
    striker = opposite(public, defender)
    attack = attack_total(public, striker, line, pick_up(public.fighters[striker], state.secrets[striker]))
    defence = defence_total(public, defender, line, cards)
    clash = settle(public, kind, line, attack, defence, log)
    public.phase, public.stop_line = Phase.BLOW_OVER, NO_SUIT
    if clash.won:
        land(state, kind, attack, defence, log)
    elif clash.decider != Decider.JOKERS:
        stop(public, attack, defence, log)
    if (attack.cards | cards) & JOKERS and public.fighters[defender].out == Out.NO:
        offer_effects(public, clash)


def land(state: FightState, kind: int, attack: Total, defence: Total, log: Log) -> None:
    public = state.public
    if kind != Clash.STOP_HIT:
        win_initiative(public, attack.seat, Cause.HIT, log)
    else:
        pick_up(public.fighters[defence.seat], state.secrets[defence.seat])  # the first attack is lost
        if is_wide(public.house, attack, defence):
            win_initiative(public, attack.seat, Cause.STOP_HIT, log)
    injure(state, kind, attack, defence, log)


def stop(public: FightPublic, attack: Total, defence: Total, log: Log) -> None:
    lone_spade = is_single(defence.cards) and defence.cards & all_of(Suit.SPADES) != 0
    if is_wide(public.house, defence, attack):
        win_initiative(public, defence.seat, Cause.MARGIN, log)
    elif lone_spade and defence.worth >= attack.worth:
        win_initiative(public, defence.seat, Cause.SPADE, log)
