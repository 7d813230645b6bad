"""How `master` plays outcomes that are unlike those of any book: for the best that each clash can bring."""

from typing import Final

from passado.core.bits import bit, is_single, lowest
from passado.core.cards import NO_CARD, Card, Cards
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Phase
from passado.games.feint.bots.master.book import RANKS
from passado.games.feint.bots.master.lookup import foe_of
from passado.games.feint.rules.exchange import card_for, strength_of
from passado.games.feint.rules.results import edge_of, hits_attacker, hits_defender, result_of, swaps
from passado.games.feint.rules.state import FeintPublic, FeintSecrets

BEST: Final = 1
WORST: Final = -1


def worth_of(result: int) -> int:
    """To the attacker. In the default duel a hit is worth about half as much again as the offence.

    The offence is worth about four points of edge.
    """
    offence = -4 - edge_of(result) if swaps(result) else edge_of(result)
    return 6 * (hits_defender(result) - hits_attacker(result)) + offence


def improvise(public: FeintPublic, mine: FeintSecrets) -> Move:
    foe, hand = foe_of(public), mine.hand
    if public.phase == Phase.COMMIT:
        feints = promise(public, foe, card_for(mine, True), True) > promise(public, foe, mine.first, False)
        return Move(Act.FEINT if feints else Act.PRESS, NOBODY, 0, NO_CARD)
    act, target = (Act.ATTACK, foe) if public.phase == Phase.TURN else (Act.PARRY, NOBODY)
    if is_single(hand):
        return Move(act, target, hand, lowest(hand))
    first, second = pick(public, foe, hand, False, BEST), pick(public, foe, hand, True, BEST)
    if act == Act.PARRY:
        second = pick(public, foe, hand ^ bit(first), True, BEST)
    elif promise(public, foe, second, True) > promise(public, foe, first, False):
        first = pick(public, foe, hand ^ bit(second), True, WORST)
    else:
        second = pick(public, foe, hand ^ bit(first), False, WORST)
    return Move(act, target, bit(first) | bit(second), first)


def pick(public: FeintPublic, foe: Seat, cards: Cards, feinted: bool, sign: int) -> Card:
    """The card that promises most, or least. Of equals, the lowest."""
    chosen, most = NO_CARD, -1 << 30
    while cards:
        worth = sign * promise(public, foe, lowest(cards), feinted)
        if worth > most:
            chosen, most = lowest(cards), worth
        cards &= cards - 1
    return chosen


def promise(public: FeintPublic, foe: Seat, card: Card, feinted: bool) -> int:
    """What a card is worth to the seat that moves, if it gets compared."""
    house, strength = public.house, strength_of(public, public.seat, card)
    side = -1 if public.phase == Phase.PARRY else 1
    if side < 0 and not feinted:
        return -worth_of(result_of(house, False, strength_of(public, foe, public.telegraph) - strength))
    # The foe leans to high cards where the higher card fares better, and else to low ones.
    gap = worth_of(result_of(house, feinted, 1)) - worth_of(result_of(house, feinted, -1))
    total = 0
    for rank in range(RANKS):
        edge = side * (strength - strength_of(public, foe, rank * 4 + rank % 4))
        total += (rank + 1 if gap >= 0 else RANKS - rank) * side * worth_of(result_of(house, feinted, edge))
    return total
