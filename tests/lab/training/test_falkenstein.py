"""The parts of training, uncompiled."""

from random import Random

import numpy as np
import pytest

from passado.formats import duel_files
from passado.formats.opening import opening_state
from passado.formats.setup import FalkensteinOptions, read_setup
from passado.games.falkenstein.bots.master.network import SHAPE, UNSEEN, judge, read_lore, write_lore
from passado.games.falkenstein.bots.master.play import HEAT, fight_lore
from passado.lab.training.fight import LONGEST, NOTE, recall, reflect, spar
from passado.lab.training.fight_setups import any_setup


@pytest.fixture
def bout():
    """A copy of the lore, and the notes of one duel played by it."""
    state = opening_state(duel_files.read("falkenstein")[0])
    lore, notes = fight_lore(state.public).copy(), np.zeros(LONGEST, NOTE).view(np.recarray)
    written = spar(state, Random(1), lore, HEAT, 0, notes, [])
    return lore, notes[:written]


def verdict(lore, note):
    return recall(note, lore, np.zeros(SHAPE[2], np.float32))


def test_training_judges_as_play_does(bout):
    lore, notes = bout
    assert set(notes.is_move) == {True, False}
    for note in notes:
        assert verdict(lore, note) == pytest.approx(
            judge(lore, note.school, note.rows.reshape(4, 8)), abs=0.01
        )


@pytest.mark.parametrize("is_move", [True, False])
@pytest.mark.parametrize("result", [0, 1])
def test_a_judgement_is_drawn_towards_the_result(bout, result, is_move):
    lore, notes = bout
    note = notes[notes.is_move == is_move][:1]
    before = verdict(lore, note[0])
    reflect(note, 1, [result] * 2, lore, np.zeros(SHAPE[:2]), np.zeros(SHAPE[2], np.float32), 100.0)
    assert np.sign(verdict(lore, note[0]) - before) == 2 * result - 1
    assert not lore[:, UNSEEN].any()


def test_the_set_ups_are_valid_and_cover_every_rule_and_crowd():
    rng = Random(1)
    setups = [read_setup(any_setup(rng)) for _ in range(300)]
    assert {len(setup.fighters) for setup in setups} == {2, 3, 4, 5, 6}
    # Who starts is learned from the test for the initiative, and hints are no rule of play.
    for option in FalkensteinOptions.model_fields.keys() - {"first", "hints"}:
        assert len({getattr(setup.options, option) for setup in setups}) > 1, option


def test_the_lore_survives_its_file(bout, tmp_path):
    write_lore(tmp_path, bout[0])
    assert np.array_equal(read_lore(tmp_path), bout[0])
