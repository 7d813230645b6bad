"""Nothing acknowledged is lost, and the database is a format that later releases must read."""

import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from passado.core.errors import PassadoError
from passado.engine.referee import replay
from passado.match import keys
from passado.match.refusals import Limits
from passado.match.store import FILE_NAME, Store
from tests.server.harness import (
    FENCING,
    PATIENCE,
    Match,
    duel_file,
    eventually,
    following,
    heard,
    http,
    running,
    serve_command,
)


@pytest.fixture
def replays(monkeypatch):
    """For each replay of a record in this process, the thread that did it."""
    threads = []
    monkeypatch.setattr(
        "passado.engine.duel.replay",
        lambda *record: threads.append(threading.current_thread().name) or replay(*record),
    )
    return threads


def test_a_kill_loses_neither_a_pending_stop_hit_nor_a_jokers_choice(process):
    stop_hit, joker = (Match(process.url, duel_file("falkenstein", FENCING)) for _ in range(2))
    stop_hit.play("p1 attacks upper 10D", "p2 stop-hits 3C")
    joker.play("p1 attacks upper X1", "p2 defends 6S")
    before = [match.view(who) for match in (stop_hit, joker) for who in ("p1", "p2")]
    process.kill()
    process.start()
    assert [match.view(who) for match in (stop_hit, joker) for who in ("p1", "p2")] == before
    stop_hit.play("p1 defends 4H")
    joker.play("p1 chooses knock-down")


def test_a_bot_that_was_thinking_moves_after_a_restart(process):
    match = Match(process.url, duel_file(bot="bold"))
    with match.live("p1", "ui") as page:  # bots pause for a page
        page.recv()
        match.play("p1 attacks 9H 4S")
        process.kill()
    process.start()
    eventually(lambda: match.view()["next"] == 1)


def test_eight_viewers_of_a_stored_duel_share_one_replay_off_the_loop(tmp_path, replays):
    with running(tmp_path) as server:
        match = Match(server.url)
    replays.clear()
    with running(tmp_path) as server, ThreadPoolExecutor(8) as viewers:
        match.url = server.url
        assert all(view["hand"] for view in viewers.map(match.view, ["p1"] * 8))
    assert len(replays) == 1 and replays[0].startswith("ThreadPoolExecutor")


@pytest.mark.parametrize("work", ["load", "undo", "upload"])
def test_a_slow_replay_holds_up_no_other_duel(tmp_path, monkeypatch, work):
    def stall(*record):
        begun.set()
        assert released.wait(PATIENCE)
        return replay(*record)

    begun, released = threading.Event(), threading.Event()
    with running(tmp_path) as server:
        slow = Match(server.url)
        slow.play("p1 attacks 9H 4S")
    with running(tmp_path) as server, ThreadPoolExecutor() as pool:
        slow.url, other = server.url, Match(server.url)
        if work == "undo":
            slow.view()
        monkeypatch.setattr("passado.engine.duel.replay", stall)
        done = pool.submit({"load": slow.view, "undo": slow.undo, "upload": lambda: Match(server.url)}[work])
        assert begun.wait(PATIENCE)
        other.play("p1 attacks 9H 4S")
        assert not done.done()
        released.set()
        done.result()


def test_a_full_disk_gives_an_error_and_changes_nothing(tmp_path, replays):
    # SQLite reports a database at its size limit exactly as it reports a full disk.
    with running(tmp_path, limits=Limits(database_bytes=28_672)) as server:
        match = Match(server.url)
        for _ in range(40):
            before = match.view("p1"), match.story()
            if (answer := match.move("p1", f"p1 says {'la ' * 160}")).status_code != 200:
                break
        assert answer.status_code == 507
        assert "disk is full" in answer.json()["error"]
        assert (match.view("p1"), match.story()) == before
        assert len(replays) == 1, "a failed save must not replay the record, which may be long"
    with running(tmp_path) as server:
        match.url = server.url
        assert (match.view("p1"), match.story()) == before
        match.play("p1 attacks 9H 4S")


def test_a_database_of_schema_1_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(
            (Path(__file__).parent.parent / "samples/schema-1.sql").read_text(encoding="utf-8")
        )
    with running(tmp_path) as server:
        duel = f"{server.url}api/duels/sample"
        view = http.get(duel, headers={"Authorization": "Bearer key-of-anne"}).json()
        assert (view["version"], view["legal"]) == (5, ["p1 presses", "p1 feints"])
        with following(
            f"{server.url}ui/live", {"of": "duel", "id": "sample", "key": "key-of-the-gm"}
        ) as page:
            links = heard(page)["links"]
        assert links["watch"] == keys.watch_key("key-of-the-gm")
        assert http.get(duel, headers={"Authorization": f"Bearer {links['watch']}"}).status_code == 200
        assert http.post(f"{duel}/seats", json={"invite": links["invites"]["p2"]}).json()["seat"] == 2


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript("CREATE TABLE future (x); PRAGMA user_version = 99;")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    run = subprocess.run(serve_command(tmp_path), capture_output=True, text=True, timeout=60)
    assert run.returncode == 2
    assert "newer Passado" in run.stderr and "Traceback" not in run.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list, and rather a long one")
    with pytest.raises(PassadoError, match="not a database"):
        Store(tmp_path, Limits())
    assert "shopping" in (tmp_path / FILE_NAME).read_text()


def test_two_servers_cannot_share_a_database(tmp_path):
    Store(tmp_path, Limits()).close()
    with closing(Store(tmp_path, Limits())), pytest.raises(PassadoError, match="another Passado"):
        Store(tmp_path, Limits())
