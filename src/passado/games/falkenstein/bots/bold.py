"""The `bold` bot. It is a baseline, so how it plays must never change."""

from random import Random

from passado.core.bits import bit, has, highest, lowest
from passado.core.cards import JOKERS, NO_CARD, Card, Cards, Suit, all_of, suit_of, worth_at_least
from passado.core.events import sum_of
from passado.core.moves import NOBODY, Act, Move, Terms
from passado.core.state import Phase, Secrets, foes_of, weakest
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.initiative import initiative_total
from passado.games.falkenstein.rules.sides import as_suit
from passado.games.falkenstein.rules.state import FightHouse, FightPublic


def bold(public: FightPublic, mine: Secrets, rng: Random) -> Move:
    return plain_move(public, mine)


def plain_move(public: FightPublic, mine: Secrets) -> Move:
    if legal.is_defending(public):
        # Spades sort above the other suits, so a spade goes before an equal card.
        guards = legal.terms(public, mine.hand, Act.DEFEND).alone
        return Move(Act.DEFEND, NOBODY, bit(best_of(public.house, guards)) if guards else 0, NO_CARD)
    acts = legal.acts(public, mine.hand)
    if acts & legal.LINES and not has(acts, Act.SHOOT):
        card = best_of(public.house, mine.hand & ~all_of(Suit.SPADES))
        line = Act.UPPER if has(JOKERS, card) else suit_of(card)
        return Move(line, weakest(public, foes_of(public, public.seat)), bit(card), NO_CARD)
    if public.phase == Phase.JOKER:
        return Move(Act.NOTHING if has(acts, Act.NOTHING) else Act.REPOSITION, NOBODY, 0, NO_CARD)
    if public.phase == Phase.BID:
        return Move(Act.BID, NOBODY, best_bid(public, mine.hand), NO_CARD)
    # It shoots whenever it may. Failing that it takes back its weapon, or passes, and grapples only when it must.
    act = (
        Act.SHOOT
        if has(acts, Act.SHOOT)
        else Act.RECOVER
        if has(acts, Act.RECOVER)
        else Act.PASS
        if has(acts, Act.PASS)
        else lowest(acts)
    )
    terms = legal.terms(public, mine.hand, act)
    return Move(
        act,
        weakest(public, terms.targets) if terms.targets else NOBODY,
        best_club(public.house, terms),
        NO_CARD,
    )


def best_of(house: FightHouse, cards: Cards) -> Card:
    """The card that counts most. A joker goes after an equal card."""
    no_worse = cards & worth_at_least(house.joker_value)
    return highest(no_worse if no_worse else cards)


def best_club(house: FightHouse, terms: Terms) -> Cards:
    """The card that counts most as clubs; where all count 1, the lowest."""
    if not terms.most:
        return 0
    clubs = terms.together & as_suit(Suit.CLUBS)
    return bit(best_of(house, clubs) if clubs else lowest(terms.together))


def best_bid(public: FightPublic, cards: Cards) -> Cards:
    best = most = 0
    while cards:
        total = sum_of(initiative_total(public, public.seat, bit(lowest(cards))))
        if total > most:
            best, most = bit(lowest(cards)), total
        cards &= cards - 1
    return best
