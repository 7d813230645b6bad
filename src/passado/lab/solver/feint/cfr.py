"""Solves a feint duel one round at a time, by counterfactual regret minimisation (CFR+) over every hand.

A round is known by who attacks and the two hand sizes. Each way that it can end is valued at the chance of winning
from the next round, with the cards that both sides keep. The foe's hand is taken from the distribution that the
current strategies lead to. Iterating over all rounds settles the strategies, the values and the hands together.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from passado.games.feint.bots.master.variants import Variant
from passado.games.feint.rules.results import hits_attacker, hits_defender, swaps
from passado.lab.jit.compiler import compiled
from passado.lab.solver.feint.actions import actions_of, meetings
from passado.lab.solver.feint.hands import Array, discarding, drawing, freshly_dealt, kept_of, pack_of
from passado.lab.solver.feint.regrets import FLOOR, Policy, step

TINY: Final = 1e-12
DRAW: Final = 0.5  # what a duel that never ends is worth


class Schedule(NamedTuple):
    """How agents learn. A rate of `k` gives iteration `n` the weight `k / (n + k)` in a running average."""

    tremble: float = 0.002  # how often a foe is expected to lay just anything
    worth_rate: float = 40
    hands_rate: float = 3.5  # so that hands are averaged as policies are; a quicker rate is exploitable
    fresh_share: float = (
        0  # how often a foe is expected to hold a fresh deal, whatever play would have left them
    )
    discounted_iterations: int = 10
    regret_power: float = 0.5  # the regrets of iteration `n` count `n` to this power


SOLVING: Final = Schedule()


class Node:
    """One side of one round: how it plays, which hands it holds and what they are worth."""

    def __init__(self, variant: Variant, seat: int, attacks: bool, size: int) -> None:
        self.attacks, self.size, self.pack = attacks, size, pack_of(variant.sides[seat])
        self.actions = owners, _, lays, _ = actions_of(len(self.pack), size, attacks)
        self.fresh = self.hands = freshly_dealt(self.pack, size)
        self.worth = np.full(len(self.hands), DRAW)
        self.appraise()
        self.arrivals: dict[int, Array] = {}  # hands on their way here, by how many cards they have so far
        faced = 1 if attacks else len(pack_of(variant.sides[1 - seat]))
        self.policies = [self.policy_of(np.zeros((faced, len(owners))))]
        possible = (owners < len(self.hands)).reshape(lays, -1).any(axis=1)
        self.anything = np.tile(possible / possible.sum(), (faced, 1))
        # By [telegraph faced, lay]: how common it is, and first by result what the cards kept add to the usual.
        self.laid, self.edges = self.anything, np.zeros((len({*variant.results}), faced, lays))

    def policy_of(self, chances: Array) -> Policy:
        regrets = (chances + FLOOR).astype(np.float32)
        totals = [np.bincount(self.actions.owners, row, len(self.hands) + 1) + FLOOR for row in regrets]
        return Policy(regrets, regrets.copy(), np.array(totals, np.float32))

    def chances_in(self, weights: Array) -> Array:
        """A policy's regrets or its average, scaled so that each hand's add up to 1."""
        totals = self.policy_of(weights).totals
        chances: Array = weights / totals[:, self.actions.owners]
        return chances

    def appraise(self) -> None:
        """Work out what a hand is worth before each of its last draws."""
        self.chance, self.before = float(self.hands @ self.worth), {self.size: self.worth}
        for held in reversed(range(kept_of(self.size), self.size)):
            self.before[held] = drawing(self.pack, held).expect(self.before[held + 1])

    def take_arrivals(self, rate: float, fresh_share: float) -> float:
        """Let the hands that have arrived count towards what is common here, and return how many they were."""
        arrived = self.arrivals.pop(kept_of(self.size), 0 * self.before[kept_of(self.size)])
        for held in range(kept_of(self.size), self.size):
            arrived = drawing(self.pack, held).spread(arrived) + self.arrivals.pop(held + 1, 0)
        arrived = arrived + TINY * self.fresh
        expected = (1 - fresh_share) * arrived / arrived.sum() + fresh_share * self.fresh
        self.hands = self.hands + rate * (expected - self.hands)
        return float(arrived.sum())


# A seat's nodes, by whether it attacks, its hand size and the foe's.
Agent = dict[tuple[bool, int, int], Node]


class Successor(NamedTuple):
    """Where a result leads one side: to a node, or else to the end of the duel."""

    node: Node | None
    kept: int  # how many cards
    hits: int  # that this side takes
    wins: bool  # where the duel ends
    is_harmless: bool  # whether nobody was hit

    @property
    def chance(self) -> float:
        return self.node.chance if self.node else float(self.wins)

    @property
    def left(self) -> int:
        """How many of the kept cards the hits leave."""
        return max(self.kept - self.hits, 0)

    def worth(self) -> Array | float:
        """The chance of winning with each hand that may be kept."""
        if self.node is None:
            return self.chance
        worth = self.node.before[self.left]
        for held in range(self.left + 1, self.kept + 1):
            worth = discarding(len(self.node.pack), held).expect(worth)
        return worth

    def receive(self, kept: Array) -> None:
        if self.node:
            for held in range(self.kept, self.left, -1):
                kept = discarding(len(self.node.pack), held).spread(kept)
            self.node.arrivals[self.left] = self.node.arrivals.get(self.left, 0) + kept


class Perspective(NamedTuple):
    """A round as one of its two fighters has it."""

    node: Node
    successors: list[Successor]  # by the variant's distinct results
    meetings: Array  # [result, telegraph, what the foe lays, what this side lays]
    opens: bool  # whether a duel can begin here

    def values(self) -> Array:
        """By [result, kept hand]."""
        keeps = np.ones(self.node.actions.keeps)
        return np.array([keeps * successor.worth() for successor in self.successors])


def new_agent(variant: Variant, seat: int) -> Agent:
    rounds = product((True, False), variant.sides[seat].sizes, variant.sides[1 - seat].sizes)
    return {(attacks, size, foe): Node(variant, seat, attacks, size) for attacks, size, foe in rounds}


def new_agents(variant: Variant) -> list[Agent]:
    """One for each seat, or one for both where they are alike."""
    return [new_agent(variant, seat) for seat in range(len(variant.distinct_sides))]


def successor_of(agent: Agent, attacks: bool, size: int, foe: int, result: int) -> Successor:
    taken, dealt = (hits_attacker(result), hits_defender(result))[:: 1 if attacks else -1]
    node = agent.get((attacks != swaps(result), size - taken, foe - dealt))
    # The defender is hit first, so the attacker wins if that puts them out, and else loses any duel that ends.
    defender_stands = ((True, size, foe - dealt) if attacks else (False, size - taken, foe)) in agent
    return Successor(node, kept_of(size), taken, attacks != defender_stands, not taken and not dealt)


def rounds_of(variant: Variant, agents: list[Agent]) -> Iterator[tuple[int, Perspective, Perspective]]:
    """Every round, the last of the duel first: the seat that attacks, its side and the defender's."""

    def side(agent: Agent, key: tuple[bool, int, int], weights: Array, opens: bool) -> Perspective:
        successors = [successor_of(agent, *key, result) for result in sorted({*variant.results})]
        return Perspective(agent[key], successors, weights, opens)

    one, other = variant.sides
    for sizes in sorted(product(one.sizes, other.sizes), key=sum):
        for seat, attacker in enumerate(agents):
            attacking, defending = sizes[seat], sizes[1 - seat]
            of_attacks, of_parries = meetings(variant, seat, min(attacking, 2), min(defending, 2))
            opens = sizes == (one.hand, other.hand)
            offence = side(attacker, (True, attacking, defending), of_parries, opens)
            yield seat, offence, side(agents[seat - 1], (False, defending, attacking), of_attacks, opens)


class Prospects(NamedTuple):
    """What one side can expect, by [telegraph faced, lay]. An attacker faces just one."""

    weights: Array  # how common the situation is
    odds: Array  # first by result
    foe_edge: Array  # what the cards that the foe keeps add to its usual chance

    def gains(self, values: Array) -> Array:
        """By [telegraph faced, action]: the chance of winning."""
        terms = np.concatenate([self.odds, -self.foe_edge[None]], dtype=np.float32)
        gains: Array = terms.transpose(1, 2, 0) @ with_ones(values)
        return gains.reshape(len(gains), -1)


def with_ones(rows: Array) -> Array:
    return np.concatenate([rows, np.ones_like(rows[:1])], dtype=np.float32)


def prospects_of(side: Perspective, foe: Node, tremble: float) -> Prospects:
    """A foe who now and then lays anything at all leaves no telegraph without an answer."""
    results, telegraphs, lays, _ = side.meetings.shape
    shown = np.empty((results, telegraphs, 2, lays), np.float32)
    shown[:, :, 0] = (foe.laid + tremble * foe.anything).reshape(telegraphs, lays)
    shown[:, :, 1] = foe.edges.reshape(results, telegraphs, lays)
    odds, edges = (shown @ side.meetings).transpose(2, 0, 1, 3).reshape(2, *side.node.edges.shape)
    weights = odds.sum(axis=0) + TINY
    return Prospects(weights, odds / weights, edges.sum(axis=0) / weights)


def update(side: Perspective, foe: Node, iteration: int, schedule: Schedule) -> None:
    """One side learns from what the other does now, and sends the cards that it keeps on to the next rounds."""
    node, seen = side.node, prospects_of(side, foe, schedule.tremble)
    if side.opens:
        node.arrivals[node.size] = node.fresh
    reach = node.take_arrivals(schedule.hands_rate / (iteration + schedule.hands_rate), schedule.fresh_share)
    # At first a round with no hit may end the duel in a draw. A stalemate would else keep any value that it had.
    discount = (
        0.3 * max(1 - iteration / schedule.discounted_iterations, 0) if schedule.discounted_iterations else 0
    )
    factor = np.array([[1 - it.is_harmless * discount] for it in side.successors])
    values = DRAW + factor * (side.values() - DRAW)
    usual = DRAW + factor * (np.array([[it.chance] for it in side.successors]) - DRAW)
    played, worth = play(node, seen, values, iteration, schedule.regret_power)
    shown = (played @ with_ones(values - usual).T).transpose(2, 0, 1)
    node.edges, node.laid = shown[:-1], shown[-1]
    node.worth += schedule.worth_rate / (iteration + schedule.worth_rate) * (worth - node.worth)
    node.appraise()
    kept = ((seen.odds * seen.weights).swapaxes(0, 1) @ played).sum(axis=0, dtype=float)
    for successor, hands in zip(side.successors, kept * (reach / kept.sum()), strict=True):
        successor.receive(hands)


def play(
    node: Node, seen: Prospects, values: Array, iteration: int, regret_power: float
) -> tuple[Array, Array]:
    """How common each action is after one more step, by [telegraph faced, lay, kept], and each hand's worth."""
    owners, numbers, lays, keeps = node.actions
    pace, hands = (
        seen.weights.mean(axis=1) * (iteration + 1.0) ** regret_power,
        np.append(node.hands + TINY, 0).astype(np.float32),
    )
    tables, worths = [seen.gains(values) for _ in node.policies], np.zeros_like(node.policies[0].totals)
    for policy, table in zip(node.policies, tables, strict=True):
        worths += policy.share * compiled(step)(
            owners, policy, policy.share * hands, table, pace, (iteration + 1.0) ** (2 + regret_power)
        )
    # A hand's two best cards stand for it in how likely it makes each telegraph.
    faced = seen.weights[:, numbers[:, 0, -1] // keeps]
    worth = (faced * worths[:, :-1]).sum(axis=0) / faced.sum(axis=0)
    return reduce(np.add, tables).reshape(-1, lays, keeps), worth


def iterate(
    variant: Variant, agents: list[Agent], iterations: int, schedule: Schedule = SOLVING
) -> Iterator[int]:
    """Let the agents learn from each other, or one from itself. It pauses after each iteration."""
    rounds = [*rounds_of(variant, agents)]
    for iteration in range(iterations):
        for _, offence, defence in rounds:
            update(offence, defence.node, iteration, schedule)
            update(defence, offence.node, iteration, schedule)
        yield iteration
