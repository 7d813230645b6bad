"""The `bold` bot. It is a baseline, so how it plays must never change."""

from random import Random

from passado.core.bits import bit, has, highest, lowest
from passado.core.cards import JOKERS, NO_CARD, Card, Cards, Suit, all_of, suit_of
from passado.core.events import sum_of
from passado.core.moves import NOBODY, Act, Move, Seat, Seats, Terms
from passado.core.state import Phase, Public, Secrets, foes_of, hand_size
from passado.games.falkenstein.rules import legal as fight
from passado.games.falkenstein.rules.initiative import initiative_total
from passado.games.falkenstein.rules.sides import as_suit
from passado.games.falkenstein.rules.state import FightPublic
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.state import FeintPublic, FeintSecrets


def weakest(public: Public, foes: Seats) -> Seat:
    """The foe with the smallest hand size, the lower seat on a tie."""
    prey = lowest(foes)
    foes &= foes - 1
    while foes:
        if hand_size(public.fighters[lowest(foes)]) < hand_size(public.fighters[prey]):
            prey = lowest(foes)
        foes &= foes - 1
    return prey


def bold_feint(public: FeintPublic, mine: FeintSecrets, rng: Random) -> Move:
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


def bold_fight(public: FightPublic, mine: Secrets, rng: Random) -> Move:
    acts = fight.acts(public, mine.hand)
    if acts & fight.LINES:
        card = highest(mine.hand & ~all_of(Suit.SPADES))
        line = Act.UPPER if has(JOKERS, card) else suit_of(card)
        return Move(line, weakest(public, foes_of(public, public.seat)), bit(card), NO_CARD)
    if has(acts, Act.DEFEND):
        # Spades sort above the other suits, so a spade goes before an equal card.
        guards = fight.terms(public, mine.hand, Act.DEFEND).alone
        return Move(Act.DEFEND, NOBODY, bit(highest(guards)) if guards else 0, NO_CARD)
    if public.phase == Phase.JOKER:
        return Move(Act.NOTHING if has(acts, Act.NOTHING) else Act.REPOSITION, NOBODY, 0, NO_CARD)
    if public.phase == Phase.BID:
        return Move(Act.BID, NOBODY, best_bid(public, mine.hand), NO_CARD)
    # With no attack to make it takes back its weapon, or else passes, and grapples only when it must.
    act = Act.RECOVER if has(acts, Act.RECOVER) else Act.PASS if has(acts, Act.PASS) else lowest(acts)
    terms = fight.terms(public, mine.hand, act)
    return Move(act, weakest(public, terms.targets) if terms.targets else NOBODY, best_club(terms), NO_CARD)


def best_club(terms: Terms) -> Cards:
    """The card that counts most as clubs; where all count 1, the lowest."""
    if not terms.most:
        return 0
    clubs = terms.together & as_suit(Suit.CLUBS)
    return bit(highest(clubs) if clubs else lowest(terms.together))


def best_bid(public: FightPublic, cards: Cards) -> Cards:
    best = most = 0
    while cards:
        total = sum_of(initiative_total(public, public.seat, bit(lowest(cards))))
        if total > most:
            best, most = bit(lowest(cards)), total
        cards &= cards - 1
    return best
