"""Solves the default feint duel one round at a time, by regret matching over every hand (CFR+).

A round is known by the two hand sizes. Each way that it can end is worth the chance of winning from the next
round with the cards that were kept, and the foe's hand is as common as play makes it. Sweeping all rounds
again and again settles the policies, the chances and the hands together.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from passado.games.feint.bots.master.book import RANKS, Ending
from passado.lab.training.feint.actions import Actions, attacks, meetings, parries
from passado.lab.training.feint.hands import Array, Transition, between_rounds, freshly_dealt

TINY = 1e-12


class Node:
    """One side of one round: how it plays, which hands it holds and what they are worth."""

    def __init__(self, actions: Actions, size: int, rng: np.random.Generator) -> None:
        self.actions, self.size = actions, size
        self.regrets = rng.uniform(TINY, 2 * TINY, actions.laid.shape).astype(np.float32)
        self.policy: Array = self.regrets / self.regrets.sum(axis=0)
        self.average = self.policy.copy()  # of the policies, which is what converges
        self.is_learning = True
        self.forced, self.forced_share = self.policy, 0.0  # a policy that overrules its own, and how often
        self.hands = freshly_dealt(size)
        self.arrivals = TINY * self.hands
        self.worth = np.full(len(self.hands), 0.5)

    @property
    def chance(self) -> float:
        return float(self.hands @ self.worth)

    def shares(self, policy: Array) -> tuple[Array, Array]:
        """How common each way of laying cards is, and each hand kept, by telegraph."""
        if self.forced_share:
            policy = policy + self.forced_share * (self.forced - policy)
        actions, weights = self.actions, (policy * self.hands).ravel()
        laid = np.bincount(actions.laid.ravel(), weights, RANKS * actions.choices)
        kept = np.bincount(actions.kept.ravel(), weights, RANKS * actions.keeps)
        return laid.reshape(RANKS, -1), kept.reshape(RANKS, -1)

    def learn(self, gains: Array, weights: Array, rate: float) -> None:
        self.regrets += weights * (gains - (gains * self.policy).sum(axis=0))
        np.maximum(self.regrets, TINY, out=self.regrets)
        self.policy = self.regrets / self.regrets.sum(axis=0)
        self.average += rate * (self.policy - self.average)


class Agent(NamedTuple):
    """One fighter's nodes, by the attacker's and the defender's hand size."""

    attacking: dict[tuple[int, int], Node]
    defending: dict[tuple[int, int], Node]


class Successor(NamedTuple):
    """Where an ending leads one side: to a node through some chance events, or else to a result."""

    node: Node | None
    transitions: list[Transition]
    won: bool = False

    def worth(self, keeps: int) -> Array:
        """The chance of winning with each hand that may be kept."""
        if self.node is None:
            return np.full(keeps, float(self.won))
        worth = self.node.worth
        for transition in reversed(self.transitions):
            worth = transition.expect(worth)
        return worth

    @property
    def chance(self) -> float:
        return self.node.chance if self.node else float(self.won)

    def receive(self, kept: Array) -> None:
        if self.node:
            for transition in self.transitions:
                kept = transition.spread(kept)
            self.node.arrivals += kept


class Side(NamedTuple):
    node: Node
    successors: list[Successor]  # by ending
    meetings: Array  # [ending, telegraph, what this side lays, what the foe lays]

    def values(self) -> Array:
        return np.array([successor.worth(self.node.actions.keeps) for successor in self.successors])


def new_agent(largest: int, seed: int) -> Agent:
    rng = np.random.default_rng(seed)
    rounds = list(product(range(1, largest + 1), range(1, largest + 1)))
    return Agent(
        {sizes: Node(attacks(sizes[0]), sizes[0], rng) for sizes in rounds},
        {sizes: Node(parries(sizes[1]), sizes[1], rng) for sizes in rounds},
    )


def successor_of(agent: Agent, size: int, hit: bool, theirs: int, *, attacks: bool) -> Successor:
    mine = size - hit
    if not mine or not theirs:
        return Successor(None, [], won=mine > 0)
    node = agent.attacking[mine, theirs] if attacks else agent.defending[theirs, mine]
    return Successor(node, between_rounds(size, hit))


def sides_of(attacker: Agent, defender: Agent, attacking: int, defending: int) -> tuple[Side, Side]:
    offence, defence = [], []
    for ending in Ending:
        landed, punished = ending == Ending.LANDED, ending == Ending.PUNISHED
        offence.append(successor_of(attacker, attacking, punished, defending - landed, attacks=landed))
        defence.append(successor_of(defender, defending, landed, attacking - punished, attacks=not landed))
    weights = meetings(min(attacking, 2), min(defending, 2))
    return (
        Side(attacker.attacking[attacking, defending], offence, weights),
        Side(defender.defending[attacking, defending], defence, weights.swapaxes(2, 3)),
    )


def odds_against(side: Side, foe_laid: Array) -> Array:
    """By [ending, telegraph, what this side lays]: the weight of the foe's play that ends so."""
    odds: Array = (side.meetings @ foe_laid[:, :, None])[..., 0]
    return odds


def gains_of(side: Side, foe: Side, odds: Array, foe_kept: Array) -> Array:
    """The chance of winning after each action with each hand."""
    odds = odds / (odds.sum(axis=0) + TINY)
    usual = np.array([successor.chance for successor in foe.successors])[:, None]
    foe_edge = foe.values() @ foe_kept.T / (foe_kept.sum(axis=1) + TINY) - usual
    worth = side.values()[:, None, :] - foe_edge[:, :, None]
    table = odds.transpose(1, 2, 0).astype(np.float32) @ worth.transpose(1, 0, 2).astype(np.float32)
    gains: Array = table.take(side.node.actions.cells)
    return gains


def update(side: Side, foe: Side, rate: float, smoothing: float) -> None:
    """One side learns from what the other does now."""
    node, actions = side.node, side.node.actions
    foe_laid, foe_kept = foe.node.shares(foe.node.policy)
    # A little smoothing gives it an answer to moves that this foe never makes.
    odds = odds_against(side, foe_laid + smoothing * foe_laid.mean())
    gains = gains_of(side, foe, odds, foe_kept + smoothing * foe_kept.mean())
    weights = odds.sum(axis=0).astype(np.float32).take(actions.laid) * node.policy
    worth = (gains * weights).sum(axis=(0, 1)) / (weights.sum(axis=(0, 1)) + TINY)
    node.worth += min(1, 4 * rate) * (worth - node.worth)
    if node.is_learning:
        node.learn(gains, weights.sum(axis=0), rate)


def propagate(side: Side, foe: Side, rate: float) -> None:
    """Take in the hands that have reached this round, and send what is kept of them on to the next."""
    node, actions = side.node, side.node.actions
    reach = node.arrivals.sum()
    node.hands += rate * (node.arrivals / reach - node.hands)
    node.arrivals = TINY * node.hands
    odds = odds_against(side, foe.node.shares(foe.node.average)[0])
    played = (node.average * node.hands).ravel()
    shares = np.bincount(actions.cells.ravel(), played, odds[0].size * actions.keeps)
    kept = odds.reshape(len(Ending), -1) @ shares.reshape(-1, actions.keeps)
    for successor, cards in zip(side.successors, kept / kept.sum() * reach, strict=True):
        successor.receive(cards)


def rounds_of(one: Agent, other: Agent) -> Iterator[tuple[Side, Side]]:
    """Every round that two agents can come to, the last of the duel first."""
    for sizes in sorted(one.attacking, key=sum):
        yield sides_of(one, other, *sizes)
        if other is not one:
            yield sides_of(other, one, *sizes)


def solve(one: Agent, other: Agent, sweeps: int, smoothing: float = 0.0) -> None:
    """Let two agents learn from each other, or one from itself."""
    rounds = list(rounds_of(one, other))
    for sweep in range(sweeps):
        for offence, defence in rounds:
            update(offence, defence, 3 / (sweep + 3), smoothing)
            update(defence, offence, 3 / (sweep + 3), smoothing)
        # Hands change slowly, so following them now and then is enough.
        if sweep % 4 == 0:
            follow_hands(rounds, min(1, 16 / (sweep + 16)))


def follow_hands(rounds: list[tuple[Side, Side]], rate: float) -> None:
    opening = rounds[-1][0].node.size
    for offence, defence in reversed(rounds):
        for side, foe in (offence, defence), (defence, offence):
            if side.node.size == foe.node.size == opening:
                side.node.arrivals += freshly_dealt(opening)
            propagate(side, foe, rate)
