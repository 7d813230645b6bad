"""Solves the default feint duel one round at a time, by regret matching over every hand (CFR+).

A round is known by the two hand sizes. Each way that it can end is worth the chance of winning from the next
round with the cards that were kept, and the foe's hand is as common as play makes it. Sweeping all rounds
again and again settles the plans, the chances and the hands together.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from passado.games.feint.bots.master.book import RANKS, Ending
from passado.lab.training.feint_hands import Array, Luck, between_rounds, freshly_dealt
from passado.lab.training.feint_ways import Ways, attacks, meetings, parries

TINY = 1e-12


class Stance:
    """One side of one round: how it plays, which hands it holds and what they are worth."""

    def __init__(self, ways: Ways, size: int, rng: np.random.Generator) -> None:
        self.ways, self.size = ways, size
        self.regrets = rng.uniform(TINY, 2 * TINY, ways.laid.shape).astype(np.float32)
        self.plan: Array = self.regrets / self.regrets.sum(axis=0)
        self.habit = self.plan.copy()  # the average of the plans, which is what converges
        self.is_learning = True
        self.reflex, self.lean = self.plan, 0.0  # a plan that overrules its own, and how often
        self.hands = freshly_dealt(size)
        self.arrivals = TINY * self.hands
        self.worth = np.full(len(self.hands), 0.5)

    @property
    def chance(self) -> float:
        return float(self.hands @ self.worth)

    def shares(self, plan: Array) -> tuple[Array, Array]:
        """How common each way of laying cards is, and each hand kept, by telegraph."""
        if self.lean:
            plan = plan + self.lean * (self.reflex - plan)
        ways, weights = self.ways, (plan * self.hands).ravel()
        laid = np.bincount(ways.laid.ravel(), weights, RANKS * ways.choices)
        kept = np.bincount(ways.kept.ravel(), weights, RANKS * ways.keeps)
        return laid.reshape(RANKS, -1), kept.reshape(RANKS, -1)

    def learn(self, gains: Array, weights: Array, pace: float) -> None:
        self.regrets += weights * (gains - (gains * self.plan).sum(axis=0))
        np.maximum(self.regrets, TINY, out=self.regrets)
        self.plan = self.regrets / self.regrets.sum(axis=0)
        self.habit += pace * (self.plan - self.habit)


class Pupil(NamedTuple):
    """A fighter's stances, by the attacker's and the defender's hand size."""

    attacking: dict[tuple[int, int], Stance]
    defending: dict[tuple[int, int], Stance]


class Sequel(NamedTuple):
    """Where an ending leads one side: to a stance by way of some luck, or else to a result."""

    stance: Stance | None
    lucks: list[Luck]
    won: bool = False

    def worth(self, keeps: int) -> Array:
        """The chance of winning with each hand that may be kept."""
        if self.stance is None:
            return np.full(keeps, float(self.won))
        worth = self.stance.worth
        for luck in reversed(self.lucks):
            worth = luck.expect(worth)
        return worth

    @property
    def chance(self) -> float:
        return self.stance.chance if self.stance else float(self.won)

    def receive(self, kept: Array) -> None:
        if self.stance:
            for luck in self.lucks:
                kept = luck.spread(kept)
            self.stance.arrivals += kept


class Side(NamedTuple):
    stance: Stance
    sequels: list[Sequel]  # by ending
    meetings: Array  # [ending, telegraph, what this side lays, what the foe lays]

    def prospects(self) -> Array:
        return np.array([sequel.worth(self.stance.ways.keeps) for sequel in self.sequels])


def new_pupil(largest: int, seed: int) -> Pupil:
    rng = np.random.default_rng(seed)
    rounds = list(product(range(1, largest + 1), range(1, largest + 1)))
    return Pupil(
        {sizes: Stance(attacks(sizes[0]), sizes[0], rng) for sizes in rounds},
        {sizes: Stance(parries(sizes[1]), sizes[1], rng) for sizes in rounds},
    )


def sequel_for(pupil: Pupil, size: int, foe_size: int, *, hit: bool, hits: bool, attacks: bool) -> Sequel:
    mine, theirs = size - hit, foe_size - hits
    if not mine or not theirs:
        return Sequel(None, [], won=mine > 0)
    stance = pupil.attacking[mine, theirs] if attacks else pupil.defending[theirs, mine]
    return Sequel(stance, between_rounds(size, hit))


def sides_of(attacker: Pupil, defender: Pupil, attacking: int, defending: int) -> tuple[Side, Side]:
    offence, defence = [], []
    for ending in Ending:
        landed, punished = ending == Ending.LANDED, ending == Ending.PUNISHED
        offence.append(sequel_for(attacker, attacking, defending, hit=punished, hits=landed, attacks=landed))
        defence.append(
            sequel_for(defender, defending, attacking, hit=landed, hits=punished, attacks=not landed)
        )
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
    """The chance of winning after each way of playing each hand."""
    odds = odds / (odds.sum(axis=0) + TINY)
    usual = np.array([sequel.chance for sequel in foe.sequels])[:, None]
    foe_edge = foe.prospects() @ foe_kept.T / (foe_kept.sum(axis=1) + TINY) - usual
    worth = side.prospects()[:, None, :] - foe_edge[:, :, None]
    table = odds.transpose(1, 2, 0).astype(np.float32) @ worth.transpose(1, 0, 2).astype(np.float32)
    gains: Array = table.take(side.stance.ways.cells)
    return gains


def exchange(side: Side, foe: Side, pace: float, doubt: float) -> None:
    """One side studies what the other does now."""
    stance, ways = side.stance, side.stance.ways
    foe_laid, foe_kept = foe.stance.shares(foe.stance.plan)
    # A little doubt gives it an answer to moves that this foe never makes.
    odds = odds_against(side, foe_laid + doubt * foe_laid.mean())
    gains = gains_of(side, foe, odds, foe_kept + doubt * foe_kept.mean())
    weights = odds.sum(axis=0).astype(np.float32).take(ways.laid) * stance.plan
    worth = (gains * weights).sum(axis=(0, 1)) / (weights.sum(axis=(0, 1)) + TINY)
    stance.worth += min(1, 4 * pace) * (worth - stance.worth)
    if stance.is_learning:
        stance.learn(gains, weights.sum(axis=0), pace)


def pass_on(side: Side, foe: Side, pace: float) -> None:
    """Take in the hands that have reached this round, and send what is kept of them on to the next."""
    stance, ways = side.stance, side.stance.ways
    reach = stance.arrivals.sum()
    stance.hands += pace * (stance.arrivals / reach - stance.hands)
    stance.arrivals = TINY * stance.hands
    odds = odds_against(side, foe.stance.shares(foe.stance.habit)[0])
    shares = np.bincount(ways.cells.ravel(), (stance.habit * stance.hands).ravel(), odds[0].size * ways.keeps)
    kept = odds.reshape(len(Ending), -1) @ shares.reshape(-1, ways.keeps)
    for sequel, cards in zip(side.sequels, kept / kept.sum() * reach, strict=True):
        sequel.receive(cards)


def rounds_of(one: Pupil, other: Pupil) -> Iterator[tuple[Side, Side]]:
    """Every round that two pupils can come to, the last of the duel first."""
    for sizes in sorted(one.attacking, key=sum):
        yield sides_of(one, other, *sizes)
        if other is not one:
            yield sides_of(other, one, *sizes)


def spar(one: Pupil, other: Pupil, sweeps: int, doubt: float = 0.0) -> None:
    """Let two pupils learn from each other, or one from itself."""
    rounds = list(rounds_of(one, other))
    for sweep in range(sweeps):
        for offence, defence in rounds:
            exchange(offence, defence, 3 / (sweep + 3), doubt)
            exchange(defence, offence, 3 / (sweep + 3), doubt)
        # Hands change slowly, so following them now and then is enough.
        if sweep % 4 == 0:
            follow_hands(rounds, min(1, 16 / (sweep + 16)))


def follow_hands(rounds: list[tuple[Side, Side]], pace: float) -> None:
    opening = rounds[-1][0].stance.size
    for offence, defence in reversed(rounds):
        for side, foe in (offence, defence), (defence, offence):
            if side.stance.size == foe.stance.size == opening:
                side.stance.arrivals += freshly_dealt(opening)
            pass_on(side, foe, pace)
