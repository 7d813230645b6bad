"""The `bold` bot. It is a baseline, so how it plays must never change."""

from random import Random

from passado.rules.bits import bit, has, highest, lowest
from passado.rules.cards import JOKERS, NO_CARD, Card, Cards, Suit, all_of, suit_of
from passado.rules.events import sum_of
from passado.rules.falkenstein import legal as fight
from passado.rules.falkenstein.initiative import initiative_total
from passado.rules.falkenstein.sides import as_suit
from passado.rules.falkenstein.state import FightTable
from passado.rules.feint.exchange import strength_of
from passado.rules.feint.state import FeintSecrets, FeintTable
from passado.rules.moves import NOBODY, Act, Move, Seat, Seats, Terms
from passado.rules.table import Phase, Secrets, Table, foes_of, hand_size


def weakest(table: Table, foes: Seats) -> Seat:
    """The foe with the smallest hand size, the lower seat on a tie."""
    prey = lowest(foes)
    foes &= foes - 1
    while foes:
        if hand_size(table.fighters[lowest(foes)]) < hand_size(table.fighters[prey]):
            prey = lowest(foes)
        foes &= foes - 1
    return prey


def bold_feint(table: FeintTable, mine: FeintSecrets, rng: Random) -> Move:
    if table.phase == Phase.COMMIT:
        return Move(Act.PRESS, NOBODY, 0, NO_CARD)
    if table.phase == Phase.TURN:
        telegraph = strongest(table, mine.hand)
        rest = mine.hand ^ bit(telegraph)
        feint = bit(cheapest(table, rest)) if rest else 0
        return Move(Act.ATTACK, weakest(table, foes_of(table, table.seat)), bit(telegraph) | feint, telegraph)
    enough = answers_to_telegraph(table, mine.hand)
    primary = cheapest(table, enough if enough else mine.hand)
    rest = mine.hand ^ bit(primary)
    return Move(Act.PARRY, NOBODY, bit(primary) | (bit(strongest(table, rest)) if rest else 0), primary)


def answers_to_telegraph(table: FeintTable, cards: Cards) -> Cards:
    """The cards that equal or beat the telegraph."""
    return stronger_than(table, cards, strength_of(table, table.attacker, table.telegraph) - 1)


def stronger_than(table: FeintTable, cards: Cards, guard: int) -> Cards:
    stronger = 0
    while cards:
        stronger |= (strength_of(table, table.seat, lowest(cards)) > guard) << lowest(cards)
        cards &= cards - 1
    return stronger


def strongest(table: FeintTable, cards: Cards) -> Card:
    return extreme(table, cards, 1)


def cheapest(table: FeintTable, cards: Cards) -> Card:
    return extreme(table, cards, -1)


def extreme(table: FeintTable, cards: Cards, sign: int) -> Card:
    # The card rides in the low bits of its strength, so that `max` needs no branch.
    best = -1 << 30
    while cards:
        best = max(best, sign * (strength_of(table, table.seat, lowest(cards)) * 64 + lowest(cards)))
        cards &= cards - 1
    return sign * best & 63


def bold_fight(table: FightTable, mine: Secrets, rng: Random) -> Move:
    acts = fight.acts(table, mine.hand)
    if acts & fight.LINES:
        card = highest(mine.hand & ~all_of(Suit.SPADES))
        line = Act.UPPER if has(JOKERS, card) else suit_of(card)
        return Move(line, weakest(table, foes_of(table, table.seat)), bit(card), NO_CARD)
    if has(acts, Act.DEFEND):
        # Spades sort above the other suits, so a spade goes before an equal card.
        guards = fight.terms(table, mine.hand, Act.DEFEND).alone
        return Move(Act.DEFEND, NOBODY, bit(highest(guards)) if guards else 0, NO_CARD)
    if table.phase == Phase.JOKER:
        return Move(Act.NOTHING if has(acts, Act.NOTHING) else Act.REPOSITION, NOBODY, 0, NO_CARD)
    if table.phase == Phase.BID:
        return Move(Act.BID, NOBODY, best_bid(table, mine.hand), NO_CARD)
    # With no attack to make it takes back its weapon, or else passes, and grapples only when it must.
    act = Act.RECOVER if has(acts, Act.RECOVER) else Act.PASS if has(acts, Act.PASS) else lowest(acts)
    terms = fight.terms(table, mine.hand, act)
    return Move(act, weakest(table, terms.targets) if terms.targets else NOBODY, best_club(terms), NO_CARD)


def best_club(terms: Terms) -> Cards:
    """The card that counts most as clubs; where all count 1, the lowest."""
    if not terms.most:
        return 0
    clubs = terms.together & as_suit(Suit.CLUBS)
    return bit(highest(clubs) if clubs else lowest(terms.together))


def best_bid(table: FightTable, cards: Cards) -> Cards:
    best = most = 0
    while cards:
        total = sum_of(initiative_total(table, table.seat, bit(lowest(cards))))
        if total > most:
            best, most = bit(lowest(cards)), total
        cards &= cards - 1
    return best
