"""The table's part of a backup, and the samples of schema 2 and of backup 1, which hold the same evening."""

import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from passado.match import keys
from passado.match.store import FILE_NAME
from tests.calls.harness import Place

SAMPLES = Path(__file__).parents[1] / "samples"


def sample_entries():
    return json.loads((SAMPLES / "backup-1.json").read_text(encoding="utf-8"))["entries"]


def restore(table, entries, **fields):
    """Without the counts that are 0."""
    done = table.ask("restore", host=table.host, entries=entries, **fields)
    done["differing"] = [each["progress"] for each in done["differing"]]
    return {name: value for name, value in done.items() if value}


def saved(place):
    ids = {"duels": [], "scenes": []} | {f"{place.of}s": [place.id]}
    return place.table.ask("back-up", host=place.table.host, **ids)["entries"]


def copied(place, table):
    assert restore(table, saved(place)) == {"added": 1}
    return Place(table, place.of, place.keys | {"id": place.id})


def dates(table):
    listing = table.ask("host-list", host=table.host)
    return {each["id"]: each["changed"] for each in listing["duels"] + listing["scenes"]}


def from_the_backup(table):
    assert restore(table, sample_entries()) == {"added": 3}
    table.restart()


def from_the_database(table, sample="schema-2.sql"):
    table.store.close()
    (table.folder / FILE_NAME).unlink()
    with closing(sqlite3.connect(table.folder / FILE_NAME)) as database:
        database.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
    table.start()
    assert table.host == "key-of-the-host"
    assert table.ask("read-kept", host=table.host, name="house-rules")["value"][0]["name"] == "Thursdays"


@pytest.mark.parametrize(
    "fill", [from_the_database, partial(from_the_database, sample="schema-3.sql"), from_the_backup]
)
def test_the_samples_open_whole(table, fill):
    fill(table)
    scene = Place(table, "scene", {"id": "evening", "gm": "gm-of-the-evening", 1: "anne-in-the-evening"})
    seen, duel = scene.view(), scene.duel()
    assert scene.conditions() == ["unhurt", "1 injury", "unhurt", "unhurt"]
    assert seen.options["harm"]["C"] == [1, 2, "out"] and seen.fighters[0]["sheet"]["name"] == "Anne"
    assert "given to someone else" in scene.refusal("scene", "first-bertrand").error
    assert scene.view("second-bertrand").held == [2]
    assert scene.view(keys.deputy_key("key-of-the-host", "evening")).role == "gm"
    assert duel.view(1).hand == ["2C", "8H", "9S", "10C", "JH"] and "takes back" in " ".join(duel.story())
    assert duel.view(scene.claim(seen.fighters[3]["invite"])).seat == 3
    for _ in range(3):  # the latecomer, and then Anne's two moves, but none of the gang's
        duel.undo()
    assert len(table.store.load(duel.id).moves) == 2

    stairs = Place(table, "duel", {"id": "stairs", "gm": "gm-of-the-stairs", 1: "anne-on-the-stairs"})
    assert "En garde!" in stairs.ask("record") and stairs.view().fighters[1]["bot_now"] == "novice"
    assert stairs.rematch(1).view(1).hand == ["4D", "5H", "8H", "10S", "QD"]


def test_a_backup_restores_everything_once_and_never_overwrites_later_play(new_table):
    old, new = new_table(), new_table()
    duel, scene = old.duel(), old.scene()
    duel.play("p1 attacks 9H 4S")
    places = [duel, scene, scene.fight([1], [2])]
    before = [place.view(who) for place in places for who in ("gm", 1)]
    entries = old.ask("back-up", host=old.host, duels=[duel.id, "gone"], scenes=[scene.id])["entries"]
    assert restore(new, entries)["added"] == 2
    for place in places:
        place.table = new
    assert [place.view(who) for place in places for who in ("gm", 1)] == before
    duel.play("p2 parries 10C 5D")
    assert restore(new, entries) == {"there_already": 2}
    new.restart()
    assert duel.view().next == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: entry.clear(),
        lambda entry: entry["duels"].pop(),
        lambda entry: entry["duels"][1]["moves"].reverse(),
        lambda entry: entry["duels"][1]["state"]["seats"].pop(),
        lambda entry: entry["duels"][0].update(id="../elsewhere"),
        lambda entry: entry["scene"]["participants"].pop(),
        lambda entry: entry["scene"].update(rules="chess"),
        lambda entry: entry.update(scene=None),
        lambda entry: entry["scene"]["participants"][0].update(
            sheet=json.loads('{"a":' * 150 + "1" + "}" * 150)
        ),
    ],
)
def test_an_entry_that_could_not_be_opened_is_left_out_whole(table, spoil):
    entries = sample_entries()
    spoil(entries[-1])
    assert restore(table, entries) == {"added": 2, "unreadable": 1}
    assert (table.store.count(), table.store.count_scenes()) == (2, 0)


def test_a_restore_stops_at_a_full_table_and_says_so(new_table):
    table = new_table(stored_duels=3)
    assert "full" in table.refusal("restore", host=table.host, entries=sample_entries()).error
    assert (table.store.count(), table.store.count_scenes()) == (2, 0)


def test_a_duel_that_is_further_on_is_taken_only_at_the_hosts_word(new_table):
    there = new_table().duel()
    here = copied(there, new_table())
    there.play("p1 attacks 9H 4S")
    assert restore(here.table, saved(there)) == {"differing": ["further"]}
    assert here.view().next == 1
    assert restore(here.table, saved(there), replacing="further") == {"added": 1}
    assert here.view().next == 2
    here.play("p2 parries 10C 5D")


def test_play_that_went_another_way_needs_a_word_of_its_own(new_table):
    there = new_table().duel()
    here = copied(there, new_table())
    there.play("p1 attacks 9H 4S")
    here.play("gm says Halt!")
    version = here.view().version
    assert restore(here.table, saved(there), replacing="further") == {"differing": ["another-way"]}
    assert "Halt!" in " ".join(here.story())
    assert restore(here.table, saved(there), replacing="another-way") == {"added": 1}
    assert here.story() == there.story()
    assert here.refusal("move", 2, move="p2 parries 10C 5D", version=version).kind == "stale"


def test_a_rematch_that_is_replaced_is_still_the_rematch(new_table):
    first = new_table().duel()
    first.play("gm ends")
    there, table = first.rematch("gm"), new_table()
    first_here = copied(first, table)
    copied(there, table)
    first_here.view()
    there.play("gm says On!")
    assert restore(table, saved(there), replacing="further") == {"added": 1}
    assert first_here.rematch("gm").id == there.id


def test_a_scene_is_further_on_by_its_duels_or_its_rulings(new_table):
    there = new_table().scene()
    here = copied(there, new_table())
    for step in (
        lambda: there.ask("set-hurts", number=1, injuries=1, wounds_taken=0),
        lambda: there.fight([1], [2]),
        lambda: there.duel().play("gm says On!"),
        lambda: there.ask("end-scene"),
    ):
        earlier = saved(there)
        step()
        assert restore(here.table, saved(there)) == {"differing": ["further"]}
        assert restore(here.table, saved(there), replacing="further") == {"added": 1}
        assert restore(here.table, earlier) == {"there_already": 1}
        assert here.view() == there.view()


def test_each_thing_keeps_its_date_and_one_that_has_none_is_given_none(new_table, monkeypatch):
    old, new = new_table(), new_table()
    with monkeypatch.context() as then:
        then.setattr("passado.match.store.now", lambda: 1_000_000)
        places = [old.duel(), old.scene()]
    restore(new, [*saved(places[0]), *saved(places[1]), *sample_entries()])
    assert dates(new) == {it.id: 1_000_000 for it in places} | {"again": 0, "stairs": 0, "evening": 0}


def test_backup_2_opens_with_its_dates(table):
    entries = json.loads((SAMPLES / "backup-2.json").read_text(encoding="utf-8"))["entries"]
    assert restore(table, entries) == {"added": len(entries)}
    assert dates(table) == {entry["id"]: entry["changed"] for entry in entries}
    assert all(dates(table).values())
