"""At a table that is open to others, guests open nothing, or else get half of each limit."""

import pytest

from tests.calls.harness import Place
from tests.server.harness import FEINT, PARTY

SETUP = {"rules": "feint", "options": {"first": 1}, "fighters": [{"name": "Anne"}, {"name": "Bertrand"}]}
OPENING = {
    "open-duel": {"setup": SETUP, "moves": FEINT},
    "open-scene": {"rules": "feint", "options": {}, "fighters": PARTY},
    "read-duel-file": {"name": "a", "data": ""},
    "read-characters": {"name": "a", "data": ""},
    "variables": {"setup": SETUP},
    "write-duel-file": {"setup": SETUP, "moves": ["p1 says " + "a" * 300] * 1_000},
}


def opened_to_anyone(table):
    table.is_open = True
    table.ask("allow-anyone", host=table.host, allowed=True)
    return table


@pytest.mark.parametrize("call", OPENING)
def test_opening_uploading_and_the_lab_need_the_hosts_key_or_leave(table, call):
    def needs_a_key(**key):
        return getattr(table.answer(call, **key, **OPENING[call]), "kind", None) == "no-key"

    gm_key = table.duel().keys["gm"]
    assert not needs_a_key()
    table.is_open = True
    assert needs_a_key() and needs_a_key(host=gm_key) and not needs_a_key(host=table.host)
    opened_to_anyone(table)
    assert not needs_a_key()


def test_seats_rematches_and_a_game_masters_own_duels_need_no_hosts_key(table):
    duel, scene = table.duel(seated=False), table.scene()
    table.is_open = True
    duel.claim(duel.invites[1])
    duel.play("p1 yields")
    assert duel.rematch(1).view(1).hand and scene.fight([1], [2]).view(1).hand


def test_a_reply_that_is_kept_for_the_host_goes_to_nobody_else(table):
    table.is_open = True
    table.ask("open-duel", host=table.host, once="one tap", **OPENING["open-duel"])
    assert table.refusal("open-duel", once="one tap", **OPENING["open-duel"]).kind == "no-key"


@pytest.mark.parametrize("call", ["open-duel", "open-scene"])
def test_guests_get_half_of_the_duels_and_scenes(new_table, call):
    table = opened_to_anyone(new_table(stored_duels=4, stored_scenes=4))
    for key in ("", table.host):
        for _ in range(2):
            table.ask(call, host=key, **OPENING[call])
        assert "full" in table.refusal(call, host=key, **OPENING[call]).error


def test_the_duels_of_a_guests_scene_are_a_guests(new_table):
    scene = opened_to_anyone(new_table(stored_duels=2)).scene()
    scene.fight([1], [2])
    assert "full" in scene.refusal("pair-off", duels=[[[3], [4]]], options={}).error


def test_guests_get_half_of_the_disk_and_the_hosts_duel_goes_on(new_table):
    table = new_table(database_bytes=200_000)
    hosts, guests = table.duel(), opened_to_anyone(table).duel()
    speech = f"gm says {'la ' * 160}"
    with pytest.raises(AssertionError, match="guests' half"):
        guests.play(*[speech] * 200)
    hosts.play(*[speech] * 100)


def test_a_guests_rematches_take_only_the_guests_half(new_table):
    table = new_table(stored_duels=6)
    duel, table.is_open = table.duel(), True
    with pytest.raises(AssertionError, match="full"):
        for _ in range(3):
            duel.play("p1 yields")
            duel = duel.rematch(1)
    assert duel.rematch(1, host=table.host).view(1).hand


def test_rematches_do_not_go_on_for_ever(new_table):
    duel = new_table(rematches_in_a_row=2).duel()
    for _ in range(2):
        duel.play("gm ends")
        duel = duel.rematch(1)
    duel.play("gm ends")
    assert "Start a new duel" in duel.refusal("rematch", 1).error


def test_the_table_is_described_to_each_caller(table):
    table.ask("keep", host=table.host, name="roster", value=[], revision=0)
    table.is_open = True
    guest = {"is_host": False, "may_open": False, "anyone": False, "network": None, "stored": 0, "kept": {}}
    assert table.ask("table") == guest
    assert opened_to_anyone(table).ask("table") == guest | {"may_open": True, "anyone": True}
    assert table.ask("table", host=table.host)["kept"] == {"roster": 1}


def test_stored_rises_with_each_change_of_the_listing_and_not_with_a_move(table):
    def rises(change):
        before = table.ask("table", host=table.host)["stored"]
        change()
        return table.ask("table", host=table.host)["stored"] > before

    duel = Place(table, "duel", table.ask("open-duel", **OPENING["open-duel"]), seated=True)
    scene = table.scene()
    assert not rises(lambda: duel.play("p1 attacks 9H 4S"))
    assert rises(table.duel) and rises(table.scene)
    assert rises(lambda: duel.play("gm ends")) and rises(lambda: scene.ask("end-scene"))
    assert rises(lambda: duel.ask("delete")) and rises(lambda: scene.ask("delete"))
