"""What `rival` adds to its memory from a finished record, and what it has to say in a running duel."""

from passado.core.cards import NO_CARD
from passado.core.moves import Seat
from passado.core.reading import Memory, Note, Past
from passado.games.feint.bots.rival.foe import Foe
from passado.games.feint.bots.rival.habits import recalled, to_keep
from passado.games.feint.bots.rival.notes import Tallies, paid_off, tallied
from passado.games.feint.bots.rival.rounds import rounds_in
from passado.games.feint.bots.rival.sides import sides_of
from passado.games.feint.rules.state import FeintPublic


def study(opening: FeintPublic, past: Past, seat: Seat, memory: Memory) -> Memory:
    sides, habits = sides_of(opening, seat), recalled(memory.habits)
    tallies: Tallies = memory.tallies
    for each in [*rounds_in(past, seat)][:-1]:
        _, habits = Foe(sides, habits, each).explain([(sides.foe.hand(each.hand), 1.0)])
        tallies = tallied(tallies, sides, each)
    return memory.model_copy(update={"habits": to_keep(habits), "tallies": tallies})


def remarks(public: FeintPublic, past: Past, memory: Memory) -> list[Note]:
    """Only as it is about to attack, which is when it has just won a round."""
    *rounds, now = rounds_in(past, 1 - public.seat)
    if not rounds or now.telegraph != NO_CARD:
        return []
    sides = sides_of(public, 1 - public.seat)
    tallies: Tallies = memory.tallies
    for each in rounds:
        tallies = tallied(tallies, sides, each)
    return paid_off(tallies, rounds[-1])
