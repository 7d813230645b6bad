"""The `novice` bot in the feint duel. It has the idea of the game, and a beginner's habits."""

from random import Random

from passado.core.bits import bit
from passado.core.cards import NO_CARD, Card
from passado.core.chance import any_of, below
from passado.core.moves import NOBODY, Act, Move
from passado.core.state import Phase, foes_of
from passado.games.feint.bots.bold import answers_to_telegraph, cheapest, strongest
from passado.games.feint.rules.exchange import card_for, strength_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets


def novice(public: FeintPublic, mine: FeintSecrets, rng: Random) -> Move:
    if public.phase == Phase.COMMIT:
        return Move(Act.FEINT if is_tempted(public, mine, rng) else Act.PRESS, NOBODY, 0, NO_CARD)
    # It spends a card of any worth on the second place, and so often wastes a good one.
    first = opening_card(public, mine, rng) if public.phase == Phase.TURN else primary_parry(public, mine)
    rest = mine.hand ^ bit(first)
    cards = bit(first) | (bit(any_of(rng, rest)) if rest else 0)
    if public.phase == Phase.PARRY:
        return Move(Act.PARRY, NOBODY, cards, first)
    return Move(Act.ATTACK, any_of(rng, foes_of(public, public.seat)), cards, first)


def opening_card(public: FeintPublic, mine: FeintSecrets, rng: Random) -> Card:
    """Usually its best, and now and then whatever comes to hand."""
    return strongest(public, mine.hand) if below(rng, 3) else any_of(rng, mine.hand)


def primary_parry(public: FeintPublic, mine: FeintSecrets) -> Card:
    """It takes fright and parries with its best card, however slight the threat."""
    enough = answers_to_telegraph(public, mine.hand)
    return strongest(public, enough) if enough else cheapest(public, mine.hand)


def is_tempted(public: FeintPublic, mine: FeintSecrets, rng: Random) -> bool:
    """It always feints with the better card, and sometimes with the worse for the fun of it."""
    hidden = strength_of(public, public.seat, card_for(mine, True))
    return hidden > strength_of(public, public.seat, mine.first) or below(rng, 4) == 0
