"""What `rival` makes of a duel so far: the cards that the foe has kept, those it has thrown away, and its habits.

A reading follows from the one before and one more round, and is cached, so a move costs one step.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from operator import mul
from typing import Final

from passado.core.bits import bit
from passado.core.cards import NO_CARD, Cards
from passado.core.reading import Memory
from passado.games.feint.bots.master.book import RANKS
from passado.games.feint.bots.rival.foe import Foe, Play
from passado.games.feint.bots.rival.habits import Beliefs, recalled
from passado.games.feint.bots.rival.hands import ByHand, Hand, drawn_up, hands_of, sample, ways, without
from passado.games.feint.bots.rival.rounds import Round
from passado.games.feint.bots.rival.sides import Sides

DOUBT: Final = 0.1  # the chance that the foe has kept just any cards
LEAST_LIVE: Final = 0.05
MOST_ROUNDS: Final = 40  # then it starts afresh, so that a very long duel costs no more


@dataclass(frozen=True, eq=False)
class Reading:
    sides: Sides
    habits: Beliefs
    kept: int = 0  # how many cards
    likelihoods: ByHand = (1.0,)  # for each such hand: how much likelier it is than in a fair deal
    live: tuple[float, ...] = (1.0,) * RANKS  # by grade: the share of unseen cards that it has not discarded


def reading_of(sides: Sides, memory: Memory, rounds: Sequence[Round]) -> Reading:
    recent = rounds[len(rounds) // MOST_ROUNDS * MOST_ROUNDS :]
    return reduce(after, recent, first_reading(sides, tuple(memory.habits.items())))


@lru_cache(maxsize=32)
def first_reading(sides: Sides, habits: tuple[tuple[str, float], ...]) -> Reading:
    return Reading(sides, recalled(dict(habits)))


def still_true(reading: Reading, size: int, is_shuffled: bool) -> Reading:
    """A shuffle brings the discards back, and a ruling can take a card that was kept."""
    return Reading(reading.sides, reading.habits) if is_shuffled or size < reading.kept else reading


def hands_in(now: Round, reading: Reading) -> ByHand:
    """In proportion to how likely the foe is to hold each."""
    return weighed(reading, now.size, now.seen, now.is_shuffled)


@lru_cache(maxsize=4)
def weighed(reading: Reading, size: int, seen: Cards, is_shuffled: bool) -> ByHand:
    reading = still_true(reading, size, is_shuffled)
    dealt = ways(size, reading.sides.foe.unseen(seen), reading.live)
    return [*map(mul, dealt, drawn_up(reading.likelihoods, reading.kept, size))] if reading.kept else dealt


@lru_cache(maxsize=512)
def after(reading: Reading, now: Round) -> Reading:
    side = reading.sides.foe
    shown = sum({bit(card) for card in (now.first, now.second) if card != NO_CARD})
    hands = sample(hands_in(now, reading), now.size, side.hand(shown))
    plays, habits = Foe(reading.sides, reading.habits, now).explain(hands)
    kept, lost = leftovers(plays, now)
    unseen, live = side.unseen(now.seen | shown), still_true(reading, now.size, now.is_shuffled).live
    live = tuple(max(live[at] - lost[at] / (unseen[at] or 1), LEAST_LIVE) for at in range(RANKS))
    size = max(now.size - 2 - now.is_hit, 0)
    dealt = ways(size, unseen, live)
    trust = (1 - DOUBT) * sum(dealt)
    likelihoods = [DOUBT] * len(dealt)
    for hand, chance in kept.items():
        if fair := dealt[position := hands_of(size)[hand]]:
            likelihoods[position] += trust * chance / fair
    return replace(reading, habits=habits, kept=size, likelihoods=likelihoods, live=live)


def leftovers(plays: list[Play], now: Round) -> tuple[dict[Hand, float], list[float]]:
    """The chance of each hand that the foe may have kept, and by grade the cards that it discarded unseen."""
    total, lost = sum(play[0] for play in plays) or 1, [0.0] * RANKS
    kept: dict[Hand, float] = defaultdict(float)
    for weight, hand, first, second, _ in plays:
        kept[without(hand, first, second)] += weight / total
        if NO_CARD in (now.first, now.second):
            lost[hand[first if now.first == NO_CARD else second]] += weight / total
    if not now.is_hit or now.size <= 2:
        return kept, lost
    left: dict[Hand, float] = defaultdict(float)
    for hand, chance in kept.items():
        for place, grade in enumerate(hand):
            left[without(hand, place, place)] += chance / len(hand)
            lost[grade] += chance / len(hand)
    return left, lost
