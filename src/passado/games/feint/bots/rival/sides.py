"""A solved book as `rival` uses it: how each side would play any hand, and what each outcome is worth."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Final

from passado.core.bits import each
from passado.core.cards import PACK, Card, Cards, rank_of
from passado.core.moves import Seat
from passado.core.state import hand_size
from passado.games.feint.bots.master import is_tuned
from passado.games.feint.bots.master.appraisal import shifted
from passado.games.feint.bots.master.book import (
    CERTAIN,
    GUARD,
    HANDS,
    PAIRS,
    PARRIES,
    PLACES,
    RANKS,
    ROWS,
    SIDE,
    TABLE,
    Book,
)
from passado.games.feint.bots.master.odds import forecast
from passado.games.feint.bots.master.tuning import Tuning, tuning_for
from passado.games.feint.bots.master.variants import Variant, results_of, variant_of
from passado.games.feint.bots.rival.hands import Hand, hands_of, number_of
from passado.games.feint.outcomes import OUTCOMES
from passado.games.feint.rules.exchange import hits_of
from passado.games.feint.rules.results import NAMED, swaps
from passado.games.feint.rules.state import FeintPublic

OPTIONS: Final = ("first", "to_hits", "hints", "setting", "faces", "ace", "show_unused", *OUTCOMES)
NUMBERS: Final = ("injuries", "skill", "stamina", "modifier", "suit_bonus", "rank_bonus", "hit_points")
FIELDS: Final = frozenset([*OPTIONS, *NUMBERS, "name", "team", "bot", "look"])

Lay = tuple[float, int, int, bool]  # its chance, the places of the two cards, and whether it is a feint
Worths = dict[Hand, tuple[float, ...]]  # by the cards kept, for each of the book's `CASES`


def can_read(public: FeintPublic) -> bool:
    """A solved duel for two, whose outcomes are of one hit at most. A grant spoils that until the next clash."""
    fits = all(not fencer.grant and hand_size(fencer) <= PLACES for fencer in public.fighters)
    return public.seats == 2 and fits and {*public.house.results} <= {*NAMED.values()} and is_tuned(public)


@dataclass(frozen=True, eq=False)
class BookSide:
    book: Book
    number: int  # in the book
    grades: list[int]  # by rank
    strengths: list[int]  # by grade

    def grade(self, card: Card) -> int:
        return self.grades[rank_of(card)]

    def hand(self, cards: Cards) -> Hand:
        return tuple(sorted(map(self.grade, each(cards))))

    def unseen(self, seen: Cards) -> list[int]:
        """By grade."""
        counts = [0] * RANKS
        for rank, grade in enumerate(self.grades):
            counts[grade] += ((PACK & ~seen) >> 4 * rank & 15).bit_count()
        return counts

    def least_to_hold(self, strength: int) -> int:
        return bisect_left(self.strengths, strength)

    def attacks(self, hand: Hand, against: int, telegraph: int) -> list[Lay]:
        """Those that show this grade."""
        tables, first = self.book.tables, hand.index(telegraph)
        entry = self.number * TABLE + ((against - 1) * HANDS + number_of(hand)) * PAIRS
        lays = []
        for pair in range(first * PLACES, (first + hand.count(telegraph)) * PLACES):
            if chance := tables[entry + pair] / CERTAIN:
                feints = tables[entry + ROWS * PAIRS + pair] / CERTAIN if len(hand) > 1 else 0
                for share, feinted in (1 - feints, False), (feints, True):
                    if share:
                        lays.append((chance * share, pair // PLACES, pair % PLACES, feinted))
        return lays

    def parries(self, hand: Hand, against: int, telegraph: int) -> tuple[Lay, ...]:
        row = telegraph * ROWS + (against - 1) * HANDS + number_of(hand)
        entry = self.number * TABLE + PARRIES + row * GUARD
        return guards_in(self.book.tables[entry : entry + GUARD])

    def usually(self, statistic: str, size: int, against: int) -> Any:
        """One of the book's `Statistics`, for a round in which this side attacks."""
        return getattr(self.book.statistics, statistic)[self.number][size - 1][against - 1]


@cache
def guards_in(entry: bytes) -> tuple[Lay, ...]:
    one, other, chance = entry
    pairs = (CERTAIN - chance, one), (chance, other)
    return tuple((it / CERTAIN, pair // PLACES, pair % PLACES, False) for it, pair in pairs if it)


@dataclass(frozen=True, eq=False)
class Stakes:
    mine: Worths  # the chance of winning
    theirs: Worths  # what the foe's cards take off it
    swing: float  # from the worst outcome to the best


@dataclass(frozen=True, eq=False)
class Sides:
    me: BookSide
    foe: BookSide
    known: dict[tuple[bool, int, int], Stakes] = field(default_factory=dict)

    def stakes(self, public: FeintPublic, attacks: bool, size: int, against: int) -> Stakes:
        """For the seat that moves, whose hand has this size."""
        if (attacks, size, against) not in self.known:
            after = chances_after(public, public.seat if attacks else 1 - public.seat)
            keeps = (
                self.me.usually("keeps", size, against)
                if attacks
                else self.foe.usually("keeps", against, size)
            )
            mine = worths(after, keeps[not attacks], size, is_whole=True)
            theirs = worths([1 - it for it in after], keeps[attacks], against, is_whole=False)
            self.known[attacks, size, against] = Stakes(mine, theirs, max(after) - min(after))
        return self.known[attacks, size, against]


def chances_after(public: FeintPublic, attacker: Seat) -> list[float]:
    """For the seat that moves, by the book's `CASES`."""
    chances, target, after = forecast(public), 1 - attacker, []
    for result in results_of(public):
        hits = dict(zip((target, attacker), hits_of(public, attacker, target, result), strict=True))
        after.append(chances(hits, target if swaps(result) else attacker)[public.seat])
    return after


def worths(chances: list[float], keeps: list[list[int]], size: int, *, is_whole: bool) -> Worths:
    """Each chance as the cards kept change it, or only the change."""
    cases = [*zip(chances, keeps, strict=True)]
    return {
        kept: tuple(shifted(it, steps[number_of(kept)]) - (0 if is_whole else it) for it, steps in cases)
        for kept in hands_of(max(size - 2, 0))
    }


def sides_of(public: FeintPublic, foe: Seat) -> Sides:
    variant = variant_of(public)
    assert variant, "it reads only what has been solved"
    return sides_in(tuning_for(public), variant, foe)


@lru_cache(maxsize=4)
def sides_in(tuning: Tuning, variant: Variant, foe: Seat) -> Sides:
    def side(seat: Seat) -> BookSide:
        duellist = variant.sides[seat]
        return BookSide(tuning.book, tuning.headings[seat][SIDE], duellist.grades, sorted({*duellist.levels}))

    return Sides(side(1 - foe), side(foe))
