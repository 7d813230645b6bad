"""The match layer by itself: no server, no loop and no thread."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from passado import load
from passado.formats import duel_files
from passado.match import keys
from passado.match.listing import list_duels
from passado.match.locking import locked
from passado.match.match import Match
from passado.match.refusals import Limits, RefusedError
from passado.match.service import Service
from passado.match.state import MatchState, SeatAccess
from passado.match.store import FILE_NAME, Store
from tests.server.harness import FEINT, PARTY, duel_file

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, Limits())) as store:
        yield store


def started(store):
    """A table with nothing in memory, whose bots move only when a test says so."""
    return Service(store, Limits(), lambda _: None)


def opened(store, **file):
    matches = started(store).matches
    made = matches.open(*duel_files.parse(duel_file(**file).encode(), "test"))
    return matches.find(made.id), made


def test_a_duel_and_a_scene_need_no_web_framework_no_numpy_and_no_thread(tmp_path):
    script = Path(__file__).with_name("bare_table.py")
    done = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    told = json.loads(done.stdout)
    for story in (told["duel"], told["scene"]):
        assert "for a hint" in story and "takes back" in story
    assert "Victory" in told["duel"] and told["review"]["moments"]
    assert told["view"]["ended"] and told["view"]["duels"][0]["outcome"]


def test_an_undo_takes_back_a_persons_decision_whoever_has_the_seat_now(store):
    match, made = opened(store)
    match.play("p1 attacks 9H 4S", 1)
    match.play("p2 parries 10C 5D", 2)
    match.reseat(2, "bot", "bold", made.gm)
    match.undo()
    assert match.duel.moves[2:] == ["p1 attacks 9H 4S"]

    match.play_bot()
    match.reseat(2, "guest", "", made.gm)
    match.play("p1 says Ha!", 1)
    again = started(store).matches.find(match.id)
    again.undo()
    assert store.load(match.id).moves[2:] == again.duel.moves[2:] == ["p1 says Ha!"]
    with pytest.raises(RefusedError, match="no decision"):
        again.undo()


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


def meanwhile(other_call):
    """A lock that lets another call in, the first time that slow work steps out of it."""
    calls = [other_call]
    return locked(SimpleNamespace(acquire=lambda: True, release=lambda: calls and calls.pop()()))


@pytest.mark.parametrize(
    "change", [lambda it: it.play("p2 parries 10C 5D", 2), lambda it: it.allow_hints(False)]
)
def test_an_undo_is_refused_if_the_duel_changed_while_it_was_replayed(store, change):
    match, _ = opened(store)
    match.play("p1 attacks 9H 4S", 1)
    with pytest.raises(RefusedError, match="changed"), meanwhile(lambda: change(match)):
        match.undo()
    assert store.load(match.id).moves[2] == match.duel.moves[2] == "p1 attacks 9H 4S"


def test_a_duel_that_changed_while_it_was_loaded_is_not_taken_as_it_was(store):
    match, _ = opened(store)
    later = started(store).matches
    with meanwhile(lambda: match.play("p1 attacks 9H 4S", 1)):
        later.preload(match.id)
    assert later.find(match.id).duel.next == 2


def scene_with_a_duel(service):
    scene = service.scenes.find(service.scenes.open("feint", None, {}, PARTY).id)
    scene.pair_off([[[1], [2]]], {})
    return scene


def test_a_scene_learns_at_once_that_a_duel_has_ended_or_else_when_it_is_loaded(store):
    scene = scene_with_a_duel(started(store))
    scene.running[scene.state.duels[0].id].play("p1 yields", 1)
    assert "Bertrand" in store.load_scene(scene.id).duels[0].outcome

    scene.pair_off([[[3], [4]]], {})
    later = started(store)
    later.matches.find(scene.state.duels[1].id).play("p1 yields", 1)
    assert "Dario" in later.scenes.find(scene.id).state.duels[1].outcome


@pytest.mark.parametrize("sample", ["schema-1.sql", "release-1/database.sql"])
def test_old_rows_are_rewritten_once_and_a_damaged_one_is_left(tmp_path, sample):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
        database.executescript("""
            INSERT INTO duels VALUES ('torn', '{}', '{"chairs');
            INSERT INTO moves VALUES ('torn', 1, 'gm ends');
        """)
    with closing(Store(tmp_path, Limits())) as store:
        dump, service = [*store._db.iterdump()], started(store)
        assert [
            line for line in dump if re.search('"(chairs?|parts|bouts)', line) and "torn" not in line
        ] == []
        listed = {each.id: each for each in list_duels(store)}
        assert listed.pop("torn").over is None and listed
        for id, each in listed.items():
            assert each.outcome == service.matches.find(id).stored.outcome
        assert [*store._db.iterdump()] == dump
        assert all(service.scenes.find(id).state.duels for id in store.ids("scenes"))


def test_a_write_is_flushed_before_it_returns(store):
    assert [store._value(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")] == [2, 1]


def test_new_links_end_in_a_letter_or_a_digit_and_old_ones_are_derived_as_ever():
    for number in range(300):
        gm_key = keys.new_key()
        deputy, issue = keys.deputy_key("host", str(number)), SeatAccess().offered(gm_key, 1).issue
        made = [gm_key, deputy, *map(keys.watch_key, (gm_key, deputy)), keys.invite(gm_key, 1, issue)]
        assert all(each[-1].isalnum() for each in (*made, keys.new_id()))
    old = next(key for key in map(str, range(999)) if keys.invite(key, 1, 1).endswith("-"))
    seat = SeatAccess(issue=1, invite_digest=keys.digest(invite := keys.invite(old, 1, 1)))
    state = MatchState.opened_by(old, seats=(seat, SeatAccess()))
    match = Match("old", load("feint"), state, lambda *_: None)
    assert match.keys_for(old).invites == {"p1": invite} and match.claim(invite).seat == 1


def test_a_hint_is_announced_and_counted_in_one_write_however_often_it_is_read():
    writes = []
    state = MatchState(gm_digest="", watch_digest="", seats=(SeatAccess(), SeatAccess()))
    match = Match("duel", load("feint", seed=1), state, lambda stored, _: writes.append(stored))
    assert match.hint(match.duel.next) == match.hint(match.duel.next)
    assert [("for a hint" in it.moves[-1], it.state.hints_taken) for it in writes] == [(True, 1)]


def test_the_listing_hears_of_a_new_player_and_of_the_end_but_not_of_a_move(store):
    match, made = opened(store)
    heard = []
    with store.listening(lambda: heard.append(len(match.duel.moves))):
        match.play("p1 attacks 9H 4S", 1)
        assert not heard
        match.reseat(1, "bot", "bold", made.gm)
        match.play("p2 yields", 2)
    assert len(heard) == 2 and store.load(match.id) == match.stored


def test_a_hint_that_is_read_again_still_needs_the_latest_version(store):
    match, _ = opened(store)
    match.hint(1, version := match.state.version)
    with pytest.raises(RefusedError, match="moved on"):
        match.hint(1, version)
