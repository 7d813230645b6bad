"""One seat's knowledge as a vector. Fighters are listed from that seat round the table."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from passado.adapters.actions import ACTIONS, FIRST_ACT
from passado.core.bits import has
from passado.core.cards import NO_CARD, Suit
from passado.core.moves import Seat
from passado.core.state import Phase, Public, hand_size
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.state import FightPublic
from passado.games.feint.rules.state import FeintPublic, FeintSecrets
from passado.games.registry import Knowledge

CARDS: Final = FIRST_ACT
UNIT: Final = 16  # numbers are divided by this, to bring them near the flags' 0 and 1
LIMIT: Final = 32  # no entry is larger: the most is a mob's pooled health


def observation_of(knowledge: Knowledge, seat: Seat, steps: list[int]) -> NDArray[np.float32]:
    """`steps` are those of the move that this seat is putting together."""
    public, mine = knowledge
    order = [(seat + offset) % public.seats for offset in range(public.seats)]
    first_card = next((step for step in steps if step < CARDS), NO_CARD)
    entries = [
        *flags(mine.hand, CARDS),
        *flags(mine.laid, CARDS),
        *(action in steps for action in range(ACTIONS)),
        *one_hot(first_card, CARDS),
        *one_hot(public.phase, Phase.OVER + 1),
        public.to_hits / UNIT,
        *(entry for other in order for entry in fighter_entries(public, other, seat)),
    ]
    if isinstance(public, FightPublic):
        entries += fight_entries(public, order)
    elif isinstance(public, FeintPublic) and isinstance(mine, FeintSecrets):
        entries += feint_entries(public, mine, order)
    return np.array(entries, np.float32)


def fighter_entries(public: Public, seat: Seat, viewer: Seat) -> list[float]:
    fighter = public.fighters[seat]
    return [
        *(has(seats, seat) for seats in (public.standing, public.fighters[viewer].allies, public.turns_left)),
        *(seat == holder for holder in (public.initiative, public.attacker, public.target)),
        *scaled(
            [hand_size(fighter), fighter.hits - fighter.injuries, fighter.cards_held, fighter.cards_laid]
        ),
    ]


def feint_entries(public: FeintPublic, mine: FeintSecrets, order: list[Seat]) -> list[float]:
    house = public.house
    entries = [
        *one_hot(public.telegraph, CARDS),
        *one_hot(mine.first, CARDS),
        *flags(public.shown | mine.discarded, CARDS),
        house.show_unused,
        *scaled([public.attacks, *house.values, *house.suit_strength]),
    ]
    for fencer in (public.fighters[seat] for seat in order):
        entries += scaled([fencer.skill, *fencer.suit_bonus, *fencer.rank_bonus])
    return entries


def fight_entries(public: FightPublic, order: list[Seat]) -> list[float]:
    house = public.house
    entries = [
        *one_hot(public.line, Suit.SPADES),
        *one_hot(public.stop_line, Suit.SPADES),
        *one_hot(house.fight, 3),
        *one_hot(house.test, 3),
        *(house.strict_stop_hit, house.free_grapple, house.guns_from_deck, house.wounds, public.all_passed),
    ]
    for side in (public.fighters[seat] for seat in order):
        entries += scaled([*side.abilities, health_left(side), *side.weapon])
        entries += [side.unarmed, side.disarmed, side.down, *(side.held_by == seat for seat in order)]
    return entries


def flags(members: int, length: int) -> list[float]:
    return [has(members, member) for member in range(length)]


def one_hot(member: int, length: int) -> list[float]:
    return [member == other for other in range(length)]


def scaled(numbers: Iterable[int]) -> list[float]:
    return [number / UNIT for number in numbers]
