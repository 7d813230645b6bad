"""Hands as the solver knows them, by rank alone, and how chance turns one into another."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from passado.games.feint.bots.master.book import RANKS, STEPS

Array = NDArray[Any]

SUITS = 4
STEP_TABLE = np.reshape(STEPS, (-1, RANKS))


class Transition(NamedTuple):
    """One chance event: the hands that each hand may become, and how likely each is."""

    becomes: Array
    chances: Array

    def spread(self, shares: Array) -> Array:
        """From how common each hand is before the event to how common each is after."""
        return np.bincount(self.becomes.ravel(), (shares[:, None] * self.chances).ravel())

    def expect(self, worth: Array) -> Array:
        """From what each hand is worth after the event to what each is worth before."""
        expected: Array = (worth[self.becomes] * self.chances).sum(axis=1)
        return expected


@cache
def hands_of(size: int) -> Array:
    """Every hand of this size, weakest card first, in the order of the book."""
    hands = sorted(combinations_with_replacement(range(RANKS), size), key=lambda hand: hand[::-1])
    return np.array(hands, dtype=np.intp)


def numbers_of(size: int) -> slice:
    """The book's numbers for the hands of this size."""
    first = int(STEP_TABLE[:size, 0].sum())
    return slice(first, first + len(hands_of(size)))


def index_of(hands: Array) -> Array:
    """Where each hand stands in `hands_of` its size."""
    size = hands.shape[-1]
    index: Array = STEP_TABLE[np.arange(size), np.sort(hands)].sum(axis=-1) - numbers_of(size).start
    return index


@cache
def drawing(size: int) -> Transition:
    hands = hands_of(size)
    larger = [np.insert(hands, 0, rank, axis=1) for rank in range(RANKS)]
    left = SUITS - (hands[:, :, None] == np.arange(RANKS)).sum(axis=1)
    return Transition(index_of(np.stack(larger, axis=1)), left / (SUITS * RANKS - size))


@cache
def discarding(size: int) -> Transition:
    smaller = [np.delete(hands_of(size), place, axis=1) for place in range(size)]
    return Transition(index_of(np.stack(smaller, axis=1)), np.full((1, size), 1 / size))


def kept_of(size: int) -> int:
    return max(size - 2, 0)


def between_rounds(size: int, hit: bool) -> list[Transition]:
    """All that happens to the kept cards before they are a hand again."""
    kept = kept_of(size)
    discard = [discarding(kept)] if hit and kept else []
    return discard + [drawing(held) for held in range(kept - len(discard), size - hit)]


def freshly_dealt(size: int) -> Array:
    shares = np.ones(1)
    for held in range(size):
        shares = drawing(held).spread(shares)
    return shares


def one_pack(attacking: int, defending: int) -> Array:
    """By [telegraph, feint, primary, counter]: how much likelier one pack makes them than two would."""
    telegraph, feint, primary, counter = np.indices((RANKS,) * 4)
    attack, defence = [telegraph, feint][:attacking], [primary, counter][:defending]
    return chance_of(attack + defence) / chance_of(attack) / chance_of(defence)


def chance_of(ranks: list[Array]) -> Array:
    chance = np.ones(ranks[0].shape)
    for drawn, rank in enumerate(ranks):
        chance *= (SUITS - sum(rank == earlier for earlier in ranks[:drawn])) / (SUITS * RANKS - drawn)
    return chance
