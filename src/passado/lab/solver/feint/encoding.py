"""Writes an agent's policies out as a table of a book, and reads them back."""

import numpy as np

from passado.games.feint.bots.master.book import CERTAIN, GUARD, HANDS, PAIRS, PARRIES, PLACES, RANKS, TABLE
from passado.games.feint.bots.master.variants import Variant
from passado.lab.solver.feint.actions import distinct_actions, pairs_of
from passado.lab.solver.feint.cfr import SOLVING, Agent, Node, Perspective, new_agent, prospects_of, rounds_of
from passado.lab.solver.feint.hands import Array, hands_of, numbers_of
from passado.lab.solver.feint.regrets import Policy

NEGLIGIBLE = 0.08  # a rarer action than this is left over from the first iterations


def parts_of(table: Array) -> tuple[Array, Array]:
    """Views of the attacks and of the parries, each first by hand and by the foe's number of cards, less one."""
    attacks, parries = np.split(table, [PARRIES])
    attacks, parries = attacks.reshape(2, PLACES, HANDS, PAIRS), parries.reshape(RANKS, PLACES, HANDS, GUARD)
    return attacks.swapaxes(0, 2), parries.swapaxes(0, 2)


def slots_of(size: int) -> Array:
    return np.array([first * PLACES + second for first, second in pairs_of(size)])


def tables_of(variant: Variant, agents: list[Agent]) -> Array:
    tables = np.zeros((len(agents), TABLE), np.uint8)
    for seat, offence, defence in rounds_of(variant, agents):
        attacker, defender = offence.node, defence.node
        attacks, parries = parts_of(tables[seat])[0], parts_of(tables[seat - 1])[1]
        write_attacks(
            attacks[numbers_of(len(attacker.pack), attacker.size), defender.size - 1], offence, defender
        )
        write_parries(parries[numbers_of(len(defender.pack), defender.size), attacker.size - 1], defender)
    return tables


def chances_of(node: Node) -> Array:
    """By [telegraph faced, hand, feinted, pair]. Of the pairs that come to the same, the first has it all."""
    numbers, average = node.actions.numbers, node.policies[0].average
    chances = np.zeros((len(average), numbers.size), np.float32)
    actions, firsts = distinct_actions(len(node.pack), node.size, node.attacks)
    chances[:, firsts] = average[:, actions]
    return chances.reshape(-1, *numbers.shape)


def write_attacks(rows: Array, offence: Perspective, foe: Node) -> None:
    node, slots = offence.node, slots_of(offence.node.size)
    laid = sixteenths(chances_of(node)[0].sum(axis=1))
    rows[:, 0, slots] = laid
    if node.size > 1:
        # A pair that master would never lay still gets the better choice, for whoever asks for a hint.
        numbers, (gains,) = (
            node.actions.numbers,
            prospects_of(offence, foe, SOLVING.tremble).gains(offence.values()),
        )
        feints = sixteenths(node.policies[0].average[0, numbers].swapaxes(1, 2))[..., 1]
        is_laid = np.bincount(numbers[:, 0].ravel(), laid.ravel())[numbers[:, 0]]  # or another like it
        rows[:, 1, slots] = np.where(is_laid, feints, CERTAIN * gains[numbers].argmax(axis=1))


def write_parries(rows: Array, node: Node) -> None:
    """Only the two likeliest are kept: with so many hands, the foe cannot tell."""
    chances = chances_of(node)[:, :, 0].swapaxes(0, 1)
    likeliest = np.argsort(-chances, kind="stable")[..., [0, min(1, node.size - 1)]]
    seconds = sixteenths(np.take_along_axis(chances, likeliest, axis=-1))[..., 1]
    first, second = np.moveaxis(slots_of(node.size)[likeliest], -1, 0)
    rows[:, : chances.shape[1]] = np.stack([first, second * (seconds > 0), seconds], axis=-1)


def sixteenths(chances: Array) -> Array:
    """Along the last axis, rounded so that they still add up to a certainty."""
    least = NEGLIGIBLE * chances.max(axis=-1, keepdims=True)
    running = np.where(chances < least, 0, chances).cumsum(axis=-1)
    rounded: Array = np.diff(np.rint(CERTAIN * running / running[..., -1:]), prepend=0)
    return rounded


def agent_of(variant: Variant, seat: int, table: Array) -> Agent:
    """An agent that plays by this table and learns nothing more."""
    agent = new_agent(variant, seat)
    for (_, _, foe), node in agent.items():
        node.policies = [policy_in(table, node, foe)]
    return agent


def policy_in(table: Array, node: Node, foe: int) -> Policy:
    rows = parts_of(table)[not node.attacks][numbers_of(len(node.pack), node.size), foe - 1]
    numbers, slots = node.actions.numbers, slots_of(node.size)
    if node.attacks:
        laid, feints = rows[..., slots].swapaxes(0, 1).astype(float)
        chances = [np.stack([laid * (CERTAIN - feints), laid * feints][: node.size], axis=1)]
    else:
        guards = rows[:, : len(node.laid), :, None].transpose(1, 2, 0, 3)
        chances = [
            (CERTAIN - share) * (first == slots) + share * (second == slots)
            for first, second, share in guards
        ]
    actions = len(node.actions.owners)
    policy = node.policy_of(
        np.array([np.bincount(numbers.ravel(), each.ravel(), actions) for each in chances])
    )
    return policy._replace(learns=False)


def bold_table(variant: Variant, seat: int) -> Array:
    """`bold`'s rules of thumb."""
    levels, threats = (np.unique(variant.sides[side].levels) for side in (seat, 1 - seat))
    attacks, parries = parts_of(table := np.zeros(TABLE, np.uint8))
    for size in range(1, PLACES + 1):
        best, hands, numbers = size - 1, levels[hands_of(len(levels), size)], numbers_of(len(levels), size)
        attacks[numbers, :, 0, best * PLACES] = CERTAIN
        primary = (hands[:, None] >= threats[:, None]).argmax(axis=-1)
        pairs = primary * PLACES + np.maximum(best - (primary == best), 0)
        parries[numbers, :, : len(threats), 0] = pairs[:, None]
    return table
