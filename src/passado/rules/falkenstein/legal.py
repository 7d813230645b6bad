"""The decisions that are open to the side whose move it is."""

from typing import Final

from passado.rules.bits import bit, count
from passado.rules.cards import JOKERS, Cards, Suit, all_of
from passado.rules.falkenstein.blows import line_to_defend, stop_hit_cards
from passado.rules.falkenstein.grapples import grapple_targets
from passado.rules.falkenstein.sides import as_suit, guards
from passado.rules.falkenstein.state import Fight, FightTable
from passado.rules.moves import NOBODY, Act, Acts, Terms, exactly
from passado.rules.table import Phase, foes_of

LINES: Final = bit(Act.LOWER) | bit(Act.UPPER) | bit(Act.MIDDLE)


def acts(table: FightTable, hand: Cards) -> Acts:
    if table.phase == Phase.TURN:
        return turn_acts(table, hand)
    if table.phase == Phase.DEFENCE or table.phase == Phase.STOP_HIT:
        return bit(Act.DEFEND) | (bit(Act.STOP_HIT) if stop_hit_cards(table, hand) else 0)
    if table.phase == Phase.JOKER:
        return table.effects
    if table.phase == Phase.BID:
        return bit(Act.BID)
    if table.phase == Phase.SEIZE:
        return bit(Act.GRAPPLE)
    return bit(Act.RESIST if table.phase == Phase.RESIST else Act.DODGE)


def turn_acts(table: FightTable, hand: Cards) -> Acts:
    side = table.fighters[table.seat]
    if side.down:
        return bit(Act.PASS)
    if side.held_by != NOBODY:
        return bit(Act.GRAPPLE)
    if table.house.fight == Fight.GUNFIGHT:
        return bit(Act.SHOOT)
    allowed = LINES if hand & ~all_of(Suit.SPADES) else bit(Act.PASS)
    if side.disarmed:
        allowed |= bit(Act.RECOVER)
    if grapple_targets(table):
        allowed |= bit(Act.GRAPPLE)
    return allowed


def terms(table: FightTable, hand: Cards, act: int) -> Terms:
    if act <= Act.MIDDLE:
        pile = 0 if hand & all_of(act) else hand & ~all_of(Suit.SPADES) & ~JOKERS
        return Terms(foes_of(table, table.seat), hand & as_suit(act), pile, 1, count(pile))
    if act == Act.DEFEND:
        return defence_terms(hand, line_to_defend(table))
    if act == Act.STOP_HIT:
        return exactly(1, stop_hit_cards(table, hand), 0)
    if act == Act.GRAPPLE:
        return exactly(1, hand, grapple_targets(table))
    if act == Act.SHOOT:
        return exactly(0 if table.house.guns_from_deck else 1, hand, foes_of(table, table.seat))
    return exactly(1 if act == Act.BID or act == Act.RESIST or act == Act.DODGE else 0, hand, 0)


def defence_terms(hand: Cards, line: int) -> Terms:
    if hand & all_of(line):
        return Terms(0, hand & guards(line), 0, 1, 0)
    pile = hand & ~JOKERS
    return Terms(0, hand & guards(line), pile, 0, count(pile))
