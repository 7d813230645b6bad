"""The parts of training, uncompiled."""

from random import Random

import numpy as np
import pytest

from passado.core.tables import add_up
from passado.formats import duel_files
from passado.formats.setup import read_setup
from passado.games.falkenstein import GAME
from passado.games.falkenstein.bots.master.network import (
    ACT,
    KEPT,
    POSITION,
    SHAPE,
    STRIDE,
    UNSEEN,
    evaluate,
    read_weights,
)
from passado.games.falkenstein.bots.master.play import TEMPERATURE, weights_for
from passado.games.falkenstein.options import FalkensteinOptions
from passado.lab.jit.tables import NARROW_ROWS
from passado.lab.training.falkenstein.setups import any_setup
from passado.lab.training.falkenstein.train import (
    LONGEST,
    SAMPLE,
    forward,
    learn_from,
    self_play,
    write_weights,
)


@pytest.fixture
def played():
    """A copy of the weights, and the samples of one duel played by it."""
    state = GAME.open(duel_files.read("falkenstein")[0])
    weights, samples = (
        np.array(weights_for(state.public), np.float32),
        np.zeros(LONGEST, SAMPLE).view(np.recarray),
    )
    written = self_play(state, Random(1), weights, TEMPERATURE, 0, samples, [])
    return weights, samples[:written]


def log_odds(weights, sample):
    return forward(sample, weights, np.zeros(SHAPE[2], np.float32))


def test_training_evaluates_as_play_does(played):
    weights, samples = played
    assert set(samples.is_move) == {True, False}
    for sample in samples:
        assert log_odds(weights, sample) == pytest.approx(
            evaluate((add_up(weights, sample.network, sample.rows),)), abs=0.01
        )


@pytest.mark.parametrize("is_move", [True, False])
@pytest.mark.parametrize("result", [0, 1])
def test_an_evaluation_is_drawn_towards_the_result(played, result, is_move):
    weights, samples = played
    sample = samples[samples.is_move == is_move][:1]
    before = log_odds(weights, sample[0])
    learn_from(sample, 1, [result] * 2, weights, np.zeros(SHAPE[:2]), np.zeros(SHAPE[2], np.float32), 100.0)
    assert np.sign(log_odds(weights, sample[0]) - before) == 2 * result - 1
    assert not weights[:, UNSEEN].any()


def test_the_set_ups_are_valid_and_cover_every_rule_and_crowd():
    rng = Random(1)
    setups = [read_setup(any_setup(rng)) for _ in range(300)]
    assert {len(setup.fighters) for setup in setups} == {2, 3, 4, 5, 6}
    # Who starts is learned from the test for the initiative, and the other two are no rules of play.
    for option in FalkensteinOptions.model_fields.keys() - {"first", "hints", "setting"}:
        assert len({str(getattr(setup.options, option)) for setup in setups}) > 1, option


def test_the_weights_survive_their_file(played, tmp_path):
    write_weights(tmp_path / "weights.gz", played[0])
    assert np.array_equal(read_weights(tmp_path / "weights.gz"), played[0])


def test_no_position_can_overflow_the_sums_that_compiled_code_keeps_in_16_bits():
    blocks = np.array(read_weights(), int)[:, :UNSEEN].reshape(SHAPE[0], -1, STRIDE, SHAPE[2])
    move = [*range(ACT // STRIDE, KEPT // STRIDE), *[KEPT // STRIDE, KEPT // STRIDE + 1] * 4]
    position = range(POSITION // STRIDE, ACT // STRIDE)
    assert len(move) <= NARROW_ROWS < len(position) <= 2 * NARROW_ROWS
    for added in (move, *np.array_split(position, 2)):
        assert abs(blocks).max(axis=2)[:, added].sum(axis=1).max() < 1 << 15
