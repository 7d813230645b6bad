"""A skirmish that the second release stored still goes by seats, and a new one by initiative."""

import sqlite3
from contextlib import closing

import pytest

from passado.match.store import FILE_NAME
from tests.calls.harness import Table
from tests.release.helpers import SAMPLES, read_json

RELEASE = SAMPLES / "release-2"
ENTRIES = read_json(RELEASE / "backup.json")["entries"]
# Its third fighter is about to enter: after p2 by seats, and last by initiative.
ID = read_json(RELEASE / "duels.json")["scene-running"]["id"]
SAVED = next(duel for entry in ENTRIES for duel in entry["duels"] if duel["id"] == ID)


def from_the_database(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((RELEASE / "database.sql").read_text(encoding="utf-8"))
    return Table(folder), ID


def from_the_backup(folder):
    table = Table(folder)
    table.ask("restore", host=table.host, entries=ENTRIES)
    return table, ID


def from_a_setup_and_its_record(folder):
    table = Table(folder)
    return table, table.ask("open-duel", setup=SAVED["setup"], moves=SAVED["moves"])["id"]


def from_a_link(folder):
    """The page has the set-up checked, and opens what it is given back."""
    table = Table(folder)
    file = table.ask("write-duel-file", setup=SAVED["setup"], moves=SAVED["moves"])
    return table, table.ask("open-duel", setup=file["setup"], moves=file["moves"])["id"]


@pytest.mark.parametrize(
    "stored", [from_the_database, from_the_backup, from_a_setup_and_its_record, from_a_link]
)
def test_a_stored_skirmish_keeps_its_order(stored, tmp_path):
    table, id = stored(tmp_path)
    table.service.matches.find(id).play("acts", 1)
    table.restart()
    view = table.service.matches.find(id).view(None)
    table.store.close()
    assert (view.round, view.turn, view.up_next) == (2, 2, 3)


def test_a_new_one_keeps_the_new_order_though_it_has_moves(tmp_path):
    table = Table(tmp_path)
    id = table.ask("open-duel", setup=SAVED["setup"], moves=[])["id"]
    table.restart()
    duel = table.service.matches.find(id).duel
    table.store.close()
    assert duel.moves and duel.setup.options.turn_order == "initiative"
