"""Writes an agent's policies out as the book's weights, and reads them back."""

import numpy as np

from passado.games.feint.bots.master.book import CERTAIN, GUARDS, HANDS, PAIRS, PARRIES, PLACES, RANKS
from passado.lab.training.feint.actions import pairs_of
from passado.lab.training.feint.hands import Array, hands_of, numbers_of
from passado.lab.training.feint.solver import (
    TINY,
    Agent,
    Node,
    Side,
    gains_of,
    new_agent,
    odds_against,
    rounds_of,
)

NEGLIGIBLE = 0.03  # a rarer action than this is left over from the first sweeps


def blank_weights() -> Array:
    return np.zeros(PARRIES + HANDS * PLACES * RANKS * GUARDS, np.uint8)


def tables_in(weights: Array) -> tuple[Array, Array]:
    """Views of the attacks and of the parries, each first by hand and by the foe's number of cards, less one."""
    attacks, parries = np.split(weights, [PARRIES])
    return attacks.reshape(HANDS, PLACES, 2, PAIRS), parries.reshape(HANDS, PLACES, RANKS, 2, PLACES)


def weights_of(agent: Agent, foe: Agent) -> Array:
    attacks, parries = tables_in(weights := blank_weights())
    for offence, defence in rounds_of(agent, foe):
        attacking, defending = sizes = offence.node.size, defence.node.size
        if offence.node is agent.attacking[sizes]:
            write_attacks(attacks[numbers_of(attacking), defending - 1], offence, defence)
        if defence.node is agent.defending[sizes]:
            guards = sixteenths(merged(defence.node)).T.reshape(-1, RANKS, 2, defending)
            parries[numbers_of(defending), attacking - 1, ..., :defending] = guards
    return weights


def write_attacks(rows: Array, offence: Side, defence: Side) -> None:
    slots = slots_of(offence.node.size)
    average = merged(offence.node).reshape(-1, len(slots), len(rows))
    laid = sixteenths(average.sum(axis=0))
    rows[:, 0, slots] = laid.T
    if offence.node.size > 1:
        # A pair that master would never lay still gets the better choice, for whoever asks for a hint.
        parries, kept = defence.node.shares(defence.node.average)
        press, feint = gains_of(offence, defence, odds_against(offence, parries), kept).reshape(average.shape)
        rows[:, 1, slots] = np.where(laid, sixteenths(average + TINY)[1], CERTAIN * (feint > press)).T


def slots_of(size: int) -> Array:
    return np.array([telegraph * PLACES + feint for telegraph, feint in pairs_of(size)], np.intp)


def merged(node: Node) -> Array:
    """Actions that come to the same go to the first of them, which is the soundest where a variant parts them."""
    cells, average = node.actions.cells, np.zeros(node.average.shape, np.float32)
    telegraphs, hands = np.indices(cells.shape[1:])
    for action, chances in zip(cells, node.average, strict=True):
        average[(cells == action).argmax(axis=0), telegraphs, hands] += chances
    return average


def sixteenths(policy: Array) -> Array:
    """Chances along the first axis, rounded so that they still add up to a certainty."""
    running = np.where(policy < NEGLIGIBLE * policy.sum(axis=0), 0, policy).cumsum(axis=0)
    rounded: Array = np.diff(np.rint(CERTAIN * running / running[-1]), axis=0, prepend=0)
    return rounded


def agent_of(weights: Array) -> Agent:
    """An agent that plays by these weights and learns nothing more."""
    agent, (attacks, parries) = new_agent(PLACES, seed=0), tables_in(weights / CERTAIN)
    for (size, foe), node in agent.attacking.items():
        laid, feints = attacks[numbers_of(size), foe - 1][..., slots_of(size)].transpose(1, 2, 0)
        freeze(node, np.array([laid * (1 - feints), laid * feints][:size]))
    for (foe, size), node in agent.defending.items():
        freeze(node, parries[numbers_of(size), foe - 1, ..., :size].transpose(2, 3, 1, 0))
    return agent


def freeze(node: Node, policy: Array) -> None:
    node.average = node.policy = policy.reshape(node.policy.shape).astype(np.float32, order="C")
    node.is_learning = False


def bold_weights() -> Array:
    """`bold`'s rules of thumb, written out as a book."""
    attacks, parries = tables_in(weights := blank_weights())
    for size in range(1, PLACES + 1):
        best, hands, numbers = size - 1, hands_of(size), np.arange(HANDS)[numbers_of(size)]
        attacks[numbers, :, 0, best * PLACES] = CERTAIN
        for telegraph in range(RANKS):
            needs_best = (hands >= telegraph).sum(axis=1) == 1
            parries[numbers, :, telegraph, 0, np.maximum(best - needs_best, 0)] = CERTAIN
    return weights
