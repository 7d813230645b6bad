"""The `novice` bot in the feint duel. It has the idea of the game, and a beginner's habits."""

from random import Random

from passado.bots.bold import answers_to_telegraph, cheapest, strongest
from passado.bots.chance import any_of, below
from passado.rules.bits import bit
from passado.rules.cards import NO_CARD, Card
from passado.rules.feint.exchange import card_for, strength_of
from passado.rules.feint.state import FeintSecrets, FeintTable
from passado.rules.moves import NOBODY, Act, Move
from passado.rules.table import Phase, foes_of


def novice_feint(table: FeintTable, mine: FeintSecrets, rng: Random) -> Move:
    if table.phase == Phase.COMMIT:
        return Move(Act.FEINT if is_tempted(table, mine, rng) else Act.PRESS, NOBODY, 0, NO_CARD)
    # It spends a card of any worth on the second place, and so often wastes a good one.
    first = opening_card(table, mine, rng) if table.phase == Phase.TURN else primary_parry(table, mine)
    rest = mine.hand ^ bit(first)
    cards = bit(first) | (bit(any_of(rng, rest)) if rest else 0)
    if table.phase == Phase.PARRY:
        return Move(Act.PARRY, NOBODY, cards, first)
    return Move(Act.ATTACK, any_of(rng, foes_of(table, table.seat)), cards, first)


def opening_card(table: FeintTable, mine: FeintSecrets, rng: Random) -> Card:
    """Usually its best, and now and then whatever comes to hand."""
    return strongest(table, mine.hand) if below(rng, 3) else any_of(rng, mine.hand)


def primary_parry(table: FeintTable, mine: FeintSecrets) -> Card:
    """It takes fright and parries with its best card, however slight the threat."""
    enough = answers_to_telegraph(table, mine.hand)
    return strongest(table, enough) if enough else cheapest(table, mine.hand)


def is_tempted(table: FeintTable, mine: FeintSecrets, rng: Random) -> bool:
    """It always feints with the better card, and sometimes with the worse for the fun of it."""
    hidden = strength_of(table, table.seat, card_for(mine, True))
    return hidden > strength_of(table, table.seat, mine.first) or below(rng, 4) == 0
