"""The decisions that are open to the side whose move it is."""

from typing import Final

from passado.core.bits import bit, count
from passado.core.cards import JOKERS, Cards, Suit, all_of
from passado.core.moves import NOBODY, Act, Acts, Terms, exactly
from passado.core.state import Phase, foes_of
from passado.games.falkenstein.rules.blows import line_to_defend, stop_hit_cards
from passado.games.falkenstein.rules.grapples import grapple_targets
from passado.games.falkenstein.rules.sides import as_suit, can_shoot, guards
from passado.games.falkenstein.rules.state import Fight, FightHouse, FightPublic

LINES: Final = bit(Act.LOWER) | bit(Act.UPPER) | bit(Act.MIDDLE)


def acts(public: FightPublic, hand: Cards) -> Acts:
    if public.phase == Phase.TURN:
        return turn_acts(public, hand)
    if is_defending(public):
        return bit(Act.DEFEND) | (bit(Act.STOP_HIT) if stop_hit_cards(public, hand) else 0)
    if public.phase == Phase.JOKER:
        return public.effects
    if public.phase == Phase.BID:
        return bit(Act.BID)
    if public.phase == Phase.SEIZE:
        return bit(Act.GRAPPLE)
    return bit(Act.RESIST if public.phase == Phase.RESIST else Act.DODGE)


def is_defending(public: FightPublic) -> bool:
    return public.phase == Phase.DEFENCE or public.phase == Phase.STOP_HIT


def turn_acts(public: FightPublic, hand: Cards) -> Acts:
    side = public.fighters[public.seat]
    if side.down:
        return bit(Act.PASS)
    if side.held_by != NOBODY:
        return bit(Act.GRAPPLE)
    if public.house.fight == Fight.GUNFIGHT:
        return bit(Act.SHOOT)
    allowed = LINES if hand & ~all_of(Suit.SPADES) else bit(Act.PASS)
    if can_shoot(side):
        allowed |= bit(Act.SHOOT)
    if side.disarmed or side.gun_lost:
        allowed |= bit(Act.RECOVER)
    if grapple_targets(public):
        allowed |= bit(Act.GRAPPLE)
    return allowed


def terms(public: FightPublic, hand: Cards, act: int) -> Terms:
    if act <= Act.MIDDLE:
        pile = 0 if hand & all_of(act) else hand & ~all_of(Suit.SPADES) & ~JOKERS
        return Terms(foes_of(public, public.seat), hand & as_suit(act), pile, 1, count(pile), False)
    if act == Act.DEFEND:
        return defence_terms(public.house, hand, line_to_defend(public))
    if act == Act.STOP_HIT:
        return exactly(1, stop_hit_cards(public, hand), 0)
    if act == Act.GRAPPLE:
        return exactly(1, hand, grapple_targets(public))
    if act == Act.SHOOT:
        return exactly(0 if public.house.guns_from_deck else 1, hand, foes_of(public, public.seat))
    return exactly(1 if act == Act.BID or act == Act.RESIST or act == Act.DODGE else 0, hand, 0)


def defence_terms(house: FightHouse, hand: Cards, line: int) -> Terms:
    if hand & all_of(line):
        return Terms(0, hand & (as_suit(line) if house.strict_spades else guards(line)), 0, 1, 0, False)
    pile = hand & ~JOKERS
    return Terms(0, hand & guards(line), pile, 0, count(pile), False)
