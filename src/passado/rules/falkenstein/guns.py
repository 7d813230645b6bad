"""Shots and dodges."""

from passado.rules.bits import bit, lowest
from passado.rules.cards import NO_CARD, NO_SUIT, Cards, Suit
from passado.rules.events import Clash, Clashed, Log, Outcome, Total, emit, sum_of
from passado.rules.falkenstein.damage import injure
from passado.rules.falkenstein.sides import as_suit, skilled_total, spend_grants, total_of
from passado.rules.falkenstein.state import FightState, FightTable
from passado.rules.moves import Seat
from passado.rules.table import Phase, Trait, ask, pick_up


def shot_total(table: FightTable, seat: Seat, cards: Cards) -> Total:
    return skilled_total(table, seat, cards, as_suit(Suit.CLUBS))


def dodge_total(table: FightTable, seat: Seat, cards: Cards) -> Total:
    return total_of(table, seat, Trait.ATHLETICS, cards, as_suit(Suit.CLUBS))


def cut_to_shoot(table: FightTable, cards: Cards) -> None:
    table.fighters[table.attacker].cut = lowest(cards)
    table.all_passed = False
    ask(table, table.target, Phase.DODGE_CUT)


def dodge(state: FightState, cards: Cards, log: Log) -> None:
    table = state.table
    shooter = table.fighters[table.attacker]
    fired = (
        bit(shooter.cut) if table.house.guns_from_deck else pick_up(shooter, state.secrets[table.attacker])
    )
    shooter.cut = NO_CARD
    shot, dive = shot_total(table, table.attacker, fired), dodge_total(table, table.target, cards)
    hits = sum_of(shot) >= sum_of(dive)  # a tie hits
    emit(log, Clashed(Clash.SHOT, NO_SUIT, shot, dive, Outcome.LANDED if hits else Outcome.BEATEN))
    spend_grants(table)
    table.phase = Phase.TURN_OVER
    if hits:
        injure(state, shot, dive, log)
