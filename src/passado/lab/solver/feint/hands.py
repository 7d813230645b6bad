"""Hands as the solver knows them, by grade alone, and how chance turns one into another."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from passado.games.feint.bots.master.book import RANKS, STEPS
from passado.games.feint.bots.master.variants import Duellist

Array = NDArray[Any]
Pack = tuple[int, ...]  # how many cards there are of each grade

SUITS = 4
STEP_TABLE = np.reshape(STEPS, (-1, RANKS))

remembered = lru_cache(maxsize=32)  # enough for one variant


class Transition(NamedTuple):
    """One chance event: the hands that each hand may become, and how likely each is."""

    becomes: Array
    chances: Array

    def spread(self, shares: Array) -> Array:
        """From how common each hand is before the event to how common each is after."""
        return np.bincount(self.becomes.ravel(), (shares[:, None] * self.chances).ravel())

    def expect(self, worth: Array) -> Array:
        """From what each hand is worth after the event to what each is worth before."""
        expected: Array = np.einsum("ij,ij->i", worth.take(self.becomes), self.chances)
        return expected


def pack_of(side: Duellist) -> Pack:
    return tuple((SUITS * np.bincount(side.grades)).tolist())


@remembered
def hands_of(grades: int, size: int) -> Array:
    """Every hand of this size, weakest card first, in the order of the book."""
    hands = sorted(combinations_with_replacement(range(grades), size), key=lambda hand: hand[::-1])
    return np.array(hands, dtype=np.intp)


def numbers_of(grades: int, size: int) -> slice:
    """The book's numbers for the hands of this size."""
    first = int(STEP_TABLE[:size, 0].sum())
    return slice(first, first + len(hands_of(grades, size)))


def index_of(hands: Array) -> Array:
    """Where each hand stands in `hands_of` its size."""
    size = hands.shape[-1]
    index: Array = STEP_TABLE[np.arange(size), np.sort(hands)].sum(axis=-1) - STEP_TABLE[:size, 0].sum()
    return index


@remembered
def drawing(pack: Pack, size: int) -> Transition:
    hands, grades = hands_of(len(pack), size), np.arange(len(pack))
    larger = [np.insert(hands, 0, grade, axis=1) for grade in grades]
    left = np.array(pack) - (hands[:, :, None] == grades).sum(axis=1)
    return Transition(index_of(np.stack(larger, axis=1)), left / (sum(pack) - size))


@remembered
def discarding(grades: int, size: int) -> Transition:
    hands = hands_of(grades, size)
    smaller = [np.delete(hands, place, axis=1) for place in range(size)]
    return Transition(index_of(np.stack(smaller, axis=1)), np.full(hands.shape, 1 / size))


def kept_of(size: int) -> int:
    return max(size - 2, 0)


def freshly_dealt(pack: Pack, size: int) -> Array:
    shares = np.ones(1)
    for held in range(size):
        shares = drawing(pack, held).spread(shares)
    return shares


def one_pack(attacker: Duellist, attacking: int, defender: Duellist, defending: int) -> Array:
    """By the grades of [telegraph, feint, primary, counter]: how much likelier one pack makes them than two."""
    ranks = np.indices((RANKS,) * 4)
    attack, defence = [*ranks[:2]][:attacking], [*ranks[2:]][:defending]
    grades = (*np.take(attacker.grades, ranks[:2]), *np.take(defender.grades, ranks[2:]))
    together, apart = np.zeros((2, *(grade.max() + 1 for grade in grades)))
    np.add.at(together, grades, chance_of(attack + defence))
    np.add.at(apart, grades, chance_of(attack) * chance_of(defence))
    likelier: Array = together / apart
    return likelier


def chance_of(ranks: list[Array]) -> Array:
    chance = np.ones(ranks[0].shape)
    for drawn, rank in enumerate(ranks):
        chance *= (SUITS - sum(rank == earlier for earlier in ranks[:drawn])) / (SUITS * RANKS - drawn)
    return chance
