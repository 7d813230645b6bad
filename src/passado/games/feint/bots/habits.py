"""The habits that the feint duel's styles are made of, and those that punish them."""

from enum import IntEnum
from random import Random
from typing import Final

from passado.core.bits import bit, has, is_single
from passado.core.cards import NO_CARD, PACK, Card, Cards, Suit, suit_of
from passado.core.habits import Habits
from passado.core.moves import NOBODY, Act, Move
from passado.core.state import Phase
from passado.games.feint.bots.bold import answers_to_telegraph, cheapest, strongest
from passado.games.feint.bots.tendencies import tendencies
from passado.games.feint.rules.state import FeintPublic, FeintSecrets

FAIR: Final = PACK & -bit(28)  # the nines, and all above them
COURT: Final = PACK & -bit(36)  # the jacks, and all above them


class FeintHabit(IntEnum):
    # A tell says when an attack is a feint. Either side of the exchange may go by one.
    NEVER = 0
    ALWAYS = 1
    ON_RED = 2
    ON_NUMBERS = 3
    WHEN_BEHIND = 4
    FEINTS = 5  # when the tell says so, and only then
    EXPECTS_FEINTS = 6  # likewise
    SHOWS_MODESTLY = 7  # its least card from a 9 up, where it has one
    SHOWS_SECOND_BEST = 8


def follow(public: FeintPublic, mine: FeintSecrets, rng: Random, move: Move, habits: int) -> Move:
    if public.phase == Phase.COMMIT and has(habits, FeintHabit.FEINTS):
        return Move(
            Act.FEINT if tells(public, public.target, mine.first, habits) else Act.PRESS, NOBODY, 0, NO_CARD
        )
    if is_single(mine.hand):
        return move
    if move.act == Act.ATTACK and has(habits, FeintHabit.FEINTS):
        return attack(public, mine.hand, move, habits)
    if move.act == Act.PARRY and has(habits, FeintHabit.EXPECTS_FEINTS):
        expected = tells(public, public.target, public.telegraph, habits)
        return trap(public, mine.hand) if expected else hold_off(public, mine.hand)
    return move


def tells(public: FeintPublic, target: int, telegraph: Card, habits: int) -> bool:
    """Whether this attack is a feint, from what everyone can see."""
    if has(habits, FeintHabit.ON_RED):
        return suit_of(telegraph) == Suit.DIAMONDS or suit_of(telegraph) == Suit.HEARTS
    if has(habits, FeintHabit.ON_NUMBERS):
        return not has(COURT, telegraph)
    if has(habits, FeintHabit.WHEN_BEHIND):
        return public.fighters[public.attacker].hits > public.fighters[target].hits
    return has(habits, FeintHabit.ALWAYS)


def attack(public: FeintPublic, hand: Cards, move: Move, habits: int) -> Move:
    """The best card left goes behind a telegraph that is to be a feint, and the worst behind one that is not."""
    shown = move.first
    if hand & FAIR and has(habits, FeintHabit.SHOWS_MODESTLY):
        shown = cheapest(public, hand & FAIR)
    elif has(habits, FeintHabit.SHOWS_SECOND_BEST):
        shown = strongest(public, hand ^ bit(strongest(public, hand)))
    rest = hand ^ bit(shown)
    hidden = strongest(public, rest) if tells(public, move.target, shown, habits) else cheapest(public, rest)
    return Move(Act.ATTACK, move.target, bit(shown) | bit(hidden), shown)


def trap(public: FeintPublic, hand: Cards) -> Move:
    """All on the counter."""
    primary = cheapest(public, hand)
    return Move(Act.PARRY, NOBODY, bit(primary) | bit(strongest(public, hand)), primary)


def hold_off(public: FeintPublic, hand: Cards) -> Move:
    """Just enough for the telegraph, and rubbish for a counter."""
    enough = answers_to_telegraph(public, hand)
    primary = cheapest(public, enough if enough else hand)
    return Move(Act.PARRY, NOBODY, bit(primary) | bit(cheapest(public, hand ^ bit(primary))), primary)


HABITS = Habits(FeintHabit, follow, tendencies)
