"""Every action with every hand in one exchange, and how any two of them end."""

from itertools import permutations
from typing import NamedTuple

import numpy as np

from passado.games.feint.bots.master.book import CASES
from passado.games.feint.bots.master.variants import Duellist, Variant
from passado.lab.solver.feint.hands import Array, hands_of, index_of, kept_of, one_pack, remembered


class Actions(NamedTuple):
    """An action is a lay, by [telegraph, feint, feinted] or [primary, counter], and then the hand that is kept."""

    owners: Array  # by action: its hand, or one past the last where it lays two cards of a hand of one
    numbers: Array  # by [hand, feinted, pair of places]: the action
    lays: int
    keeps: int


def pairs_of(size: int) -> Array:
    """The places of the two cards, in the order that they are laid. A lone card is both."""
    return np.array([*permutations(range(size), 2)] or [(0, 0)])


@remembered
def actions_of(grades: int, size: int, attacks: bool) -> Actions:
    """An attack includes the choice to press or feint, which rests on nothing that is seen in between."""
    hands, pairs, kinds = hands_of(grades, size), pairs_of(size), 1 + attacks
    lays, keeps = grades * grades * kinds, len(hands_of(grades, kept_of(size)))
    first, second = np.moveaxis(hands[:, None, pairs], -1, 0)
    laid = (first * grades + second) * kinds + np.arange(min(kinds, size))[:, None]
    kept = np.stack([index_of(np.delete(hands, pair, axis=1)) for pair in pairs], axis=1)
    numbers = laid * keeps + kept[:, None]
    owners = np.full(lays * keeps, len(hands), np.uint16)  # compiled code is quicker with no sign to check
    owners[numbers] = np.arange(len(hands))[:, None, None]
    return Actions(owners, numbers, lays, keeps)


@remembered
def distinct_actions(grades: int, size: int, attacks: bool) -> tuple[Array, Array]:
    """Those that some hand has, and where each first stands in the flattened `numbers`."""
    return np.unique(actions_of(grades, size, attacks).numbers, return_index=True)


def cases_of(attacker: Duellist, defender: Duellist) -> Array:
    """By the grades of [telegraph, feint, feinted, primary, counter]: which of the `CASES` the clash is."""
    attack, defence = np.unique(attacker.levels), np.unique(defender.levels)
    telegraph, feint, feinted, primary, counter = np.ix_(attack, attack, np.arange(2), defence, defence)
    edge = np.sign(np.where(feinted, feint - counter, telegraph - primary))
    return np.select([(feinted == kind) & (edge == sign) for kind, sign in CASES], range(len(CASES)))


def meetings_by_case(attacker: Duellist, attacking: int, defender: Duellist, defending: int) -> Array:
    """By [case, telegraph, rest of the attack, parry]: the weight of each meeting that goes so, or else 0."""
    weights, cases = one_pack(attacker, attacking, defender, defending), cases_of(attacker, defender)
    by_case = np.array([weights[:, :, None] * (cases == case) for case in range(len(CASES))], np.float32)
    return by_case.reshape(len(CASES), len(weights), 2 * len(weights), -1)


@remembered
def meetings(variant: Variant, seat: int, attacking: int, defending: int) -> tuple[Array, Array]:
    """The same by the variant's distinct results, when this seat attacks, and that with the last two axes swapped.

    Of a hand's size it matters only whether it is 1 or 2.
    """
    by_case = meetings_by_case(variant.sides[seat], attacking, variant.sides[1 - seat], defending)
    weights = np.array(
        [by_case[np.equal(variant.results, it)].sum(axis=0) for it in np.unique(variant.results)]
    )
    return weights, weights.swapaxes(2, 3).copy()
