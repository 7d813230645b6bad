"""The habits that the Falkenstein fight's styles are made of, and those that punish them."""

from enum import IntEnum
from random import Random
from typing import Final

from passado.core.bits import bit, has, lowest
from passado.core.cards import JOKERS, NO_CARD, Card, Cards, Suit, all_of, suit_of, value_of
from passado.core.habits import Habits
from passado.core.moves import NOBODY, Act, Move
from passado.core.state import Phase, Secrets
from passado.games.falkenstein.bots.bold import best_of
from passado.games.falkenstein.bots.tendencies import tendencies
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.blows import stop_hit_cards
from passado.games.falkenstein.rules.state import FightPublic

FAIR: Final = 9  # the least that a card worth keeping counts


class Habit(IntEnum):
    # A tell says when a blow is a bluff, made with a poor card. Either side of the exchange may go by one.
    NEVER = 0
    ALWAYS = 1
    ON_THE_LOWER_LINE = 2
    WHEN_AHEAD = 3
    BLUFFS = 4  # when the tell says so, and only then
    EXPECTS_BLUFFS = 5  # likewise
    STOP_HITS = 6  # at every chance
    STRIKES_HIGH = 7
    KEEPS_DIAMONDS = 8
    PARRIES_CHEAPLY = 9
    STRIKES_MODESTLY = 10


def follow(public: FightPublic, mine: Secrets, rng: Random, move: Move, habits: int) -> Move:
    if move.act <= Act.MIDDLE:
        card = blade_card(public, mine.hand, move, habits)
        return move if card == NO_CARD else Move(line_of(card), move.target, bit(card), NO_CARD)
    if public.phase != Phase.DEFENCE:
        return move
    stops = stop_hit_cards(public, mine.hand)
    if stops and has(habits, Habit.STOP_HITS):
        return Move(Act.STOP_HIT, NOBODY, bit(lowest(stops)), NO_CARD)
    guards = legal.terms(public, mine.hand, Act.DEFEND).alone
    if guards and has(habits, Habit.PARRIES_CHEAPLY):
        return defence(bit(lowest(guards)))
    if has(habits, Habit.EXPECTS_BLUFFS):
        is_bluff = tells(public, public.target, public.line, habits)
        return (
            defence(bit(at_least(public, guards, 6)))
            if is_bluff and guards
            else brace(public, mine.hand, move)
        )
    return move


def tells(public: FightPublic, target: int, line: int, habits: int) -> bool:
    """Whether this blow is a bluff, from what everyone can see."""
    if has(habits, Habit.ON_THE_LOWER_LINE):
        return line == Act.LOWER
    if has(habits, Habit.WHEN_AHEAD):
        return public.fighters[public.attacker].hits < public.fighters[target].hits
    return has(habits, Habit.ALWAYS)


def blade_card(public: FightPublic, hand: Cards, move: Move, habits: int) -> Card:
    """The card that a habit strikes with, if any has a say."""
    cards = hand & ~all_of(Suit.SPADES)
    diamonds = cards & all_of(Suit.DIAMONDS)
    if diamonds and has(habits, Habit.STRIKES_HIGH):
        return best_of(public.house, diamonds)
    if cards != diamonds and has(habits, Habit.KEEPS_DIAMONDS):
        return best_of(public.house, cards ^ diamonds)
    if has(habits, Habit.STRIKES_MODESTLY):
        return at_least(public, cards, FAIR)
    if not has(habits, Habit.BLUFFS):
        return NO_CARD
    if tells(public, move.target, line_of(lowest(cards)), habits):
        return lowest(cards)
    earnest = cards & ~all_of(Suit.CLUBS) if has(habits, Habit.ON_THE_LOWER_LINE) else cards
    return best_of(public.house, earnest)


def brace(public: FightPublic, hand: Cards, move: Move) -> Move:
    """Against a blow in earnest, a poor guard is no guard: better to stop-hit, or to be rid of poor cards."""
    terms = legal.terms(public, hand, Act.DEFEND)
    if terms.alone and value_of(best_of(public.house, terms.alone)) >= FAIR:
        return defence(bit(best_of(public.house, terms.alone)))
    stops = stop_hit_cards(public, hand)
    if stops:
        return Move(Act.STOP_HIT, NOBODY, bit(lowest(stops)), NO_CARD)
    return defence(bit(lowest(terms.alone))) if terms.alone else move


def at_least(public: FightPublic, cards: Cards, value: int) -> Card:
    """The cheapest card of that value or more, or failing that the best."""
    enough = cards & -bit(4 * (value - 2))
    return lowest(enough) if enough else best_of(public.house, cards)


def line_of(card: Card) -> int:
    return Act.UPPER if has(JOKERS, card) else suit_of(card)


def defence(cards: Cards) -> Move:
    return Move(Act.DEFEND, NOBODY, cards, NO_CARD)


HABITS = Habits(Habit, follow, tendencies)
