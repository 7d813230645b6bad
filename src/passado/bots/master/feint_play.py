"""How `master` plays the feint duel: it reads any set-up as a default duel, and opens its book there."""

from random import Random
from typing import Final

from passado.bots.bold import answers_to_telegraph, bold_feint, cheapest
from passado.bots.chance import below
from passado.bots.master.feint_book import (
    ATTACKS,
    CERTAIN,
    FEINTS,
    GUARDS,
    PARRIES,
    PLACES,
    RANKS,
    STEPS,
    Lore,
    row_at,
)
from passado.rules.bits import bit, count, has, lowest, next_after
from passado.rules.cards import NO_CARD, PACK, Card, Cards
from passado.rules.feint.deck import guard_size
from passado.rules.feint.exchange import card_for, strength_of
from passado.rules.feint.state import FeintSecrets, FeintTable, is_melee
from passado.rules.moves import NOBODY, Act, Move, Seat
from passado.rules.table import Phase, foes_of, hand_size

Line = int  # up to five cards, weakest first, in six bits each

SMALL_HAND: Final = 3
ACE: Final = RANKS - 1
CHAFF: Final = 2  # how many of a large hand's weakest cards are considered; the rest are its strongest


def master_feint(table: FeintTable, mine: FeintSecrets, rng: Random, lore: Lore) -> Move:
    if fights_plainly(table):
        return bold_feint(table, mine, rng)
    sure = sure_hits(table, mine, foe_of(table))
    if sure:
        return press_home(table, mine, sure)
    line = line_up(table, mine)
    entry = entry_for(table, mine, line)
    roll = below(rng, CERTAIN)
    if table.phase == Phase.COMMIT:
        return Move(Act.FEINT if roll < lore[entry] else Act.PRESS, NOBODY, 0, NO_CARD)
    way = 0
    while roll >= lore[entry + way]:
        roll -= int(lore[entry + way])
        way += 1
    return attack_by(table, line, way) if table.phase == Phase.TURN else parry_by(table, mine.hand, line, way)


def fights_plainly(table: FeintTable) -> bool:
    """The book reads a small hand as a lost cause, and gambles. With the greater skill, that does not pay."""
    fencer = table.fighters[table.seat]
    if is_melee(table) or hand_size(fencer) > SMALL_HAND:
        return False
    return fencer.skill > table.fighters[1 - table.seat].skill


def sure_hits(table: FeintTable, mine: FeintSecrets, foe: Seat) -> Cards:
    """The telegraphs open to the attacker that no card still unseen could hold off."""
    if table.phase == Phase.PARRY:
        return 0
    guard, sure = -1 << 30, 0
    unseen = PACK & ~(mine.hand | mine.laid | mine.discarded | table.shown)
    while unseen:
        guard = max(guard, strength_of(table, foe, lowest(unseen)))
        unseen &= unseen - 1
    cards = mine.hand if table.phase == Phase.TURN else bit(mine.first)
    while cards:
        sure |= (strength_of(table, table.seat, lowest(cards)) > guard) << lowest(cards)
        cards &= cards - 1
    return sure


def press_home(table: FeintTable, mine: FeintSecrets, sure: Cards) -> Move:
    """The book knows no card that cannot be parried. Such a card needs no bluff."""
    if table.phase == Phase.COMMIT:
        return Move(Act.PRESS, NOBODY, 0, NO_CARD)
    telegraph = cheapest(table, sure)
    rest = mine.hand ^ bit(telegraph)
    feint = cheapest(table, rest) if rest else telegraph
    return Move(Act.ATTACK, prey(table), bit(telegraph) | bit(feint), telegraph)


def entry_for(table: FeintTable, mine: FeintSecrets, line: Line) -> int:
    """Where the book's chances for this decision begin."""
    foe, hand = foe_of(table), 0
    for place in range(min(count(mine.hand | mine.laid), PLACES)):
        hand += int(STEPS[place, grade(table, table.seat, card_at(line, place), foe)])
    row = row_at(hand, cards_against(table, foe))
    if table.phase == Phase.TURN:
        return row + ATTACKS
    if table.phase == Phase.PARRY:
        return row + PARRIES + grade(table, foe, table.telegraph, foe) * GUARDS
    return row + FEINTS + place_of(line, mine.first) * PLACES + place_of(line, card_for(mine, True))


def attack_by(table: FeintTable, line: Line, way: int) -> Move:
    telegraph, feint = card_at(line, way // PLACES), card_at(line, way % PLACES)
    return Move(Act.ATTACK, prey(table), bit(telegraph) | bit(feint), telegraph)


def parry_by(table: FeintTable, hand: Cards, line: Line, way: int) -> Move:
    """Once the counter is chosen, the primary parry is the cheapest card that does what is asked of it."""
    counter = card_at(line, way % PLACES)
    rest = hand ^ bit(counter)
    enough = answers_to_telegraph(table, rest) if way < PLACES else 0
    primary = cheapest(table, enough if enough else rest) if rest else counter
    return Move(Act.PARRY, NOBODY, bit(primary) | bit(counter), primary)


def foe_of(table: FeintTable) -> Seat:
    if table.phase == Phase.TURN:
        return prey(table)
    return table.attacker if table.phase == Phase.PARRY else table.target


def prey(table: FeintTable) -> Seat:
    """The foe who is nearest to falling. Of two such, the one with more cards, which parrying will use up."""
    foes, chosen, least = foes_of(table, table.seat), NOBODY, 1 << 30
    foe = table.initiative  # going round from the lead favours no seat, and allies agree
    for _ in range(count(foes)):
        foe = next_after(foes, foe)
        vigour = lives_of(table, foe) * 8 - cards_against(table, foe)
        if vigour < least:
            chosen, least = foe, vigour
    return chosen


def lives_of(table: FeintTable, seat: Seat) -> int:
    """How many more hits put a fighter out."""
    fighter = table.fighters[seat]
    if table.to_hits:
        return min(hand_size(fighter), table.to_hits + fighter.injuries - fighter.hits)
    return hand_size(fighter)


def cards_against(table: FeintTable, seat: Seat) -> int:
    """How many cards a fighter brings to this exchange, as far as the book counts."""
    fighter = table.fighters[seat]
    cards = fighter.cards_held + fighter.cards_laid
    return min(cards if seat == table.attacker else max(cards, guard_size(fighter)), PLACES)


def grade(table: FeintTable, seat: Seat, card: Card, foe: Seat) -> int:
    """The rank that would do as well in a default duel as this card does against this foe."""
    strength = strength_of(table, seat, card)
    # The attacker must beat a card, and the defender need only equal it.
    if table.phase == Phase.PARRY:
        return max(ranks_below(table, foe, strength + 1) - 1, 0)
    above = max(ACE - ranks_below(table, foe, strength), 0)
    # A hand larger than the book's is that much likelier to hold a better card.
    fighter = table.fighters[foe]
    return max(ACE - above * max(fighter.cards_held + fighter.cards_laid, PLACES) // PLACES, 0)


def ranks_below(table: FeintTable, seat: Seat, strength: int) -> int:
    """How many ranks are weaker than this in a fighter's hands. The suits take turns to stand for them."""
    ranks = 0
    for rank in range(RANKS):
        ranks += strength_of(table, seat, rank * 4 + rank % 4) < strength
    return ranks


def line_up(table: FeintTable, mine: FeintSecrets) -> Line:
    """The cards that this exchange began with. A hand too large for the book leaves out its middle."""
    cards, line, place = mine.hand | mine.laid, 0, 0
    while cards:
        card = cheapest(table, cards)
        if place < CHAFF or place + count(cards) <= PLACES or has(mine.laid, card):
            line |= card << 6 * place
            place += 1
        cards ^= bit(card)
    return line


def card_at(line: Line, place: int) -> Card:
    return line >> 6 * place & 63


def place_of(line: Line, card: Card) -> int:
    place = 0
    while card_at(line, place) != card:
        place += 1
    return place
