"""Every hand of a size, and lists that give each a weight. The loops are left to `map` and `itemgetter`."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, combinations_with_replacement
from operator import itemgetter, mul
from typing import Final

from passado.games.feint.bots.master.book import RANKS, STEPS

Hand = tuple[int, ...]  # its grades, weakest first
ByHand = Sequence[float]  # in the order of `hands_of`
Sample = list[tuple[Hand, float]]
Getter = Callable[[ByHand], ByHand]

SAMPLED: Final = 80
ALL_IF_AT_MOST: Final = 91  # the hands of two cards
OFFSET: Final = 0.4812  # of each pick within its share, and no fraction that a sum of weights would meet


@cache
def hands_of(size: int) -> dict[Hand, int]:
    """Each with its position. The best cards vary the least, so an even sample gets those right."""
    hands = sorted(combinations_with_replacement(range(RANKS), size), key=lambda hand: hand[::-1])
    return {hand: position for position, hand in enumerate(hands)}


@cache
def number_of(hand: Hand) -> int:
    """In a book."""
    return sum(STEPS[place * RANKS + grade] for place, grade in enumerate(hand))


def without(hand: Hand, one: int, other: int) -> Hand:
    """Less the cards in two places, which may be the same."""
    if one > other:
        one, other = other, one
    return hand[:one] + hand[one + 1 : other] + hand[other + 1 :]


@cache
def less_one(size: int, place: int) -> Getter:
    """From a list by the hands of one card less: for each hand, the entry for it without this card."""
    smaller = hands_of(size - 1)
    return itemgetter(*(smaller[without(hand, place, place)] for hand in hands_of(size)))


@cache
def best_card(size: int) -> Getter:
    return itemgetter(*((hand.count(hand[-1]) - 1) * RANKS + hand[-1] for hand in hands_of(size)))


def ways(size: int, unseen: Sequence[int], live: Sequence[float]) -> ByHand:
    """How likely each hand is to be dealt, given by grade the unseen cards and the share not yet discarded."""
    factors = [max(unseen[at] - had, 0) / (had + 1) * live[at] for had in range(size) for at in range(RANKS)]
    weights: ByHand = [1.0]
    for held in range(1, size + 1):
        weights = [*map(mul, less_one(held, held - 1)(weights), best_card(held)(factors))]
    return weights


def drawn_up(likelihoods: ByHand, kept: int, size: int) -> ByHand:
    """From the likelihoods of the cards that were kept, those of the hands that they have grown into."""
    for held in range(kept + 1, size + 1):
        parts = (less_one(held, place)(likelihoods) for place in range(held))
        likelihoods = [*map(sum, zip(*parts, strict=True))]
    return likelihoods


@cache
def holding(size: int, grades: Hand) -> tuple[list[Hand], list[int]]:
    """The hands that have these cards, and their positions."""
    hands = [tuple(sorted(rest + grades)) for rest in hands_of(size - len(grades))]
    return hands, [*map(hands_of(size).__getitem__, hands)]


def sample(weights: ByHand, size: int, grades: Hand = ()) -> Sample:
    """Hands that have these cards, picked at even steps of weight. Their shares add up to 1."""
    hands, positions = holding(size, grades)
    weights = [*map(weights.__getitem__, positions)] if grades else weights
    sums = [*accumulate(weights)]
    if len(hands) <= ALL_IF_AT_MOST:
        return [(hand, weight / sums[-1]) for hand, weight in zip(hands, weights, strict=True) if weight]
    picks = Counter(bisect(sums, (pick + OFFSET) * sums[-1] / SAMPLED) for pick in range(SAMPLED))
    return [(hands[at], times / SAMPLED) for at, times in picks.items() if at < len(hands)]
