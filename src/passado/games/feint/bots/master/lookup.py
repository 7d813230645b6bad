"""How `master` looks a position up in a book: against which foe, with which cards, at which entry.

Where it can, a loop goes over all five places whatever the hand's size, since a processor cannot foresee that size.
"""

from typing import Final

from passado.core.bits import bit, count, has, is_single, lowest, next_after
from passado.core.cards import Card, rank_of
from passado.core.endings import lives_of
from passado.core.moves import NOBODY, Seat
from passado.core.state import Phase, foes_of
from passado.core.tables import prefetch
from passado.games.feint.bots.bold import cheapest
from passado.games.feint.bots.master.book import (
    GRADES,
    GUARD,
    HANDS,
    HEADING,
    METHOD,
    PAIRS,
    PARRIES,
    PLACES,
    RANKS,
    ROWS,
    SIDE,
    STEPS,
    TABLE,
    TABLES,
    Method,
    Weights,
)
from passado.games.feint.rules.deck import guard_size
from passado.games.feint.rules.exchange import card_for, strength_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets

SortedHand = int  # up to five cards, weakest first, in six bits each

ACE: Final = RANKS - 1
WEAKEST: Final = 2  # how many of a large hand's weakest cards are considered; the rest are its strongest


def method_of(weights: Weights, seat: Seat) -> int:
    return weights[seat * HEADING + METHOD]


def side_of(weights: Weights, seat: Seat) -> int:
    return weights[seat * HEADING + SIDE]


def entry_for(public: FeintPublic, mine: FeintSecrets, cards: SortedHand, weights: Weights) -> int:
    """Where the book's chances for this decision begin."""
    seat, foe = public.seat, foe_of(public)
    hand = hand_number(public, cards, min(count(mine.hand | mine.laid), PLACES), foe, weights)
    table, row = TABLES + side_of(weights, seat) * TABLE, (cards_against(public, foe) - 1) * HANDS + hand
    if public.phase == Phase.TURN:
        # The choice to press or feint will need this row, which may lie across two lines of the cache.
        prefetch(weights, table + (ROWS + row) * PAIRS)
        prefetch(weights, table + (ROWS + row + 1) * PAIRS - 1)
        return table + row * PAIRS
    if public.phase == Phase.PARRY:
        return table + PARRIES + (threat_of(public, weights) * ROWS + row) * GUARD
    pair = place_of(cards, mine.first) * PLACES + place_of(cards, card_for(mine, True))
    return table + (ROWS + row) * PAIRS + pair


def hand_number(public: FeintPublic, cards: SortedHand, size: int, foe: Seat, weights: Weights) -> int:
    number = 0
    if grades_are_listed(public, foe, weights):
        for place in range(PLACES):
            listed = listed_grade(weights, public.seat, card_at(cards, place))
            number += (place < size) * STEPS[place * RANKS + listed]
        return number
    for place in range(size):
        number += STEPS[place * RANKS + grade(public, card_at(cards, place), foe, weights)]
    return number


def foe_of(public: FeintPublic) -> Seat:
    if public.phase == Phase.TURN:
        return weakest_foe(public)
    return public.attacker if public.phase == Phase.PARRY else public.target


def weakest_foe(public: FeintPublic) -> Seat:
    """The foe who is nearest to falling. Of two such, the one with more cards, which parrying will use up."""
    foes, chosen, least = foes_of(public, public.seat), NOBODY, 1 << 30
    if is_single(foes):
        return lowest(foes)
    foe = public.initiative  # going round from the lead favours no seat, and allies agree
    for _ in range(count(foes)):
        foe = next_after(foes, foe)
        toughness = lives_of(public, public.fighters[foe]) * 8 - cards_against(public, foe)
        if toughness < least:
            chosen, least = foe, toughness
    return chosen


def cards_against(public: FeintPublic, seat: Seat) -> int:
    """How many cards a fighter brings to this exchange, as far as the book counts."""
    fighter = public.fighters[seat]
    cards = fighter.cards_held + fighter.cards_laid
    return min(cards if seat == public.attacker else max(cards, guard_size(fighter)), PLACES)


def listed_grade(weights: Weights, seat: Seat, card: Card) -> int:
    return weights[seat * HEADING + GRADES + rank_of(card)]


def threat_of(public: FeintPublic, weights: Weights) -> int:
    """The grade of the telegraph that the seat to move must parry."""
    if method_of(weights, public.seat) == Method.SOLVED:
        return listed_grade(weights, public.attacker, public.telegraph)
    return plain_grade(public, public.attacker, public.telegraph, public.attacker)


def grade(public: FeintPublic, card: Card, foe: Seat, weights: Weights) -> int:
    """The book's grade for a card of the seat to move."""
    seat = public.seat
    if method_of(weights, seat) != Method.SOLVED:
        return plain_grade(public, seat, card, foe)
    # With a grant on either side, a card stands for the best that is no stronger without one.
    reach = strength_of(public, seat, card) + 4 * (public.fighters[seat].grant - public.fighters[foe].grant)
    best = 0
    for rank in range(RANKS):
        if strength_of(public, seat, rank * 4) <= reach:
            best = max(best, listed_grade(weights, seat, rank * 4))
    return best


def plain_grade(public: FeintPublic, seat: Seat, card: Card, foe: Seat) -> int:
    """The rank that would do as well in a default duel as this card does against this foe."""
    strength = strength_of(public, seat, card)
    # The attacker must beat a card, and the defender need only equal it.
    if public.phase == Phase.PARRY:
        return max(ranks_below(public, foe, strength + 1) - 1, 0)
    above = max(ACE - ranks_below(public, foe, strength), 0)
    # A hand larger than the book's is that much likelier to hold a better card.
    fighter = public.fighters[foe]
    return max(ACE - above * max(fighter.cards_held + fighter.cards_laid, PLACES) // PLACES, 0)


def ranks_below(public: FeintPublic, seat: Seat, strength: int) -> int:
    """How many ranks are weaker than this in a fighter's hands. The suits take turns to stand for them."""
    ranks = 0
    for rank in range(RANKS):
        ranks += strength_of(public, seat, rank * 4 + rank % 4) < strength
    return ranks


def sort_hand(public: FeintPublic, mine: FeintSecrets) -> SortedHand:
    """The cards that this exchange began with. A hand too large for the book leaves out its middle."""
    left, cards, place = mine.hand | mine.laid, 0, 0
    in_order = goes_by_rank(public, public.seat)
    if in_order and count(left) <= PLACES:
        for place in range(PLACES):
            cards |= max(lowest(left), 0) << 6 * place
            left &= left - 1
    while left:
        card = lowest(left) if in_order else cheapest(public, left)
        if place < WEAKEST or place + count(left) <= PLACES or has(mine.laid, card):
            cards |= card << 6 * place
            place += 1
        left ^= bit(card)
    return cards


def card_at(cards: SortedHand, place: int) -> Card:
    return cards >> 6 * place & 63


def place_of(cards: SortedHand, card: Card) -> int:
    places = 0
    for place in range(PLACES):
        places |= (card_at(cards, place) == card) << place
    return lowest(places)


# The next two only find short cuts, which spare the lab most of the work above in a default duel.


def goes_by_rank(public: FeintPublic, seat: Seat) -> bool:
    """Whether a fighter's cards are worth what they are in the default duel."""
    fencer, oddities = public.fighters[seat], 0
    for rank in range(RANKS):
        oddities |= fencer.rank_bonus[rank] | (public.house.values[rank] - rank - 2)
    for suit in range(4):
        oddities |= fencer.suit_bonus[suit] | public.house.suit_strength[suit]
    return oddities == 0


def grades_are_listed(public: FeintPublic, foe: Seat, weights: Weights) -> bool:
    fencer, other = public.fighters[public.seat], public.fighters[foe]
    if method_of(weights, public.seat) == Method.SOLVED:
        return fencer.grant == other.grant
    if fencer.skill + fencer.grant != other.skill + other.grant:
        return False
    small = other.cards_held + other.cards_laid <= PLACES
    return small and goes_by_rank(public, public.seat) and goes_by_rank(public, foe)
