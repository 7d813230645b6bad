"""The best response to a bot: a rival who knows its every habit, and sees hand, hits and telegraph."""

import numpy as np

from passado.bots.master.feint_book import (
    ATTACKS,
    CERTAIN,
    FEINTS,
    HANDS,
    PARRIES,
    PLACES,
    RANKS,
    ROW,
    Lore,
)
from passado.lab.training.feint import lore_of
from passado.lab.training.feint_hands import Array, hands_of, numbers_of
from passado.lab.training.feint_solver import Pupil, Stance, new_pupil, spar
from passado.lab.training.feint_ways import pairs_of

SWEEPS = 60


def best_response(lore: Lore, seed: int) -> Lore:
    rng = np.random.default_rng(seed)
    rival, target = new_pupil(PLACES, rng), pupil_of(lore, rng)
    spar(rival, target, SWEEPS)
    return lore_of(rival, target)


def pupil_of(lore: Lore, rng: np.random.Generator) -> Pupil:
    """A pupil who plays by this lore and learns nothing more."""
    pupil, rows = new_pupil(PLACES, rng), lore.reshape(HANDS, PLACES, ROW) / CERTAIN
    for (size, foe), stance in pupil.attacking.items():
        slots = np.array([telegraph * PLACES + feint for telegraph, feint in pairs_of(size)])
        laid, feints = (rows[numbers_of(size), foe - 1, start + slots].T for start in (ATTACKS, FEINTS))
        fix(stance, np.array([laid * (1 - feints), laid * feints][:size]))
    for (foe, size), stance in pupil.defending.items():
        guards = rows[numbers_of(size), foe - 1, PARRIES:].reshape(-1, RANKS, 2, PLACES)[..., :size]
        fix(stance, guards.transpose(2, 3, 1, 0))
    return pupil


def fix(stance: Stance, plan: Array) -> None:
    stance.habit = stance.plan = plan.reshape(stance.plan.shape).astype(np.float32, order="C")
    stance.is_learning = False


def bold_lore() -> Lore:
    """`bold`'s rules of thumb, written out as a book."""
    rows = np.zeros((HANDS, PLACES, ROW), np.uint8)
    for size in range(1, PLACES + 1):
        best, hands = size - 1, hands_of(size)
        rows[numbers_of(size), :, ATTACKS + best * PLACES] = CERTAIN
        for telegraph in range(RANKS):
            needs_best = (hands >= telegraph).sum(axis=1) == 1
            way = PLACES + np.maximum(best - needs_best, 0)
            rows[np.arange(HANDS)[numbers_of(size)], :, PARRIES + telegraph * 2 * PLACES + way] = CERTAIN
    return rows.ravel()
