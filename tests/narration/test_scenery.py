import os
import re
import subprocess
import sys
from itertools import pairwise

import pytest

import passado
from passado.engine.referee import Referee, replay
from passado.formats.setup import read_setup
from passado.narration.scenery import FARTHEST, SCENERY
from tests.engine.test_properties import record
from tests.helpers import after, set_up

SEEDS = range(0, 120, 4)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_record_tells_the_same_story_however_often_it_is_looked_at(seed):
    setup, moves = record(seed)
    watched = Referee(setup)
    for move in moves:
        watched.take(move)
        watched.view(None)
    assert watched.view(None).story == replay(setup, moves).view(None).story


def test_a_record_tells_the_same_story_after_an_undo_and_in_another_process(tmp_path):
    duel, bold = passado.load("falkenstein", seed=3), passado.bot("bold", seed=3)
    while not duel.over:
        duel.play(bold.choose(duel.view(duel.next)))
    duel.save(tmp_path / "duel.toml")
    story = [passage.text for passage in duel.view().story]
    tell = "import passado, sys; print(ascii([it.text for it in passado.load(sys.argv[1]).view().story]))"
    command, other = [sys.executable, "-c", tell, tmp_path / "duel.toml"], {"PYTHONHASHSEED": "7"}
    assert subprocess.check_output(command, env=os.environ | other, text=True).strip() == ascii(story)
    duel.undo()
    shorter = [passage.text for passage in duel.view().story]
    assert shorter == story[: len(shorter)] != story


@pytest.mark.parametrize("seed", SEEDS)
def test_the_setting_changes_no_rule(seed):
    setup, moves = record(seed)

    def outcome(setting):
        options = setup.options.model_copy(update={"setting": setting})
        view = replay(setup.model_copy(update={"options": options}), moves).view(None)
        return view.summary(), [passage for passage in view.story if passage.kind != "scenery"]

    assert outcome("stair") == outcome("ballroom")


def landmarks(seed):
    """Where the fight stood at each sentence of scenery, which place that tells of, and in which words."""
    duel, bold = passado.load("melee", seed=seed), passado.bot("bold", seed=seed)
    while not duel.over:
        duel.play(bold.choose(duel.view(duel.next)))
    view, ground = duel.view(), 0
    for passage in view.story[1:]:
        ground = ground if passage.ground is None else passage.ground
        for place in ("near_end", "middle", "far_end") if passage.kind == "scenery" else ():
            for way in getattr(SCENERY[view.setting], place):
                if re.fullmatch(way.format(a=r"\w+", d=r"\w+"), passage.text):
                    yield ground, place, way


def test_the_telling_names_the_place_where_the_fight_stands_and_never_twice_in_the_same_words():
    duels = [[*landmarks(seed)] for seed in range(8)]
    ends = {-FARTHEST: "near_end", FARTHEST: "far_end"}
    assert {place for duel in duels for _, place, _ in duel} == {"near_end", "middle", "far_end"}
    for duel in duels:
        assert all(place == ends.get(ground, "middle") for ground, place, _ in duel)
        by_place = sorted(duel, key=lambda told: told[1])
        assert all(one[2] != other[2] for one, other in pairwise(by_place))


@pytest.mark.parametrize(("attacker", "defender", "ground"), [(2, 3, 2), (3, 2, -2)])
def test_with_three_sides_the_earlier_seat_drives_towards_the_far_end(attacker, defender, ground):
    hands = {1: "2S 3S 5S 6S 7S", attacker: "9H 4S KC JD AH", defender: "9C 4D QS 10H 2C"}
    deals = [f"p{seat} draws {hands[seat]}" for seat in (1, 2, 3)]
    blow = f"p{attacker} attacks p{defender} AH 4S; p{defender} parries 2C 4D; p{attacker} presses"
    assert after(set_up("feint", {}, {}, {}, first=attacker), *deals, blow).view(None).ground == ground


def test_a_duel_that_names_no_setting_stays_where_earlier_releases_put_it():
    foes = {"Bertrand": "stair", "Cyrano": "deck", "Roxane": "ballroom", "Milady": "stair", "Voss": "docks"}
    for foe, setting in foes.items():
        assert (
            read_setup({"rules": "feint", "fighters": [{"name": "Anne"}, {"name": foe}]}).setting == setting
        )
