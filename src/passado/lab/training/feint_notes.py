"""What the coach needs to know of each round: how it ends, what the foe shows and what kept cards are worth."""

import numpy as np

from passado.games.feint.bots.master.book import PLACES, RANKS, Ending, Notes
from passado.lab.training.feint_hands import Array, kept_of, numbers_of
from passado.lab.training.feint_solver import Pupil, Side, odds_against, rounds_of


def notes_on(pupil: Pupil, doubt: float) -> Notes:
    rounds = sorted(rounds_of(pupil, pupil), key=lambda sides: [side.stance.size for side in sides])
    pages = zip(*(page_of(*sides, doubt) for sides in rounds), strict=True)
    return Notes(*(np.array(page, np.float32).reshape(PLACES, PLACES, *page[0].shape) for page in pages))


def page_of(offence: Side, defence: Side, doubt: float) -> tuple[Array, Array, Array, Array]:
    attacks, parries = (side.stance.shares(side.stance.habit)[0] for side in (offence, defence))
    outcomes = (odds_against(offence, parries) * attacks).sum(axis=(1, 2))
    pressed, feinted = (attacks + doubt * attacks.mean()).reshape(RANKS, RANKS, 2).transpose(2, 0, 1)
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
