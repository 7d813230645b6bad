"""The host's key, and a table that is full or damaged."""

import base64
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from passado.calls.command import ByHost
from passado.formats import duel_files
from passado.match.store import FILE_NAME
from tests.calls.harness import CALLS, Place
from tests.server.harness import FEINT, duel_file


def listed(table, kind="duels"):
    return {each["id"]: each for each in table.ask("host-list", host=table.host)[kind]}


def test_no_other_key_does_what_the_hosts_does(table):
    duel = table.duel()
    calls = {
        "host-list": {},
        "take-over": {"of": "duel", "id": duel.id},
        "host-delete": {"duels": [duel.id], "scenes": []},
        "read-kept": {"name": "roster"},
        "keep": {"name": "roster", "value": [], "revision": 0},
        "back-up": {"duels": [duel.id], "scenes": []},
        "restore": {"entries": []},
        "allow-anyone": {"allowed": True},
    }
    assert {*calls} == {it.model_fields["call"].default for it in CALLS.replies if issubclass(it, ByHost)}
    for key in ("", duel.keys["gm"]):
        assert {table.refusal(call, host=key, **fields).kind for call, fields in calls.items()} == {
            "wrong-key"
        }
    assert duel.refusal("standing", table.host).kind == "wrong-key"


def test_the_host_lists_duels_and_scenes_the_latest_first(table):
    first, second, scene, host = table.duel(), table.duel(), table.scene(), table.host
    scene.fight([1], [2])
    second.play("p2 yields")
    table.restart()
    duels = listed(table)
    assert table.host == host and [*duels] == [second.id, first.id]
    assert [each["over"] for each in duels.values()] == [True, False]
    assert "Anne" in duels[second.id]["outcome"] and duels[first.id]["title"] == "Anne against Bertrand"
    assert listed(table, "scenes")[scene.id]["fighters"] == ["Anne", "Bertrand", "Clio", "Dario"]


def test_the_host_takes_over_as_game_master_and_every_link_still_works(table):
    duel, scene = table.duel(), table.scene()
    scene.fight([1], [2])
    duel_now, scene_now = (
        Place(table, it.of, table.ask("take-over", host=table.host, of=it.of, id=it.id))
        for it in (duel, scene)
    )
    table.restart()
    for each in (duel_now, scene_now.duel(), scene_now.fight([3], [4]), duel, scene.duel()):
        each.play("gm says Order!")
        assert each.view().hand == each.view("watch").hand == []
    assert duel.view(1).hand
    assert duel_now.view(duel_now.claim(duel_now.invite_anew(2))).hand


def test_the_host_empties_a_full_table_without_its_keys(new_table):
    table = new_table(stored_duels=4)
    kept, *duels = (table.duel() for _ in range(3))
    scene = table.scene()
    in_scene = scene.fight([1], [2])
    with pytest.raises(AssertionError, match="Its host can delete some"):
        table.duel()
    assert table.ask("host-delete", host=table.host, duels=[in_scene.id, "gone"], scenes=["gone"]) == 0
    assert table.ask("host-delete", host=table.host, duels=[it.id for it in duels], scenes=[scene.id]) == 3
    assert {each.refusal("delete").kind for each in (*duels, scene, in_scene)} == {"not-found"}
    assert table.store.count() == 1 and kept.view(1).hand and table.duel()


def test_the_hosts_roster_is_kept_and_a_change_that_missed_another_is_refused(table):
    roster = {"host": table.host, "name": "roster"}
    assert table.ask("read-kept", **roster) == {"value": None, "revision": 0}
    assert table.ask("keep", **roster, value=[{"name": "Anne"}], revision=0) == 1
    assert table.refusal("keep", **roster, value=[], revision=0).kind == "stale"
    table.restart()
    assert table.ask("read-kept", **roster) == {"value": [{"name": "Anne"}], "revision": 1}
    assert table.refusal("read-kept", host=table.host, name="table.host-key").kind == "invalid"


@pytest.mark.parametrize("length", [18, 19, 20])
def test_a_record_that_the_page_takes_can_be_downloaded_and_uploaded_again(new_table, length):
    table = new_table(moves_of_a_duel=20)
    duel = table.duel(FEINT + ["p1 says Ha!"] * (length - 2))
    for _ in range(3):
        table.answer("move", **duel.at(), move="gm says More.", version=duel.view().version)
    table.restart()
    draft = table.ask("read-duel-file", name="", data=base64.b64encode(duel.ask("record").encode()).decode())
    assert len(draft["moves"]) == 20 and table.duel(draft["moves"]).view().over


def test_the_page_takes_no_longer_a_record_than_a_table_does(table):
    setup, moves = duel_files.parse(duel_file().encode(), "")[0].as_dict(), ["p1 says a"] * 10_001
    for call in ("open-duel", "write-duel-file"):
        assert "the limit is 10,000" in table.refusal(call, setup=setup, moves=moves).error


def test_records_that_nobody_uses_leave_memory_by_their_length(new_table):
    table = new_table(idle_moves=100)
    duels = [table.duel(FEINT + ["p1 says Ha!"] * 40) for _ in range(5)]
    assert [*table.service.matches.loaded] == [each.id for each in duels[-2:]]
    assert duels[0].view(1).hand


def test_a_stored_duel_that_is_past_the_limit_opens_whole_and_goes_on(table):
    duel = table.duel(FEINT + ["p1 says Ha!"] * 40)
    before = duel.view(1)
    table.limits = replace(table.limits, moves_of_a_duel=20)
    table.restart()
    assert duel.view(1) == before
    duel.play("p1 attacks 9H 4S")
    assert duel.view().next == 2


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE duels SET state = '{\"gm_' WHERE id = :duel",
        "UPDATE duels SET setup = '{}' WHERE id = :duel",
        "DELETE FROM moves WHERE duel = :duel AND number = 1",
        "UPDATE scenes SET state = '{\"gm_'",
    ],
)
def test_what_is_damaged_says_so_shows_no_card_and_can_be_deleted(table, damage):
    sound, duel, scene = table.duel(), table.duel(), table.scene()
    scene.fight([1], [2])
    table.store.close()
    with closing(sqlite3.connect(table.folder / FILE_NAME)) as database, database:
        database.execute(damage, {"duel": duel.id})
    table.start()
    refusal = (scene if "scenes" in damage else duel).refusal("delete")
    assert refusal.kind == "damaged" and "10C" not in refusal.error
    assert [*listed(table)] in ([duel.id, sound.id], [sound.id, duel.id])
    assert table.ask("host-delete", host=table.host, duels=[duel.id], scenes=[*listed(table, "scenes")]) == 2
    assert table.store.count() == 1 and sound.view(1).hand
