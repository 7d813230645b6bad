"""Trains the networks by self-play, with Expected Sarsa and λ-returns.

Each evaluation is drawn towards the side's next one, and the last towards the result.
"""

import gzip
from pathlib import Path
from random import Random
from typing import Any, Final

import numpy as np

from passado.core.bits import bit, has
from passado.core.chance import any_of, below, deal
from passado.core.moves import Act
from passado.core.state import MOST_SEATS, is_deal, is_over
from passado.core.tables import UNITS, Rows
from passado.games.falkenstein.bots.bold import bold
from passado.games.falkenstein.bots.master.network import (
    FEATURES,
    POINT,
    POSITION,
    PUBLIC_FEATURES,
    PUBLIC_POSITION,
    SHAPE,
    UNSEEN,
    WEIGHTS_FILE,
    chance_of,
    move_rows,
    position_rows,
)
from passado.games.falkenstein.bots.master.play import TEMPERATURE, sample_move
from passado.games.falkenstein.bots.master.position_features import position_of
from passado.games.falkenstein.bots.random import random
from passado.games.falkenstein.rules.rounds import due, play
from passado.lab.jit.compiler import compiled
from passado.lab.jit.records import records_of
from passado.lab.jit.rng import seeded_rngs
from passado.lab.training.falkenstein.setups import any_opening

SETUPS: Final = 20_000
EPOCHS: Final = 100
DUELS: Final = 40_000  # in an epoch
FIRST_TEMPERATURE: Final = 0.12
FIRST_STEP: Final = 0.08 * POINT
TRACE: Final = 0.7  # λ
EXPLORE: Final = 25  # one move in so many is random, so that the coach can judge bad moves too
BOLD_SHARE: Final = 25  # of a hundred duels
PUBLIC_SAMPLE: Final = 6  # the public network learns from one moment in so many
LONGEST: Final = 2000  # samples; a duel that needs more teaches nothing

SAMPLE: Final = np.dtype(
    [
        ("seat", np.int64),
        ("network", np.int64),
        ("rows", np.int64, FEATURES),
        ("is_move", np.bool_),
        ("expected", np.float64),  # the chance before the move was chosen
    ],
    align=True,
)


def train(seed: int, folder: Path | None) -> None:
    write_weights((folder or WEIGHTS_FILE.parent) / WEIGHTS_FILE.name, learn(seed, SETUPS, EPOCHS, DUELS))


def write_weights(path: Path, weights: Any) -> None:
    """Whole numbers add up alike in Python and compiled, and compress well."""
    path.write_bytes(gzip.compress(weights.round().astype(np.int16).tobytes(), mtime=0))


def learn(seed: int, setups: int, epochs: int, duels: int) -> Any:
    rng, rngs = Random(seed), seeded_rngs(seed)
    openings = records_of(*(any_opening(rng) for _ in range(setups)))
    weights = np.random.default_rng(rng.getrandbits(64)).normal(0, POINT / 100, SHAPE).astype(np.float32)
    weights[:, UNSEEN] = 0
    squared_errors = np.zeros(SHAPE[:2])  # of each row, so far
    for epoch in range(epochs):
        left = 1 - epoch / epochs
        temperature = TEMPERATURE + (FIRST_TEMPERATURE - TEMPERATURE) * left**2
        compiled(run_epoch)(openings, rngs, weights, squared_errors, duels, temperature, FIRST_STEP * left)
    weights[squared_errors == 0] = 0  # rows that no duel reached
    return weights


def run_epoch(
    openings: Any, rngs: Any, weights: Any, squared_errors: Any, duels: int, temperature: float, step: float
) -> None:
    work, samples = openings[:1].copy(), np.zeros(LONGEST, SAMPLE)
    state, rng = work[0], rngs[0]
    targets, gradient = np.zeros(MOST_SEATS), np.zeros(UNITS, np.float32)
    for _ in range(duels):
        work[0] = openings[below(rng, len(openings))]
        everyone_else = state.public.standing & ~bit(any_of(rng, state.public.standing))
        bolds = everyone_else if below(rng, 100) < BOLD_SHARE else 0
        written = self_play(state, rng, weights, temperature, bolds, samples, None)
        if is_over(state.public):
            for seat in range(MOST_SEATS):
                targets[seat] = has(state.public.winners, seat)
            learn_from(samples, written, targets, weights, squared_errors, gradient, step)


def self_play(
    state: Any, rng: Random, weights: Any, temperature: float, bolds: int, samples: Any, log: Any
) -> int:
    """Play one duel, with bold in some seats, and return the number of samples taken."""
    public, written = state.public, 0
    while not is_over(public) and written < len(samples) - 1:
        if not bolds and below(rng, PUBLIC_SAMPLE) == 0:
            seat = any_of(rng, public.standing)
            position = position_of(public, seat)
            record(
                samples[written], seat, position.network, position_rows(position, PUBLIC_POSITION), False, 0.0
            )
            written += 1
        mine = state.secrets[public.seat]
        if is_deal(public):
            move = deal(rng, due(state))
        elif has(bolds, public.seat):
            move = bold(public, mine, rng)
        else:
            move, odds = sample_move(public, mine, rng, weights, temperature)
            if below(rng, EXPLORE) == 0:
                any_move = random(public, mine, rng)
                move = move if any_move.act == Act.RUN else any_move
            position = position_of(public, public.seat)
            rows = position_rows(position, POSITION) + move_rows(public, mine, position, move)
            record(samples[written], public.seat, position.network, rows, True, chance_of(odds))
            written += 1
        play(state, move, log)
    return written


def record(sample: Any, seat: int, network: int, rows: Rows, is_move: bool, expected: float) -> None:
    sample.seat, sample.network, sample.is_move, sample.expected = seat, network, is_move, expected
    for feature in range(FEATURES):
        sample.rows[feature] = rows[feature] if feature < len(rows) else UNSEEN


def learn_from(
    samples: Any, written: int, targets: Any, weights: Any, squared_errors: Any, gradient: Any, step: float
) -> None:
    """Go back through a duel. `targets` is at first each seat's result, then what it should have expected."""
    for index in range(written - 1, -1, -1):
        sample = samples[index]
        error = targets[sample.seat] - chance_of(forward(sample, weights, gradient))
        update(sample, error, weights, squared_errors, gradient, step)
        if sample.is_move:
            targets[sample.seat] = sample.expected + TRACE * error


def forward(sample: Any, weights: Any, gradient: Any) -> float:
    """Evaluate a sample as `evaluate` would, and leave in `gradient` each unit's effect on the result."""
    for unit in range(len(gradient)):
        gradient[unit] = 0
    for feature in range(FEATURES):
        row = sample.rows[feature]
        for unit in range(len(gradient)):
            gradient[unit] += weights[sample.network, row, unit]
    total = 0
    for unit in range(len(gradient)):
        activation = max(0, int(gradient[unit]))
        total += -activation if unit & 1 else activation
        gradient[unit] = (activation > 0) * (1 - 2 * (unit & 1))
    return total / POINT


def update(sample: Any, error: float, weights: Any, squared_errors: Any, gradient: Any, step: float) -> None:
    """AdaGrad: a row that has seen little error takes longer steps."""
    network = sample.network
    for feature in range(FEATURES if sample.is_move else PUBLIC_FEATURES):
        row = sample.rows[feature]
        squared_errors[network, row] += error * error
        stride = np.float32(step * error / np.sqrt(squared_errors[network, row] + 30))
        for unit in range(len(gradient)):
            weights[network, row, unit] += stride * gradient[unit]
