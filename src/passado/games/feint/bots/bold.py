"""The `bold` bot. It is a baseline, so how it plays must never change."""

from random import Random

from passado.core.bits import bit, lowest
from passado.core.cards import NO_CARD, Card, Cards
from passado.core.moves import NOBODY, Act, Move
from passado.core.state import Phase, foes_of, weakest
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets


def bold(public: FeintPublic, mine: FeintSecrets, rng: Random) -> Move:
    if public.phase == Phase.COMMIT:
        return Move(Act.PRESS, NOBODY, 0, NO_CARD)
    if public.phase == Phase.TURN:
        telegraph = strongest(public, mine.hand)
        rest = mine.hand ^ bit(telegraph)
        feint = bit(cheapest(public, rest)) if rest else 0
        return Move(
            Act.ATTACK, weakest(public, foes_of(public, public.seat)), bit(telegraph) | feint, telegraph
        )
    enough = answers_to_telegraph(public, mine.hand)
    primary = cheapest(public, enough if enough else mine.hand)
    rest = mine.hand ^ bit(primary)
    return Move(Act.PARRY, NOBODY, bit(primary) | (bit(strongest(public, rest)) if rest else 0), primary)


def answers_to_telegraph(public: FeintPublic, cards: Cards) -> Cards:
    """The cards that equal or beat the telegraph."""
    return stronger_than(public, cards, strength_of(public, public.attacker, public.telegraph) - 1)


def stronger_than(public: FeintPublic, cards: Cards, guard: int) -> Cards:
    stronger = 0
    while cards:
        stronger |= (strength_of(public, public.seat, lowest(cards)) > guard) << lowest(cards)
        cards &= cards - 1
    return stronger


def strongest(public: FeintPublic, cards: Cards) -> Card:
    return extreme(public, cards, 1)


def cheapest(public: FeintPublic, cards: Cards) -> Card:
    return extreme(public, cards, -1)


def extreme(public: FeintPublic, cards: Cards, sign: int) -> Card:
    # The card rides in the low bits of its strength, so that `max` needs no branch.
    best = -1 << 30
    while cards:
        best = max(best, sign * (strength_of(public, public.seat, lowest(cards)) * 64 + lowest(cards)))
        cards &= cards - 1
    return sign * best & 63
