"""What a learning agent sees of a Falkenstein fight, beyond what it sees of any game."""

from passado.core.cards import Suit
from passado.core.moves import Seat
from passado.core.state import Secrets
from passado.core.vectors import one_hot, scaled
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.state import FightPublic


def observe(public: FightPublic, mine: Secrets, order: list[Seat]) -> list[float]:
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
