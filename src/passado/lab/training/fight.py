"""Teach master the Falkenstein fight: it spars, and learns from each duel what its moves were worth.

The method is Expected Sarsa with λ-returns. Each judgement is drawn towards the side's next one, and the last
towards the result.
"""

from pathlib import Path
from random import Random
from typing import Any, Final

import numpy as np

from passado.core.bits import bit, has
from passado.core.chance import any_of, below, deal
from passado.core.moves import Act
from passado.core.state import MOST_SEATS, is_deal, is_over
from passado.games.falkenstein.bots.bold import bold
from passado.games.falkenstein.bots.master.network import (
    POINT,
    SHAPE,
    UNSEEN,
    Lore,
    Rows,
    chance_of,
    move_rows,
    onlooker_rows,
    write_lore,
)
from passado.games.falkenstein.bots.master.play import HEAT, ponder
from passado.games.falkenstein.bots.master.position_features import scene_of
from passado.games.falkenstein.bots.random import random
from passado.games.falkenstein.rules.rounds import due, play
from passado.lab.jit.compiler import compiled
from passado.lab.jit.records import records_of
from passado.lab.jit.rng import dice
from passado.lab.training.fight_setups import any_opening

SETUPS: Final = 12_000
LESSONS: Final = 100
DUELS: Final = 28_000  # in a lesson
FIRST_HEAT: Final = 0.12
FIRST_STEP: Final = 0.08 * POINT
TRACE: Final = 0.7  # λ
WHIM: Final = 25  # one move in so many is random, so that the coach can judge bad moves too
BOLD_SHARE: Final = 25  # of a hundred duels
GLANCE: Final = 6  # the onlooker learns from one moment in so many
LONGEST: Final = 2000  # notes; a duel that needs more teaches nothing

NOTE: Final = np.dtype(
    [
        ("seat", np.int64),
        ("school", np.int64),
        ("rows", np.int64, 32),
        ("is_move", np.bool_),
        ("hope", np.float64),  # the chance before the move was chosen
    ],
    align=True,
)


def train(seed: int, folder: Path) -> None:
    write_lore(folder, study(seed, SETUPS, LESSONS, DUELS))


def study(seed: int, setups: int, lessons: int, duels: int) -> Lore:
    rng, rngs = Random(seed), dice(seed)
    openings = records_of(*(any_opening(rng) for _ in range(setups)))
    lore = np.random.default_rng(rng.getrandbits(64)).normal(0, POINT / 100, SHAPE).astype(np.float32)
    lore[:, UNSEEN] = 0
    surprise, notes = np.zeros(SHAPE[:2]), np.zeros(LONGEST, NOTE)
    for lesson in range(lessons):
        left = 1 - lesson / lessons
        heat = HEAT + (FIRST_HEAT - HEAT) * left**2
        compiled(practise)(
            openings, openings[:1].copy(), rngs, lore, surprise, notes, duels, heat, FIRST_STEP * left
        )
    lore[surprise == 0] = 0  # rows that no duel reached
    return lore


def practise(
    openings: Any,
    work: Any,
    rngs: Any,
    lore: Lore,
    surprise: Any,
    notes: Any,
    duels: int,
    heat: float,
    step: float,
) -> None:
    state, rng = work[0], rngs[0]
    aims, slope = np.zeros(MOST_SEATS), np.zeros(lore.shape[2], np.float32)
    for _ in range(duels):
        work[0] = openings[below(rng, len(openings))]
        everyone_else = state.public.standing & ~bit(any_of(rng, state.public.standing))
        bolds = everyone_else if below(rng, 100) < BOLD_SHARE else 0
        written = spar(state, rng, lore, heat, bolds, notes, None)
        if is_over(state.public):
            for seat in range(MOST_SEATS):
                aims[seat] = has(state.public.winners, seat)
            reflect(notes, written, aims, lore, surprise, slope, step)


def spar(state: Any, rng: Random, lore: Lore, heat: float, bolds: int, notes: Any, log: Any) -> int:
    """Play one duel, with bold in some seats, and return the number of notes taken."""
    public, written = state.public, 0
    while not is_over(public) and written < len(notes) - 1:
        if not bolds and below(rng, GLANCE) == 0:
            seat = any_of(rng, public.standing)
            scene = scene_of(public, seat)
            note_down(notes[written], seat, scene.school, onlooker_rows(scene), False, 0.0)
            written += 1
        mine = state.secrets[public.seat]
        if is_deal(public):
            move = deal(rng, due(state))
        elif has(bolds, public.seat):
            move = bold(public, mine, rng)
        else:
            move, odds = ponder(public, mine, rng, lore, heat)
            if below(rng, WHIM) == 0:
                whim = random(public, mine, rng)
                move = move if whim.act == Act.RUN else whim
            scene = scene_of(public, public.seat)
            note_down(
                notes[written],
                public.seat,
                scene.school,
                move_rows(public, mine, scene, move),
                True,
                chance_of(odds),
            )
            written += 1
        play(state, move, log)
    return written


def note_down(note: Any, seat: int, school: int, rows: Rows, is_move: bool, hope: float) -> None:
    note.seat, note.school, note.is_move, note.hope = seat, school, is_move, hope
    for group in range(4):
        for sign in range(8):
            note.rows[8 * group + sign] = rows[group][sign]


def reflect(notes: Any, written: int, aims: Any, lore: Lore, surprise: Any, slope: Any, step: float) -> None:
    """Go back through a duel. `aims` is at first each seat's result, then what it should have expected."""
    for index in range(written - 1, -1, -1):
        note = notes[index]
        error = aims[note.seat] - chance_of(recall(note, lore, slope))
        correct(note, error, lore, surprise, slope, step)
        if note.is_move:
            aims[note.seat] = note.hope + TRACE * error


def recall(note: Any, lore: Lore, slope: Any) -> float:
    """Judge a note as `judge` would, and leave in `slope` how each unit sways the verdict."""
    for unit in range(len(slope)):
        slope[unit] = 0
    for sign in range(32):
        row = note.rows[sign]
        for unit in range(len(slope)):
            slope[unit] += lore[note.school, row, unit]
    total = 0
    for unit in range(len(slope)):
        voice = max(0, int(slope[unit]))
        total += -voice if unit & 1 else voice
        slope[unit] = (voice > 0) * (1 - 2 * (unit & 1))
    return total / POINT


def correct(note: Any, error: float, lore: Lore, surprise: Any, slope: Any, step: float) -> None:
    """AdaGrad: a row that has seldom been surprised takes longer steps."""
    school = note.school
    for sign in range(32 if note.is_move else 16):
        row = note.rows[sign]
        surprise[school, row] += error * error
        stride = np.float32(step * error / np.sqrt(surprise[school, row] + 30))
        for unit in range(len(slope)):
            lore[school, row, unit] += stride * slope[unit]
