"""Writes `master`'s book of the feint duel."""

from pathlib import Path

import numpy as np

from passado.bots.master.feint_book import (
    ATTACKS,
    BOOK,
    CERTAIN,
    FEINTS,
    HANDS,
    PARRIES,
    PLACES,
    RANKS,
    ROW,
    Book,
    Ending,
    Lore,
)
from passado.lab.training.feint_hands import Array, kept_of, numbers_of
from passado.lab.training.feint_solver import (
    TINY,
    Pupil,
    Side,
    gains_of,
    new_pupil,
    odds_against,
    rounds_of,
    spar,
)
from passado.lab.training.feint_ways import pairs_of

SWEEPS = 300
DOUBT = 0.002
SLIGHT = 0.03  # a rarer way than this is left over from the first sweeps


def train(seed: int, folder: Path) -> None:
    master = new_pupil(PLACES, np.random.default_rng(seed))
    spar(master, master, SWEEPS, DOUBT)
    np.savez_compressed(folder / BOOK, **book_of(master)._asdict())


def book_of(pupil: Pupil) -> Book:
    rounds = sorted(rounds_of(pupil, pupil), key=lambda sides: [side.stance.size for side in sides])
    pages = zip(*(page_of(*sides) for sides in rounds), strict=True)
    stacks = [np.array(page, np.float32).reshape(PLACES, PLACES, *page[0].shape) for page in pages]
    return Book(lore_of(pupil, pupil), *stacks)


def page_of(offence: Side, defence: Side) -> tuple[Array, Array, Array, Array]:
    """What the coach reads about one round."""
    attacks, parries = (side.stance.shares(side.stance.habit)[0] for side in (offence, defence))
    outcomes = (odds_against(offence, parries) * attacks).sum(axis=(1, 2))
    pressed, feinted = (attacks + DOUBT * attacks.mean()).reshape(RANKS, RANKS, 2).transpose(2, 0, 1)
    thrusts = np.stack([np.diag(pressed.sum(axis=1)), feinted * (offence.stance.size > 1)], axis=1)
    parries = parries.reshape(RANKS, RANKS, RANKS)
    answers = np.stack([parries.sum(axis=2), parries.sum(axis=1)], axis=1)
    return outcomes / outcomes.sum(), thrusts, answers, np.array([keeps_of(offence), keeps_of(defence)])


def keeps_of(side: Side) -> Array:
    keeps = np.zeros((len(Ending), numbers_of(kept_of(PLACES)).stop))
    usual = np.array([sequel.chance for sequel in side.sequels])[:, None]
    keeps[:, numbers_of(kept_of(side.stance.size))] = log_odds(side.prospects()) - log_odds(usual)
    return keeps.round(2)


def log_odds(chances: Array) -> Array:
    chances = chances.clip(1e-4, 1 - 1e-4)
    odds: Array = np.log(chances / (1 - chances))
    return odds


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
    slots = np.array([telegraph * PLACES + feint for telegraph, feint in pairs_of(offence.stance.size)])
    habit = offence.stance.habit.reshape(-1, len(slots), len(rows))
    laid = sixteenths(habit.sum(axis=0))
    rows[:, ATTACKS + slots] = laid.T
    if offence.stance.size > 1:
        # A pair that master would never lay still gets the better choice, for whoever asks for a hint.
        parries, kept = defence.stance.shares(defence.stance.habit)
        press, feint = gains_of(offence, defence, odds_against(offence, parries), kept).reshape(habit.shape)
        rows[:, FEINTS + slots] = np.where(laid, sixteenths(habit + TINY)[1], CERTAIN * (feint > press)).T


def write_parries(rows: Array, defence: Side) -> None:
    size = defence.stance.size
    guards = np.zeros((len(rows), RANKS, 2, PLACES), np.uint8)
    guards[..., :size] = sixteenths(defence.stance.habit).T.reshape(len(rows), RANKS, 2, size)
    rows[:, PARRIES:] = guards.reshape(len(rows), -1)


def sixteenths(plan: Array) -> Array:
    """Chances along the first axis, rounded so that they still add up to a certainty."""
    running = np.where(plan < SLIGHT * plan.sum(axis=0), 0, plan).cumsum(axis=0)
    rounded: Array = np.diff(np.rint(CERTAIN * running / running[-1]), axis=0, prepend=0)
    return rounded
