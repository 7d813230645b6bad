"""Characters whom nobody planned, sent into a running duel."""

import pytest

from passado.engine.duel import Duel
from passado.formats import duel_files
from passado.match.refusals import RefusedError
from passado.match.store import Store
from tests.server.harness import FEINT, FENCING, PARTY

ELKE = {"name": "Elke", "fencing": "great", "skill": 1}
GAMES = {"feint": FEINT, "falkenstein": FENCING}


def bringing(duel, fighter=ELKE, beside=1, holder="guest"):
    return {
        "version": duel.view().version,
        "fighter": fighter,
        "beside": beside,
        "holder": holder,
        "bot": "bold",
    }


def seat_for(place, brought):
    """The latecomer's key, or None for a bot."""
    return place.claim(brought["invite"]) if brought["invite"] else brought["key"]


def everything(table, *places):
    views = [vars(place.view(who)) for place in places for who in ("gm", 1)]
    return views, [*table.store._db.iterdump()]


@pytest.mark.parametrize("holder", ["guest", "bot", "gm"])
@pytest.mark.parametrize("rules", GAMES)
def test_a_latecomer_enters_with_the_next_round_and_the_record_replays(table, rules, holder):
    duel = table.duel(GAMES[rules], rules=rules)
    before = [(seen.hand, seen.initiative, seen.next) for seen in map(duel.view, (1, 2))]
    brought = duel.ask("bring", **bringing(duel, holder=holder))
    table.restart()
    duel.keys[3] = seat_for(duel, brought)
    assert [(seen.hand, seen.initiative, seen.next) for seen in map(duel.view, (1, 2))] == before
    assert duel.ask("standing", "watch")["bots"] == [None, None, "bold" if holder == "bot" else None]

    seen = duel.play_until(lambda view: view.fighters[2]["cards_held"])
    assert (
        seen.round == 2 and seen.fighters[0]["team"] == seen.fighters[2]["team"] != seen.fighters[1]["team"]
    )
    assert holder == "bot" or len(duel.view(3).hand) >= 5
    table.restart()
    duel.play("p2 yields")
    replayed = Duel(*duel_files.parse(duel.ask("record").encode(), "record"))
    assert replayed.view().winners == (1, 3) and "gm brings p3" in replayed.moves


@pytest.mark.parametrize("holder", ["guest", "bot", "gm"])
def test_a_latecomer_to_a_scenes_duel_joins_the_scene_and_carries_their_hurts(table, holder):
    scene = table.scene(first=1)
    duel = scene.fight([1], [3])
    brought = duel.ask("bring", **bringing(duel, beside=2, holder=holder))
    assert (brought["seat"], brought["number"]) == (3, 5)
    table.restart()
    key = seat_for(scene, brought)
    assert scene.view().duels[0]["title"] == "Anne against Clio and Elke"
    duel.play_until(lambda view: view.fighters[2]["cards_held"])
    assert holder == "bot" or (scene.view(key).held == [5] and duel.view(key).hand)
    duel.play("gm injures p3", "gm ends")
    assert scene.conditions()[4] == "1 injury"


def test_someone_who_is_in_the_scene_already_is_sent_in_with_their_key_and_their_hurts(table):
    scene = table.scene(first=1)
    duel = scene.fight([1], [3])
    scene.ask("send-in", number=2, duel=duel.id, beside=None)
    assert scene.duel().view(3).fighters[2]["hits"] == 3
    assert "only one place" in scene.refusal("send-in", number=2, duel=duel.id, beside=1).error
    assert "only one place" in scene.refusal("pair-off", duels=[[[2], [4]]], options={}).error


@pytest.mark.parametrize("beside", [1, None])
def test_a_latecomer_who_is_taken_back_leaves_the_duel_as_it_was(table, beside):
    duel = table.duel()
    before = duel.view(1)
    key = seat_for(duel, duel.ask("bring", **bringing(duel, beside=beside)))
    duel.play("p3 says Wait for me!", "p1 says Hurry!")
    table.restart()
    duel.undo()
    table.restart()
    after = duel.view(1)
    assert (after.title, after.fighters, after.hand) == (before.title, before.fighters, before.hand)
    assert "Hurry!" in str(duel.story()) and duel.refusal("standing", key).kind == "wrong-key"


def test_the_invitation_of_a_latecomer_who_was_taken_back_does_not_open_the_next_ones_seat(table):
    duel = table.duel()
    old = duel.ask("bring", **bringing(duel))["invite"]
    duel.undo()
    new = duel.ask("bring", **bringing(duel, {"name": "Fritz"}))["invite"]
    assert table.refusal("claim", of="duel", id=duel.id, invite=old).kind == "wrong-key"
    assert duel.view(duel.claim(new)).seat == 3


def test_a_latecomer_who_is_taken_back_is_free_in_the_scene(table):
    scene = table.scene(first=1)
    duel = scene.fight([1], [3])
    scene.ask("send-in", number=2, duel=duel.id, beside=1)
    table.restart()
    duel.undo()
    seen = scene.view()
    assert (seen.duels[0]["title"], seen.fighters[1]["fighting"]) == ("Anne against Clio", False)
    scene.ask("send-in", number=2, duel=duel.id, beside=2)
    assert scene.view().duels[0]["title"] == "Anne against Clio and Bertrand"


def test_an_undo_in_a_rematch_takes_no_seat_away(table):
    duel = table.duel([])
    duel.ask("bring", **bringing(duel, holder="bot"))
    duel.play("gm ends")
    rematch = duel.rematch("gm")
    rematch.play("gm brings p3")
    rematch.undo()
    assert [each["reserve"] for each in rematch.view().fighters] == [False, False, True]


def test_a_reserve_whom_the_set_up_names_waits_again_when_taken_back(table):
    duel = table.duel(fighters=[{"name": "Anne"}, {"name": "Bertrand"}, {"name": "Clio", "reserve": True}])
    duel.play("gm brings p3")
    duel.undo()
    assert not duel.play_until(lambda view: view.round == 2).fighters[2]["cards_held"]
    duel.play("gm brings p3")
    assert duel.play_until(lambda view: view.round == 3).fighters[2]["cards_held"]


@pytest.mark.parametrize("in_scene", [False, True])
@pytest.mark.parametrize(
    ("change", "cause", "field"),
    [
        ({"fighter": {"name": "ANNE"}}, "Two fighters have the name", ("fighter", "name")),
        ({"fighter": {"name": ""}}, "must be filled in", ("fighter", "name")),
        ({"fighter": ELKE | {"count": 13}}, "12", ("fighter", "count")),
        ({"fighter": ELKE | {"injuries": 16}}, "15", ("fighter", "injuries")),
        ({"beside": 3}, "no seat 3", ()),
        ({"holder": "bot", "bot": "wizard"}, "no such bot", ()),
        ({"version": 99}, "moved on", ()),
    ],
)
def test_a_refused_latecomer_changes_nothing(table, in_scene, change, cause, field):
    scene = table.scene()
    duel = scene.fight([1], [3]) if in_scene else table.duel(FENCING, rules="falkenstein")
    before = everything(table, scene, duel)
    refusal = duel.refusal("bring", **bringing(duel) | change)
    assert cause in refusal.error and refusal.field == field
    assert everything(table, scene, duel) == before


def test_nobody_comes_in_unconscious(table):
    scene, down = table.scene(), ELKE | {"injuries": 9}
    alone, in_scene = table.duel(), scene.fight([1], [3])
    assert alone.refusal("bring", **bringing(alone, down)).field == ("fighter", "injuries")
    assert "Elke is unconscious" in in_scene.refusal("bring", **bringing(in_scene, down)).error
    assert len(scene.view().fighters) == 4


def test_a_seventh_fighter_a_finished_duel_and_a_player_are_refused(table):
    duel = table.duel([], fighters=[*PARTY[2:], *({"name": name} for name in "ABCD")])
    assert "at most 6 fighters" in duel.refusal("bring", **bringing(duel)).error
    assert duel.refusal("bring", 1, **bringing(duel)).kind == "forbidden"
    duel.play("gm ends")
    assert "is over" in duel.refusal("bring", **bringing(duel)).error


def test_a_latecomer_who_cannot_be_stored_joins_neither_the_duel_nor_the_scene(table, monkeypatch):
    def full(*_):
        raise RefusedError("not-saved", "full")

    scene = table.scene()
    duel = scene.fight([1], [3])
    before = everything(table, scene, duel)
    monkeypatch.setattr(Store, "save", full)
    assert duel.refusal("bring", **bringing(duel)).kind == "not-saved"
    assert everything(table, scene, duel) == before
