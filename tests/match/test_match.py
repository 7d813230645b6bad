"""The match layer by itself: no server, no loop and no thread."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from passado.formats import duel_files
from passado.match.jobs import finish
from passado.match.refusals import Limits, RefusedError
from passado.match.service import Service
from passado.match.store import FILE_NAME, Store
from tests.server.harness import FEINT, PARTY, duel_file

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, Limits())) as store:
        yield store


def started(store):
    """A host with nothing in memory, whose bots move only when a test says so."""
    return Service(store, Limits(), lambda _: None)


def opened(store, **file):
    matches = started(store).matches
    keys = finish(matches.open(*duel_files.parse(duel_file(**file).encode(), "test")))
    return finish(matches.find(keys.id)), keys


def test_a_duel_and_a_scene_need_no_web_framework_no_numpy_and_no_thread(tmp_path):
    script = Path(__file__).with_name("bare_host.py")
    done = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    told = json.loads(done.stdout)
    for story in (told["duel"], told["scene"]):
        assert "for a hint" in story and "takes back" in story
    assert "Victory" in told["duel"] and told["review"]["moments"]
    assert told["view"]["ended"] and told["view"]["duels"][0]["outcome"]


def test_an_undo_takes_back_a_persons_decision_whoever_has_the_seat_now(store):
    match, keys = opened(store)
    match.play("p1 attacks 9H 4S", 1)
    match.play("p2 parries 10C 5D", 2)
    finish(match.reseat(2, "bot", "bold", keys.gm))
    finish(match.undo())
    assert match.duel.moves[2:] == ["p1 attacks 9H 4S"]

    finish(match.play_bot())
    finish(match.reseat(2, "guest", "", keys.gm))
    match.play("p1 says Ha!", 1)
    again = finish(started(store).matches.find(match.id))
    finish(again.undo())
    assert store.load(match.id).moves[2:] == again.duel.moves[2:] == ["p1 says Ha!"]
    with pytest.raises(RefusedError, match="no decision"):
        finish(again.undo())


def test_in_a_file_a_move_is_taken_to_be_by_whoever_has_the_seat(store):
    match, _ = opened(store, moves=[*FEINT, "p1 attacks 9H 4S", "p2 parries 10C 5D"], bot="bold")
    assert store.load(match.id).by_bots == {3}


def test_schema_1_is_migrated_with_the_same_guess(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / "schema-1.sql").read_text(encoding="utf-8"))
        database.executescript("""
            UPDATE duels SET setup = json_set(setup, '$.fighters[1].bot', 'bold') WHERE id = 'sample';
            INSERT INTO moves VALUES ('sample', 5, 'p2 says Ha!'), ('sample', 6, 'gm says Hush.');
        """)
    with closing(Store(tmp_path, Limits())) as store:
        assert [store.load(id).by_bots for id in ("sample", "bout")] == [{3}, set()]


def test_a_change_that_waited_for_slow_work_is_refused_if_the_duel_moved_on(store):
    match, _ = opened(store)
    match.play("p1 attacks 9H 4S", 1)
    undo = match.undo()
    replayed = next(undo)()
    match.play("p2 parries 10C 5D", 2)
    with pytest.raises(RefusedError, match="moved on"):
        undo.send(replayed)
    assert len(store.load(match.id).moves) == 4


def test_two_changes_to_a_set_up_at_once_do_not_undo_each_other(store):
    match, keys = opened(store)
    slower = match.reseat(2, "bot", "bold", keys.gm)
    replayed = next(slower)()
    finish(match.allow_hints(False))
    with pytest.raises(RefusedError, match="changed"):
        slower.send(replayed)
    assert store.load(match.id).setup["options"]["hints"] is False


def scene_with_a_duel(service):
    keys = service.scenes.open("feint", None, {}, PARTY)
    scene = finish(service.scenes.find(keys.id))
    scene.pair_off([[[1], [2]]], {})
    return scene, keys


def test_a_scene_learns_at_once_that_a_duel_has_ended_or_else_when_it_is_loaded(store):
    scene, _ = scene_with_a_duel(started(store))
    scene.running[scene.state.duels[0].id].play("p1 yields", 1)
    assert "Bertrand" in store.load_scene(scene.id).duels[0].outcome

    scene.pair_off([[[3], [4]]], {})
    later = started(store)
    finish(later.matches.find(scene.state.duels[1].id)).play("p1 yields", 1)
    assert "Dario" in finish(later.scenes.find(scene.id)).state.duels[1].outcome


def test_two_who_claim_one_invitation_at_once_do_not_both_get_it(store):
    scene, keys = scene_with_a_duel(started(store))
    scene.running[scene.state.duels[0].id].play("p1 yields", 1)
    scene = finish(started(store).scenes.find(scene.id))
    slower = scene.claim(keys.invites["p1"])
    loaded = next(slower)()  # the finished duel, which is not in memory
    quicker = finish(scene.claim(keys.invites["p1"]))
    with pytest.raises(RefusedError, match="Someone else"):
        slower.send(loaded)
    assert scene.role_of(quicker.key) == 1
