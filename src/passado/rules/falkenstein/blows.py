"""Blows of blade or fist: the defence, the stop hit and the follow-through."""

from typing import Final

from passado.rules.bits import is_single, lowest
from passado.rules.cards import JOKERS, NO_SUIT, Cards, Suit, all_of, suit_of
from passado.rules.events import Cause, Clash, Clashed, Log, Outcome, Total, emit, sum_of
from passado.rules.falkenstein.damage import injure
from passado.rules.falkenstein.initiative import win_initiative
from passado.rules.falkenstein.jokers import offer_effects
from passado.rules.falkenstein.sides import as_suit, guards, skilled_total, spend_grants
from passado.rules.falkenstein.state import FightState, FightTable, opposite
from passado.rules.moves import NOBODY, Seat
from passado.rules.table import Out, Phase, ask, lay, pick_up

WIDE_MARGIN: Final = 3
TWOS_AND_THREES: Final = 0xFF


def attack_total(table: FightTable, seat: Seat, line: int, cards: Cards) -> Total:
    return skilled_total(table, seat, cards, as_suit(line))


def defence_total(table: FightTable, seat: Seat, line: int, cards: Cards) -> Total:
    return skilled_total(table, seat, cards, guards(line))


def line_to_defend(table: FightTable) -> int:
    return table.stop_line if table.phase == Phase.STOP_HIT else table.line


def stop_hit_cards(table: FightTable, hand: Cards) -> Cards:
    side = table.fighters[table.seat]
    if table.phase != Phase.DEFENCE or side.down or side.held_by != NOBODY:
        return 0
    if table.house.strict_stop_hit and hand & (all_of(table.line) | all_of(Suit.SPADES)):
        return 0
    return hand & TWOS_AND_THREES & ~all_of(Suit.SPADES)


def stop_hit(state: FightState, cards: Cards) -> None:
    table = state.table
    lay(table.fighters[table.target], state.secrets[table.target], cards)
    table.stop_line = suit_of(lowest(cards))
    ask(table, table.attacker, Phase.STOP_HIT)


def defend(state: FightState, cards: Cards, log: Log) -> None:
    table = state.table
    kind = Clash.STOP_HIT if table.phase == Phase.STOP_HIT else Clash.BLOW
    strike(state, kind, table.seat, line_to_defend(table), cards, log)


def follow_through(state: FightState, log: Log) -> None:
    """An attack that still lies face down after a stop hit meets bare skill."""
    table = state.table
    if table.fighters[table.attacker].cards_laid:
        strike(state, Clash.FOLLOW_THROUGH, table.target, table.line, 0, log)
    if table.phase == Phase.BLOW_OVER:
        table.phase = Phase.TURN_OVER


def strike(state: FightState, kind: int, defender: Seat, line: int, cards: Cards, log: Log) -> None:
    table = state.table
    striker = opposite(table, defender)
    attack = attack_total(table, striker, line, pick_up(table.fighters[striker], state.secrets[striker]))
    defence = defence_total(table, defender, line, cards)
    margin = sum_of(attack) - sum_of(defence)
    outcome = outcome_of(attack, defence, margin)
    emit(log, Clashed(kind, line, attack, defence, outcome))
    spend_grants(table)
    table.phase, table.stop_line = Phase.BLOW_OVER, NO_SUIT
    if outcome == Outcome.LANDED:
        land(state, kind, attack, defence, log)
    elif outcome != Outcome.LOCKED:
        stop(table, attack, defence, log)
    if (attack.cards | cards) & JOKERS and table.fighters[defender].out == Out.NO:
        offer_effects(table, attack, defence, outcome, -margin >= WIDE_MARGIN)


def outcome_of(attack: Total, defence: Total, margin: int) -> int:
    if attack.cards & JOKERS and defence.cards & JOKERS:
        return Outcome.LOCKED
    return Outcome.LANDED if margin > 0 else Outcome.BEATEN if margin < 0 else Outcome.TIED


def land(state: FightState, kind: int, attack: Total, defence: Total, log: Log) -> None:
    table = state.table
    if kind != Clash.STOP_HIT:
        win_initiative(table, attack.seat, Cause.HIT, log)
    else:
        pick_up(table.fighters[defence.seat], state.secrets[defence.seat])  # the first attack is lost
        if sum_of(attack) - sum_of(defence) >= WIDE_MARGIN:
            win_initiative(table, attack.seat, Cause.STOP_HIT, log)
    injure(state, attack, defence, log)


def stop(table: FightTable, attack: Total, defence: Total, log: Log) -> None:
    lone_spade = is_single(defence.cards) and defence.cards & all_of(Suit.SPADES) != 0
    if sum_of(defence) - sum_of(attack) >= WIDE_MARGIN:
        win_initiative(table, defence.seat, Cause.MARGIN, log)
    elif lone_spade and defence.worth >= attack.worth:
        win_initiative(table, defence.seat, Cause.SPADE, log)
