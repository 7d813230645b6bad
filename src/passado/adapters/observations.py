"""One seat's knowledge as a vector. Fighters are listed from that seat round the table."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from passado.adapters.actions import ACTIONS
from passado.core.bits import has
from passado.core.cards import NO_CARD
from passado.core.game import Knowledge
from passado.core.moves import Seat
from passado.core.state import Phase, Public, hand_size
from passado.core.vectors import CARDS, UNIT, flags, numbering, one_hot, scaled

LIMIT: Final = 32  # no entry is larger: the most is a mob's pooled health
PHASES: Final = numbering(
    Phase,
    "CUT REFILL GUARD FLINCH SHOT_CUT DODGE_CUT TURN PARRY COMMIT BID DEFENCE STOP_HIT JOKER SEIZE RESIST DODGE OVER",
)


def observation_of(knowledge: Knowledge, seat: Seat, steps: list[int]) -> NDArray[np.float32]:
    """`steps` are those of the move that this seat is putting together."""
    public, mine = knowledge.public, knowledge.secrets
    order = [(seat + offset) % public.seats for offset in range(public.seats)]
    first_card = next((step for step in steps if step < CARDS), NO_CARD)
    entries = [
        *flags(mine.hand, CARDS),
        *flags(mine.laid, CARDS),
        *(action in steps for action in range(ACTIONS)),
        *one_hot(first_card, CARDS),
        *one_hot(PHASES[public.phase], max(PHASES) + 1),
        public.to_hits / UNIT,
        *(entry for other in order for entry in fighter_entries(public, other, seat)),
        *knowledge.game.observe(public, mine, order),
    ]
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
