"""What the coach needs to know of each round: how it ends, what the foe shows and what kept cards are worth."""

import numpy as np

from passado.games.feint.bots.master.book import LOG_ODDS_STEP, PLACES, SHAPES, TYPES, Statistics
from passado.games.feint.bots.master.variants import Variant
from passado.lab.solver.feint.actions import meetings_by_case
from passado.lab.solver.feint.cfr import TINY, Agent, Node, Perspective, rounds_of
from passado.lab.solver.feint.hands import Array, kept_of, numbers_of, remembered

MOST = 250  # what the commonest card of a row counts
weights_of = remembered(meetings_by_case)


def statistics_of(variant: Variant, agents: list[Agent]) -> Statistics:
    """As bytes."""
    tables = [
        np.zeros((len(agents), PLACES, PLACES, *shape), kind)
        for shape, kind in zip(SHAPES, TYPES, strict=True)
    ]
    for seat, offence, defence in rounds_of(variant, agents):
        attacking, defending = offence.node.size, defence.node.size
        cases, thrusts, answers, keeps = (table[seat, attacking - 1, defending - 1] for table in tables)
        weights = weights_of(
            variant.sides[seat], min(attacking, 2), variant.sides[1 - seat], min(defending, 2)
        )
        attacks, parries = usually_laid(offence.node).reshape(weights.shape[1:3]), usually_laid(defence.node)
        cases[:] = np.einsum("ctap,ta,tp->c", weights, attacks, parries)
        count_cards(thrusts, answers, attacks, parries)
        for rows, side in zip(keeps, (offence, defence), strict=True):
            rows[:, numbers_of(len(side.node.pack), kept_of(side.node.size))] = keeps_of(variant, side)
    return Statistics(*(table.tobytes() for table in tables))


def usually_laid(node: Node) -> Array:
    """By [telegraph faced, lay], under the average policy."""
    laid = node.policies[0].average.reshape(*node.laid.shape, -1).sum(axis=2, dtype=float)
    usual: Array = laid / laid.sum(axis=1, keepdims=True) + TINY * node.anything
    return usual


def count_cards(thrusts: Array, answers: Array, attacks: Array, parries: Array) -> None:
    ours, theirs = len(attacks), round(parries.shape[1] ** 0.5)
    pressed, feinted = np.moveaxis(attacks.reshape(ours, ours, 2), -1, 0)
    guards = parries.reshape(ours, theirs, theirs)
    thrusts[:ours, :, :ours] = counted(np.stack([np.diag(pressed.sum(axis=1)), feinted], axis=1))
    answers[:ours, :, :theirs] = counted(np.stack([guards.sum(axis=2), guards.sum(axis=1)], axis=1))


def counted(shares: Array) -> Array:
    counts: Array = np.rint(MOST * shares / shares.max(axis=(1, 2), keepdims=True))
    return counts


def keeps_of(variant: Variant, side: Perspective) -> Array:
    """By [case, kept hand]."""
    usual = np.array([[successor.chance] for successor in side.successors])
    steps: Array = (log_odds(side.values()) - log_odds(usual)) / LOG_ODDS_STEP
    return steps[np.unique(variant.results, return_inverse=True)[1]].round().clip(-127, 127)


def log_odds(chances: Array) -> Array:
    chances = chances.clip(1e-4, 1 - 1e-4)
    odds: Array = np.log(chances / (1 - chances))
    return odds
