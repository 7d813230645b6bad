"""Every action with every hand in one exchange, and how any two of them end."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from passado.games.feint.bots.master.book import RANKS, Ending
from passado.lab.training.feint.hands import Array, hands_of, index_of, kept_of, one_pack


class Actions(NamedTuple):
    """Arrays by [action, telegraph faced, hand]. An attacker faces none, so its middle axis has length 1."""

    # What is laid, as an index into [telegraph, feint, feinted] or [telegraph, primary, counter].
    laid: Array
    kept: Array  # an index into [telegraph, kept cards]
    cells: Array  # an index into [what is laid, kept cards]
    choices: int  # the ways to lay cards around one telegraph
    keeps: int  # the different hands that can be kept


def actions_of(laid: Array, kept: Array, choices: int, keeps: int) -> Actions:
    return Actions(laid, kept, laid * keeps + kept % keeps, choices, keeps)


def pairs_of(size: int) -> list[tuple[int, int]]:
    """The places of the telegraph and the feint, farthest apart first. A lone card is both."""
    pairs = sorted(permutations(range(size), 2), key=lambda pair: (min(pair) - max(pair), pair[1]))
    return pairs or [(0, 0)]


@cache
def attacks(size: int) -> Actions:
    """Every pair pressed, then every pair feinted: the choice rests on nothing seen in between."""
    hands, keeps = hands_of(size), len(hands_of(kept_of(size)))
    laid, kept = [], []
    for feinted in range(min(size, 2)):
        for pair in pairs_of(size):
            telegraph, feint = hands[:, pair].T
            laid.append([(telegraph * RANKS + feint) * 2 + feinted])
            kept.append([telegraph * keeps + index_of(np.delete(hands, pair, axis=1))])
    return actions_of(np.array(laid), np.array(kept), RANKS * 2, keeps)


@cache
def parries(size: int) -> Actions:
    """Every counter with the weakest card that holds off the telegraph, then with the weakest of all."""
    hands, keeps = hands_of(size), len(hands_of(kept_of(size)))
    telegraph, every = np.arange(RANKS)[:, None], np.arange(len(hands))
    laid, kept = [], []
    for holding in (True, False):
        for place in range(size):
            rest = np.delete(hands, place, axis=1) if size > 1 else hands
            primary = (holding & (rest >= telegraph[:, None])).argmax(axis=-1)
            left = np.array([index_of(np.delete(rest, spent, axis=1)) for spent in range(rest.shape[1])])
            laid.append((telegraph * RANKS + rest[every, primary]) * RANKS + hands[:, place])
            kept.append(telegraph * keeps + left[primary, every])
    return actions_of(np.array(laid), np.array(kept), RANKS * RANKS, keeps)


@cache
def endings() -> Array:
    """By [telegraph, feint, feinted, primary, counter]."""
    telegraph, feint, feinted, primary, counter = np.indices((RANKS, RANKS, 2, RANKS, RANKS))
    edge = np.where(feinted, feint - counter, telegraph - primary)
    return np.select(
        [edge > 0, (edge < 0) & (feinted == 1)], [Ending.LANDED, Ending.PUNISHED], Ending.PARRIED
    )


@cache
def meetings(attacking: int, defending: int) -> Array:
    """By [ending, telegraph, attack, parry]: the weight of each meeting that ends so, or else 0."""
    weights = one_pack(attacking, defending)[:, :, None]
    by_ending = np.array([weights * (endings() == ending) for ending in Ending])
    return by_ending.reshape(len(Ending), RANKS, RANKS * 2, RANKS * RANKS)
