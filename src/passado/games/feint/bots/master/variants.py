"""A duel for two, cut down to what best play depends on. Set-ups that come to the same share one book."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple, Self

from passado.core.endings import lives_of
from passado.core.state import RulingKind, hand_size
from passado.games.feint.bots.master.book import CASES, PLACES, RANKS
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.results import USUAL_RESULTS, edge_of, packed, result_of
from passado.games.feint.rules.state import FeintPublic, Fencer, is_melee

CHANGE_THE_DUEL: Final = (RulingKind.BRINGS, RulingKind.HEALS, RulingKind.SETS)


class Duellist(NamedTuple):
    levels: tuple[int, ...]  # by rank: a card of a higher level beats the foe's card of a lower one
    hand: int = PLACES  # at the start
    floor: int = 0  # the hand size at which they are out

    @property
    def grades(self) -> list[int]:
        """By rank: the place of its level among their own."""
        return [*map(sorted({*self.levels}).index, self.levels)]

    @property
    def sizes(self) -> range:
        return range(self.floor + 1, self.hand + 1)


class Variant(NamedTuple):
    results: tuple[int, ...]  # of each of the `CASES`
    sides: tuple[Duellist, Duellist]

    def seen_from(self, seat: int) -> Self:
        """With this seat first, and the ranks in order of level, since their names do not matter."""
        one, other = self.sides[seat], self.sides[1 - seat]
        mine, theirs = zip(*sorted(zip(one.levels, other.levels, strict=True)), strict=True)
        return self._replace(sides=(one._replace(levels=mine), other._replace(levels=theirs)))

    @property
    def first_seat(self) -> int:
        """Whose side comes first in the book."""
        return min((0, 1), key=self.seen_from)

    @property
    def in_order(self) -> Self:
        """The form that is solved and kept."""
        return self.seen_from(self.first_seat)

    @property
    def is_even(self) -> bool:
        return self.seen_from(0) == self.seen_from(1)

    @property
    def distinct_sides(self) -> tuple[Duellist, ...]:
        """Those that need a table of their own."""
        return self.sides[: 1 if self.is_even else 2]

    @property
    def tables(self) -> tuple[int, int]:
        """By seat: the number of its table in the book."""
        return (0, 0) if self.is_even else (self.first_seat, 1 - self.first_seat)

    @property
    def with_full_hands(self) -> Self:
        """The duel whose later rounds are this one's."""
        one, other = (side._replace(hand=PLACES) for side in self.sides)
        return self._replace(sides=(one, other))


@lru_cache(maxsize=64)
def plain(results: tuple[int, ...] = USUAL_RESULTS) -> Variant:
    """The default duel, but for its outcomes."""
    side = Duellist(levels_of(range(RANKS), range(RANKS))[0])
    return Variant(results, (side, side))


def results_of(public: FeintPublic) -> tuple[int, ...]:
    return tuple(result_of(public.house, *case) for case in CASES)


def without_edges(public: FeintPublic) -> tuple[int, ...]:
    """The results as a book knows them. Master meets an edge when it comes, as it does a grant."""
    return tuple(result - packed(edge=edge_of(result)) for result in results_of(public))


def variant_of(public: FeintPublic) -> Variant | None:
    """None for a duel that no book can hold, or that a ruling is about to change."""
    fencers, waiting = public.fighters[:2], public.waiting[: public.waiting_count]
    hands = [starting_hand(fencer) for fencer in fencers]
    if is_melee(public) or max(hands) > PLACES or any(ruling.kind in CHANGE_THE_DUEL for ruling in waiting):
        return None
    if any(public.house.suit_strength) or any(map(minds_suits, fencers)):
        return None
    floors = [hand_size(fencer) - lives_of(public, fencer) for fencer in fencers]
    levels = levels_of(lasting_strengths(public, 0), lasting_strengths(public, 1))
    one, other = map(Duellist, levels, hands, floors)
    return Variant(without_edges(public), (one, other))


def starting_hand(fencer: Fencer) -> int:
    return fencer.full_hand - fencer.injuries


def minds_suits(fencer: Fencer) -> bool:
    return len({*fencer.suit_bonus}) > 1


def lasting_strengths(public: FeintPublic, seat: int) -> tuple[int, ...]:
    """By rank, and without a grant, which is gone after one clash."""
    grant = 4 * public.fighters[seat].grant
    return tuple(strength_of(public, seat, rank * 4) - grant for rank in range(RANKS))


@lru_cache(maxsize=64)
def levels_of(one: Sequence[int], other: Sequence[int]) -> list[tuple[int, ...]]:
    """Numbers that compare as these strengths do, and that are the same wherever the comparisons are."""
    merged = merge(one, sorted(other)), merge(other, sorted(one))
    order = sorted({*merged[0], *merged[1]})
    return [tuple(map(order.index, strengths)) for strengths in merged]


def merge(strengths: Sequence[int], foes: list[int]) -> list[int]:
    """Cards that no card of the foe's tells apart count as the weakest of them."""
    places = [bisect_left(foes, strength) + bisect_right(foes, strength) for strength in strengths]
    weakest = dict(sorted(zip(places, strengths, strict=True), reverse=True))
    return [weakest[place] for place in places]
