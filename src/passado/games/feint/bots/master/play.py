"""How `master` plays the feint duel: by its book, unless a plain blow does better."""

from random import Random
from typing import Final

from passado.core.bits import bit, highest
from passado.core.cards import NO_CARD, PACK, Cards
from passado.core.chance import below
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.core.state import Phase, hand_size
from passado.games.feint.bots.bold import answers_to_telegraph, bold, cheapest, stronger_than
from passado.games.feint.bots.master.book import CERTAIN, PLACES, Weights
from passado.games.feint.bots.master.lookup import (
    SortedHand,
    card_at,
    entry_for,
    foe_of,
    sort_hand,
    weakest_foe,
)
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets, is_melee

SMALL_HAND: Final = 3


def choose(public: FeintPublic, mine: FeintSecrets, rng: Random, weights: Weights) -> Move:
    if plays_as_bold(public):
        return bold(public, mine, rng)
    sure = sure_hits(public, mine, foe_of(public))
    if sure:
        return press_home(public, mine, sure)
    cards = sort_hand(public, mine)
    entry = entry_for(public, mine, cards)
    roll = below(rng, CERTAIN)
    if public.phase == Phase.COMMIT:
        return Move(Act.FEINT if roll < weights[entry] else Act.PRESS, NOBODY, 0, NO_CARD)
    option = 0
    while roll >= weights[entry + option]:
        roll -= weights[entry + option]
        option += 1
    return (
        attack_by(public, cards, option)
        if public.phase == Phase.TURN
        else parry_by(public, mine.hand, cards, option)
    )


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


def attack_by(public: FeintPublic, cards: SortedHand, option: int) -> Move:
    telegraph, feint = card_at(cards, option // PLACES), card_at(cards, option % PLACES)
    return Move(Act.ATTACK, weakest_foe(public), bit(telegraph) | bit(feint), telegraph)


def parry_by(public: FeintPublic, hand: Cards, cards: SortedHand, option: int) -> Move:
    """Once the counter is chosen, the primary parry is the cheapest card that does what is asked of it."""
    counter = card_at(cards, option % PLACES)
    rest = hand ^ bit(counter)
    enough = answers_to_telegraph(public, rest) if option < PLACES else 0
    primary = cheapest(public, enough if enough else rest) if rest else counter
    return Move(Act.PARRY, NOBODY, bit(primary) | bit(counter), primary)
