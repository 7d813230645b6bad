"""How `master` plays the feint duel: by its book, unless a plain blow does better."""

from random import Random
from typing import Final

from passado.bots.bold import answers_to_telegraph, bold_feint, cheapest, stronger_than
from passado.bots.chance import below
from passado.bots.master.feint_book import (
    CERTAIN,
    PLACES,
    Lore,
)
from passado.bots.master.feint_reading import Line, card_at, entry_for, foe_of, line_up, prey
from passado.rules.bits import bit, highest
from passado.rules.cards import NO_CARD, PACK, Cards
from passado.rules.feint.exchange import strength_of
from passado.rules.feint.state import FeintSecrets, FeintTable, is_melee
from passado.rules.moves import NOBODY, Act, Move, Seat
from passado.rules.table import Phase, hand_size

SMALL_HAND: Final = 3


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
    sure = mine.hand if table.phase == Phase.TURN else bit(mine.first)
    unseen = PACK & ~(mine.hand | mine.laid | mine.discarded | table.shown)
    while sure and unseen:
        card = highest(unseen)  # as a rule the first one settles it
        sure = stronger_than(table, sure, strength_of(table, foe, card))
        unseen ^= bit(card)
    return sure


def press_home(table: FeintTable, mine: FeintSecrets, sure: Cards) -> Move:
    """The book knows no card that cannot be parried. Such a card needs no bluff."""
    if table.phase == Phase.COMMIT:
        return Move(Act.PRESS, NOBODY, 0, NO_CARD)
    telegraph = cheapest(table, sure)
    rest = mine.hand ^ bit(telegraph)
    feint = cheapest(table, rest) if rest else telegraph
    return Move(Act.ATTACK, prey(table), bit(telegraph) | bit(feint), telegraph)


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
