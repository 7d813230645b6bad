"""What the coach needs to know of each round: how it ends, what the foe shows and what kept cards are worth."""

import numpy as np

from passado.games.feint.bots.master.book import PLACES, RANKS, Ending, Statistics
from passado.lab.training.feint.hands import Array, kept_of, numbers_of
from passado.lab.training.feint.solver import Agent, Side, odds_against, rounds_of


def statistics_of(agent: Agent, smoothing: float) -> Statistics:
    rounds = sorted(rounds_of(agent, agent), key=lambda sides: [side.node.size for side in sides])
    tables = zip(*(statistics_of_round(*sides, smoothing) for sides in rounds), strict=True)
    return Statistics(
        *(np.array(table, np.float32).reshape(PLACES, PLACES, *table[0].shape) for table in tables)
    )


def statistics_of_round(offence: Side, defence: Side, smoothing: float) -> tuple[Array, Array, Array, Array]:
    attacks, parries = (side.node.shares(side.node.average)[0] for side in (offence, defence))
    outcomes = (odds_against(offence, parries) * attacks).sum(axis=(1, 2))
    pressed, feinted = (attacks + smoothing * attacks.mean()).reshape(RANKS, RANKS, 2).transpose(2, 0, 1)
    thrusts = np.stack([np.diag(pressed.sum(axis=1)), feinted * (offence.node.size > 1)], axis=1)
    parries = parries.reshape(RANKS, RANKS, RANKS)
    answers = np.stack([parries.sum(axis=2), parries.sum(axis=1)], axis=1)
    return outcomes / outcomes.sum(), thrusts, answers, np.array([keeps_of(offence), keeps_of(defence)])


def keeps_of(side: Side) -> Array:
    keeps = np.zeros((len(Ending), numbers_of(kept_of(PLACES)).stop))
    usual = np.array([successor.chance for successor in side.successors])[:, None]
    keeps[:, numbers_of(kept_of(side.node.size))] = log_odds(side.values()) - log_odds(usual)
    return keeps.round(2)


def log_odds(chances: Array) -> Array:
    chances = chances.clip(1e-4, 1 - 1e-4)
    odds: Array = np.log(chances / (1 - chances))
    return odds
