"""One seat's knowledge as a vector. Fighters are listed from that seat round the table."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from passado.adapters.actions import ACTIONS, FIRST_ACT
from passado.rules.bits import has
from passado.rules.cards import NO_CARD, Suit
from passado.rules.falkenstein.damage import health_left
from passado.rules.falkenstein.state import FightTable
from passado.rules.feint.state import FeintSecrets, FeintTable
from passado.rules.games import Knowledge
from passado.rules.moves import Seat
from passado.rules.table import Phase, Table, hand_size

CARDS: Final = FIRST_ACT
UNIT: Final = 16  # numbers are divided by this, to bring them near the flags' 0 and 1
LIMIT: Final = 32  # no entry is larger: the most is a mob's pooled health


def observation_of(knowledge: Knowledge, seat: Seat, steps: list[int]) -> NDArray[np.float32]:
    """`steps` are those of the move that this seat is putting together."""
    table, mine = knowledge
    order = [(seat + offset) % table.seats for offset in range(table.seats)]
    first_card = next((step for step in steps if step < CARDS), NO_CARD)
    entries = [
        *flags(mine.hand, CARDS),
        *flags(mine.laid, CARDS),
        *(action in steps for action in range(ACTIONS)),
        *one_hot(first_card, CARDS),
        *one_hot(table.phase, Phase.OVER + 1),
        table.to_hits / UNIT,
        *(entry for other in order for entry in fighter_entries(table, other, seat)),
    ]
    if isinstance(table, FightTable):
        entries += fight_entries(table, order)
    elif isinstance(table, FeintTable) and isinstance(mine, FeintSecrets):
        entries += feint_entries(table, mine, order)
    return np.array(entries, np.float32)


def fighter_entries(table: Table, seat: Seat, viewer: Seat) -> list[float]:
    fighter = table.fighters[seat]
    return [
        *(has(seats, seat) for seats in (table.standing, table.fighters[viewer].allies, table.turns_left)),
        *(seat == holder for holder in (table.initiative, table.attacker, table.target)),
        *scaled(
            [hand_size(fighter), fighter.hits - fighter.injuries, fighter.cards_held, fighter.cards_laid]
        ),
    ]


def feint_entries(table: FeintTable, mine: FeintSecrets, order: list[Seat]) -> list[float]:
    house = table.house
    entries = [
        *one_hot(table.telegraph, CARDS),
        *one_hot(mine.first, CARDS),
        *flags(table.shown | mine.discarded, CARDS),
        house.show_unused,
        *scaled([table.attacks, *house.values, *house.suit_strength]),
    ]
    for fencer in (table.fighters[seat] for seat in order):
        entries += scaled([fencer.skill, *fencer.suit_bonus, *fencer.rank_bonus])
    return entries


def fight_entries(table: FightTable, order: list[Seat]) -> list[float]:
    house = table.house
    entries = [
        *one_hot(table.line, Suit.SPADES),
        *one_hot(table.stop_line, Suit.SPADES),
        *one_hot(house.fight, 3),
        *one_hot(house.test, 3),
        *(house.strict_stop_hit, house.free_grapple, house.guns_from_deck, house.wounds, table.all_passed),
    ]
    for side in (table.fighters[seat] for seat in order):
        entries += scaled([*side.abilities, health_left(side), *side.weapon])
        entries += [side.unarmed, side.disarmed, side.down, *(side.held_by == seat for seat in order)]
    return entries


def flags(members: int, length: int) -> list[float]:
    return [has(members, member) for member in range(length)]


def one_hot(member: int, length: int) -> list[float]:
    return [member == other for other in range(length)]


def scaled(numbers: Iterable[int]) -> list[float]:
    return [number / UNIT for number in numbers]
