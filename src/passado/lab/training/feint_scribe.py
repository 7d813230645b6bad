"""Writes a pupil's plans out as lore, and reads them back."""

import numpy as np

from passado.games.feint.bots.master.book import (
    ATTACKS,
    CERTAIN,
    FEINTS,
    GUARDS,
    HANDS,
    PARRIES,
    PLACES,
    RANKS,
    ROW,
    Lore,
)
from passado.lab.training.feint_hands import Array, hands_of, numbers_of
from passado.lab.training.feint_solver import (
    TINY,
    Pupil,
    Side,
    Stance,
    gains_of,
    new_pupil,
    odds_against,
    rounds_of,
)
from passado.lab.training.feint_ways import pairs_of

SLIGHT = 0.03  # a rarer way than this is left over from the first sweeps


def lore_of(pupil: Pupil, foe: Pupil) -> Lore:
    lore = np.zeros((HANDS, PLACES, ROW), np.uint8)
    for offence, defence in rounds_of(pupil, foe):
        attacking, defending = sizes = offence.stance.size, defence.stance.size
        if offence.stance is pupil.attacking[sizes]:
            write_attacks(lore[numbers_of(attacking), defending - 1], offence, defence)
        if defence.stance is pupil.defending[sizes]:
            write_parries(lore[numbers_of(defending), attacking - 1], defence)
    return lore.ravel()


def write_attacks(rows: Array, offence: Side, defence: Side) -> None:
    slots = slots_of(offence.stance.size)
    habit = merged(offence.stance).reshape(-1, len(slots), len(rows))
    laid = sixteenths(habit.sum(axis=0))
    rows[:, ATTACKS + slots] = laid.T
    if offence.stance.size > 1:
        # A pair that master would never lay still gets the better choice, for whoever asks for a hint.
        parries, kept = defence.stance.shares(defence.stance.habit)
        press, feint = gains_of(offence, defence, odds_against(offence, parries), kept).reshape(habit.shape)
        rows[:, FEINTS + slots] = np.where(laid, sixteenths(habit + TINY)[1], CERTAIN * (feint > press)).T


def slots_of(size: int) -> Array:
    return np.array([telegraph * PLACES + feint for telegraph, feint in pairs_of(size)], np.intp)


def write_parries(rows: Array, defence: Side) -> None:
    size = defence.stance.size
    guards = np.zeros((len(rows), RANKS, 2, PLACES), np.uint8)
    guards[..., :size] = sixteenths(merged(defence.stance)).T.reshape(len(rows), RANKS, 2, size)
    rows[:, PARRIES:] = guards.reshape(len(rows), -1)


def merged(stance: Stance) -> Array:
    """Ways that come to the same go to the first of them, which is the soundest where a variant parts them."""
    cells, habit = stance.ways.cells, np.zeros(stance.habit.shape, np.float32)
    telegraphs, hands = np.indices(cells.shape[1:])
    for way, chances in zip(cells, stance.habit, strict=True):
        habit[(cells == way).argmax(axis=0), telegraphs, hands] += chances
    return habit


def sixteenths(plan: Array) -> Array:
    """Chances along the first axis, rounded so that they still add up to a certainty."""
    running = np.where(plan < SLIGHT * plan.sum(axis=0), 0, plan).cumsum(axis=0)
    rounded: Array = np.diff(np.rint(CERTAIN * running / running[-1]), axis=0, prepend=0)
    return rounded


def pupil_of(lore: Lore) -> Pupil:
    """A pupil who plays by this lore and learns nothing more."""
    pupil, rows = new_pupil(PLACES, seed=0), lore.reshape(HANDS, PLACES, ROW) / CERTAIN
    for (size, foe), stance in pupil.attacking.items():
        slots = slots_of(size)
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
            way = np.maximum(best - needs_best, 0)
            rows[np.arange(HANDS)[numbers_of(size)], :, PARRIES + telegraph * GUARDS + way] = CERTAIN
    return rows.ravel()
