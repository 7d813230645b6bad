"""Writes `master`'s book of the feint duel."""

from pathlib import Path

import numpy as np

from passado.games.feint.bots.master.book import BOOK, PARRIES, PLACES, ROW, Lore, Manner
from passado.lab.training.feint_notes import notes_on
from passado.lab.training.feint_scribe import bold_lore, lore_of, pupil_of
from passado.lab.training.feint_solver import Pupil, new_pupil, spar

SWEEPS = 240
BRIEF_SWEEPS = 80  # enough where the answer need not be exact
DOUBT = 0.002
WARINESS = 0.7  # how often a wary attacker expects `bold`'s parry, whose counter is the best card left
PLAINNESS = 0.5  # how often a plain attack is simply `bold`'s


def train(seed: int, folder: Path, sweeps: int = SWEEPS) -> None:
    master, bold = new_pupil(PLACES, seed), pupil_of(bold_lore())
    spar(master, master, sweeps, DOUBT)
    wary = wary_of(bold, seed, min(sweeps, BRIEF_SWEEPS))
    rows = {Manner.EXACT: rows_of(master), Manner.WARY: rows_of(wary)}
    for sizes, stance in wary.attacking.items():
        stance.habit += PLAINNESS * (bold.attacking[sizes].plan - stance.habit)
    rows[Manner.PLAIN] = rows_of(wary)
    book = notes_on(master, DOUBT)._asdict()
    book.update({manner.name: page[:, :PARRIES] for manner, page in rows.items()})
    np.savez_compressed(folder / BOOK, parries=rows[Manner.EXACT][:, PARRIES:], **book)


def rows_of(pupil: Pupil) -> Lore:
    return lore_of(pupil, pupil).reshape(-1, ROW)


def wary_of(bold: Pupil, seed: int, sweeps: int) -> Pupil:
    pupil = new_pupil(PLACES, seed)
    for sizes, stance in pupil.defending.items():
        stance.reflex, stance.lean = bold.defending[sizes].plan, WARINESS
    spar(pupil, pupil, sweeps, DOUBT)
    return pupil


def best_response(lore: Lore, seed: int, sweeps: int = BRIEF_SWEEPS) -> Lore:
    """A rival who knows this lore by heart, and sees hand, hits and telegraph."""
    rival, target = new_pupil(PLACES, seed), pupil_of(lore)
    spar(rival, target, sweeps)
    return lore_of(rival, target)
