"""The habits that the Falkenstein fight's styles are made of, and those that punish them."""

from enum import IntEnum
from random import Random
from typing import Final

from passado.core.bits import bit, has, lowest
from passado.core.cards import JOKERS, NO_CARD, Card, Cards, Suit, all_of, suit_of, value_of
from passado.core.chance import below
from passado.core.habits import Habits
from passado.core.moves import NOBODY, Act, Move
from passado.core.state import Phase, Secrets
from passado.games.falkenstein.bots.bold import best_of
from passado.games.falkenstein.bots.tendencies import tendencies
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.blows import stop_hit_cards
from passado.games.falkenstein.rules.state import FightPublic

WHIM: Final = 4  # it strikes once in so many blows
MODEST: Final = 7  # enough to get past a careless guard
FAIR: Final = 9  # the least that is worth setting against a blow in earnest


class FightHabit(IntEnum):
    # A tell says when a blow is a bluff, made with a poor card. Either side of the exchange may go by one.
    NEVER = 0
    ALWAYS = 1
    ON_THE_LOWER_LINE = 2
    WHEN_AHEAD = 3
    BLUFFS = 4  # when the tell says so, and only then
    EXPECTS_BLUFFS = 5  # likewise
    STOP_HITS = 6  # at every chance
    EXPECTS_STOP_HITS = 7  # and so parries them cheaply
    PARRIES_CHEAPLY = 8
    STRIKES_MODESTLY = 9
    NEVER_STOOPS = 10  # guards the lower line with as little as the rules allow
    STRIKES_LOW = 11
    BLUFFS_AT_WHIM = 12  # with no tell


def follow(public: FightPublic, mine: Secrets, rng: Random, move: Move, habits: int) -> Move:
    if move.act <= Act.MIDDLE:
        card = blade_card(public, mine.hand, rng, move, habits)
        return move if card == NO_CARD else Move(line_of(card), move.target, bit(card), NO_CARD)
    if public.phase == Phase.DEFENCE:
        return guard(public, mine.hand, move, habits)
    if public.phase == Phase.STOP_HIT and has(habits, FightHabit.EXPECTS_STOP_HITS):
        terms = legal.terms(public, mine.hand, Act.DEFEND)
        return defence(bit(at_least(public, terms.alone, 3)) if terms.alone else terms.together)
    return move


def guard(public: FightPublic, hand: Cards, move: Move, habits: int) -> Move:
    stops, terms = stop_hit_cards(public, hand), legal.terms(public, hand, Act.DEFEND)
    if stops and has(habits, FightHabit.STOP_HITS):
        return stop_hit(stops)
    if public.line == Act.LOWER and has(habits, FightHabit.NEVER_STOOPS):
        return defence(bit(lowest(terms.alone)) if terms.fewest else 0)
    if terms.alone and has(habits, FightHabit.PARRIES_CHEAPLY):
        return defence(bit(lowest(terms.alone)))
    if not has(habits, FightHabit.EXPECTS_BLUFFS):
        return move
    if terms.alone and tells(public, public.target, public.line, habits):
        return defence(bit(at_least(public, terms.alone, 6)))
    return brace(public, terms.alone, stops, move)


def tells(public: FightPublic, target: int, line: int, habits: int) -> bool:
    """Whether this blow is a bluff, from what everyone can see."""
    if has(habits, FightHabit.ON_THE_LOWER_LINE):
        return line == Act.LOWER
    if has(habits, FightHabit.WHEN_AHEAD):
        return public.fighters[public.attacker].hits < public.fighters[target].hits
    return has(habits, FightHabit.ALWAYS)


def blade_card(public: FightPublic, hand: Cards, rng: Random, move: Move, habits: int) -> Card:
    """The card that a habit strikes with, if any has a say."""
    cards = hand & ~all_of(Suit.SPADES)
    clubs = cards & all_of(Suit.CLUBS)
    if clubs and has(habits, FightHabit.STRIKES_LOW):
        return at_least(public, clubs, MODEST)
    if has(habits, FightHabit.STRIKES_MODESTLY):
        return at_least(public, cards, MODEST)
    if has(habits, FightHabit.BLUFFS_AT_WHIM) and below(rng, WHIM) == 0:
        return lowest(cards)
    if not has(habits, FightHabit.BLUFFS):
        return NO_CARD
    if tells(public, move.target, line_of(lowest(cards)), habits):
        return lowest(cards)
    earnest = cards ^ clubs if has(habits, FightHabit.ON_THE_LOWER_LINE) else cards
    return best_of(public.house, earnest)


def brace(public: FightPublic, guards: Cards, stops: Cards, move: Move) -> Move:
    """Against a blow in earnest, a poor guard is no guard: better to stop-hit, or to be rid of poor cards."""
    if guards and value_of(best_of(public.house, guards)) >= FAIR:
        return defence(bit(best_of(public.house, guards)))
    if stops:
        return stop_hit(stops)
    return defence(bit(lowest(guards))) if guards else move


def at_least(public: FightPublic, cards: Cards, value: int) -> Card:
    """The cheapest card of that value or more, or failing that the best."""
    enough = cards & -bit(4 * (value - 2))
    return lowest(enough) if enough else best_of(public.house, cards)


def line_of(card: Card) -> int:
    return Act.UPPER if has(JOKERS, card) else suit_of(card)


def defence(cards: Cards) -> Move:
    return Move(Act.DEFEND, NOBODY, cards, NO_CARD)


def stop_hit(cards: Cards) -> Move:
    return Move(Act.STOP_HIT, NOBODY, bit(lowest(cards)), NO_CARD)


HABITS = Habits(FightHabit, follow, tendencies)
