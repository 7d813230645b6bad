"""How `master` plays the feint duel: by its book, unless a plain blow does better."""

from random import Random
from typing import Final

from passado.core.bits import bit, highest, lowest
from passado.core.cards import NO_CARD, PACK, Card, Cards
from passado.core.chance import below
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Phase, hand_size
from passado.games.feint.bots.bold import bold, cheapest, stronger_than
from passado.games.feint.bots.master.book import CERTAIN, PLACES, Method, Weights
from passado.games.feint.bots.master.improvising import improvise, worth_of
from passado.games.feint.bots.master.lookup import (
    SortedHand,
    card_at,
    entry_for,
    foe_of,
    grade,
    method_of,
    sort_hand,
    threat_of,
    weakest_foe,
)
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.results import result_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets, is_melee

SMALL_HAND: Final = 3


def choose(public: FeintPublic, mine: FeintSecrets, rng: Random, weights: Weights) -> Move:
    method = method_of(weights, public.seat)
    if method == Method.IMPROVISED:
        return improvise(public, mine)
    if method == Method.ADAPTED:
        if plays_as_bold(public):
            return bold(public, mine, rng)
        sure = sure_hits(public, mine, foe_of(public))
        if sure:
            return press_home(public, mine, sure)
    return by_the_book(public, mine, weights, below(rng, CERTAIN))


def by_the_book(public: FeintPublic, mine: FeintSecrets, weights: Weights, roll: int) -> Move:
    cards = sort_hand(public, mine)
    entry = entry_for(public, mine, cards, weights)
    if public.phase == Phase.COMMIT:
        return Move(Act.FEINT if roll < weights[entry] else Act.PRESS, NOBODY, 0, NO_CARD)
    if public.phase == Phase.PARRY:
        return parry_by(public, mine.hand, cards, weights[entry + (roll < weights[entry + 2])], weights)
    pair = 0
    while roll >= weights[entry + pair]:
        roll -= weights[entry + pair]
        pair += 1
    telegraph, feint = card_at(cards, pair // PLACES), card_at(cards, pair % PLACES)
    return Move(Act.ATTACK, weakest_foe(public), bit(telegraph) | bit(feint), telegraph)


def plays_as_bold(public: FeintPublic) -> bool:
    """The book takes a small hand for a lost cause, and gambles. With the greater skill, that does not pay."""
    fencer = public.fighters[public.seat]
    if is_melee(public) or hand_size(fencer) > SMALL_HAND:
        return False
    return fencer.skill > public.fighters[1 - public.seat].skill


def sure_hits(public: FeintPublic, mine: FeintSecrets, foe: Seat) -> Cards:
    """The telegraphs open to the attacker that no card still unseen could hold off."""
    if public.phase == Phase.PARRY:
        return 0
    sure = mine.hand if public.phase == Phase.TURN else bit(mine.first)
    unseen = PACK & ~(mine.hand | mine.laid | mine.discarded | public.shown)
    while sure and unseen:
        card = highest(unseen)  # as a rule the first one settles it
        sure = stronger_than(public, sure, strength_of(public, foe, card))
        unseen ^= bit(card)
    return sure


def press_home(public: FeintPublic, mine: FeintSecrets, sure: Cards) -> Move:
    """The book knows no card that cannot be parried. Such a card needs no bluff."""
    if public.phase == Phase.COMMIT:
        return Move(Act.PRESS, NOBODY, 0, NO_CARD)
    telegraph = cheapest(public, sure)
    rest = mine.hand ^ bit(telegraph)
    feint = cheapest(public, rest) if rest else telegraph
    return Move(Act.ATTACK, weakest_foe(public), bit(telegraph) | bit(feint), telegraph)


def parry_by(public: FeintPublic, hand: Cards, cards: SortedHand, pair: int, weights: Weights) -> Move:
    primary, counter = card_at(cards, pair // PLACES), card_at(cards, pair % PLACES)
    if method_of(weights, public.seat) == Method.ADAPTED and primary != counter:
        # Grades are rough here, so the primary parry is the cheapest that really does what the book means it to.
        edge = threat_of(public, weights) - grade(public, primary, public.attacker, weights)
        primary = cheapest_parry(public, hand ^ bit(counter), worth_of(result_of(public.house, False, edge)))
    return Move(Act.PARRY, NOBODY, bit(primary) | bit(counter), primary)


def cheapest_parry(public: FeintPublic, cards: Cards, conceded: int) -> Card:
    """Of those that give the telegraph no more than this, if there are any."""
    threat, enough, left = strength_of(public, public.attacker, public.telegraph), 0, cards
    while left:
        edge = threat - strength_of(public, public.seat, lowest(left))
        enough |= (worth_of(result_of(public.house, False, edge)) <= conceded) << lowest(left)
        left &= left - 1
    return cheapest(public, enough if enough else cards)
