"""The solver's inner loop, which is compiled: regret matching (CFR+) for every hand of one round at once."""

from typing import Final, NamedTuple

import numpy as np

from passado.lab.solver.feint.hands import Array

FLOOR: Final = 1e-20  # of a regret, so that their sum is never 0


class Policy(NamedTuple):
    """Arrays by [telegraph faced, action]. A hand's chances are in proportion to its part of them."""

    regrets: Array  # the policy of the moment
    average: Array  # of all those so far, which is what converges
    totals: Array  # of the regrets, by [telegraph faced, hand]
    learns: bool = True
    share: float = 1.0  # how often it is followed


def step(owners: Array, policy: Policy, hands: Array, table: Array, pace: Array, weight: float) -> Array:
    """Learn from a table of gains, and overwrite it with how common each action now is.

    `owners` gives each action's hand. It returns what each hand was worth, by telegraph faced. The loops run
    over all actions, and not hand by hand, because a processor cannot foresee how many a hand has.
    """
    worths, floor = np.zeros_like(policy.totals), np.float32(FLOOR)
    for faced in range(len(table)):
        regrets, totals, gains, worth = (
            policy.regrets[faced],
            policy.totals[faced],
            table[faced],
            worths[faced],
        )
        for action in range(len(owners)):
            worth[owners[action]] += regrets[action] * gains[action]
        worth /= totals
        if policy.learns:
            totals[:], stride = 0, pace[faced]
            for action in range(len(owners)):
                regret = regrets[action] + stride * (gains[action] - worth[owners[action]])
                regrets[action] = regret = regret if regret > floor else floor
                totals[owners[action]] += regret
        scales, average = hands / totals, policy.average[faced]
        for action in range(len(owners)):
            gains[action] = regrets[action] * scales[owners[action]]
        for action in range(len(owners) * policy.learns):
            average[action] += np.float32(weight) * gains[action]
    return worths
