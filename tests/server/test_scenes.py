"""Scenes, through the calls that the page makes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from passado.match.refusals import Limits
from passado.match.store import FILE_NAME, Store
from tests.server.harness import PARTY, Evening, ask, eventually, heard, running


def play_out(duel):
    while not (view := duel.view())["over"]:
        legal = duel.view(f"p{view['next']}")["legal"]
        duel.play(next(move for move in legal if not move.endswith("run")))
    return view


@pytest.mark.parametrize("rules", ["feint", "falkenstein"])
def test_hits_carry_over_and_the_unconscious_stay_out_until_healed(url, rules):
    scene = Evening(url, [{"name": "Anne", "injuries": 2}, *PARTY[1:]], rules)
    end = play_out(scene.fight([1], [2]))
    winner, loser = end["winners"][0], 3 - end["winners"][0]
    assert [each["unconscious"] for each in scene.board()["fighters"]] == [n == loser for n in (1, 2, 3, 4)]
    assert "is unconscious" in scene.pair([[loser], [3]]).json()["error"]
    assert scene.fight([winner], [3]).view()["hits"] == [end["hits"][winner - 1], 0]
    scene.ask("set-hurts", number=loser, injuries=end["hits"][loser - 1] - 1, wounds_taken=0)
    assert scene.fight([loser], [4]).view()["hits"] == [end["hits"][loser - 1] - 1, 0]
    assert "The game master rules on" in scene.board("watch")["notices"][0]


def test_wounds_carry_over_and_touches_knock_nobody_out(url):
    armed = [{"name": name, "weapon": {"wounds": [2, 2, 2]}} for name in ("Anne", "Bertrand")]
    scene = Evening(url, armed, damage="wounds", to_hits=1)
    loser = 3 - play_out(scene.fight([1], [2]))["winners"][0]
    assert scene.conditions()[loser - 1] == "1 injury, 2 wounds"
    scene.fight([loser], [3 - loser])
    assert [each["health"] for each in scene.board()["duels"][1]["live"]["fighters"]] == [3, 5]


def hear_until(socket, holds):
    """One change may be pushed twice, as the duel's and as the scene's. A socket that falls silent fails the test."""
    while not holds(heard(socket)):
        pass


def test_a_scene_is_pushed_when_it_or_one_of_its_duels_changes(url):
    scene = Evening(url)
    with scene.live(3) as socket:
        assert heard(socket)["duels"] == []
        duel = scene.fight([1], [2])
        hear_until(socket, lambda scene: scene["duels"] and scene["duels"][0]["live"]["version"] == 1)
        duel.play("p1 says Have at you!")
        hear_until(socket, lambda scene: "Have at you" in scene["duels"][0]["live"]["story"][-1]["text"])
        duel.play("p2 yields")
        hear_until(socket, lambda scene: "Anne" in (scene["duels"][0]["outcome"] or ""))
        scene.ask("reseat", seat=3, holder="guest")
        hear_until(socket, lambda message: message.get("kind") == "wrong-key")


def test_someone_who_arrives_unconscious_is_out(url):
    scene = Evening(
        url, [{"name": "Anne", "injuries": 4}, {"name": "Bertrand", "injuries": 4, "fencing": "good"}]
    )
    assert scene.conditions() == ["unconscious, 4 injuries", "4 injuries"]


def test_allies_share_a_side_and_bots_fight_by_themselves(url):
    scene = Evening(url, [fighter | {"bot": "bold"} for fighter in PARTY], to_hits=1)
    duel = scene.fight([1, 3], [4])
    assert eventually(lambda: scene.board()["duels"][0]["outcome"])
    assert duel.view()["winners"] in ([1, 2], [3])
    assert scene.board()["duels"][0]["title"] == "Anne and Clio against Dario"


@pytest.mark.parametrize(
    ("second", "status"), [([[1], [3]], 409), ([[3], [3]], 409), ([[3], [9]], 404), ([[3], []], 422)]
)
def test_pairing_off_starts_every_duel_or_none(url, second, status):
    scene = Evening(url)
    assert scene.pair([[1], [2]], second).status_code == status
    assert scene.board()["duels"] == []


def test_only_the_game_master_directs_and_a_key_opens_only_its_own_hand(url):
    scene = Evening(url)
    duel = scene.fight([3], [1])
    calls = {
        "pair-off": {"duels": [[[2], [4]]], "options": {}},
        "end-scene": {},
        "add-fighters": {"fighters": [{"name": "Elke"}]},
        "set-hurts": {"number": 2, "injuries": 0, "wounds_taken": 0},
        "reseat": {"seat": 2, "holder": "gm"},
        "delete": {},
    }
    for who in (1, "watch", "wrong"):
        assert {scene.ask(call, who, **fields).status_code for call, fields in calls.items()} == {403}
    assert [len(duel.view(who)["hand"]) for who in (3, 1, "gm", "watch")] == [4, 5, 0, 0]
    assert duel.call(2).status_code == 403
    assert duel.reseat(1, holder="gm").status_code == duel.call("gm", method="DELETE").status_code == 409


def test_the_board_and_the_story_show_no_hidden_card(url):
    scene = Evening(url, rules="feint", first=1)
    duel = scene.fight([1], [3])
    held = duel.view("p1")["hand"] + duel.view("p2")["hand"]
    move = duel.view("p1")["legal"][0]
    duel.play(move)
    telegraph = move.split()[2]
    for who in ("gm", "watch", 1, 2):
        sent = scene.ask("scene", who).text + scene.ask("scene-story", who).text
        assert [card for card in held if f'"{card}"' in sent] == [telegraph]
        assert [card for card in held if card[:-1] + "♣♦♥♠"["CDHS".index(card[-1])] in sent] == [telegraph]
    assert not [each for each in scene.board(1)["fighters"] if each["invite"] or each["character"]]
    assert scene.board(1)["watch"] is None


def test_an_invitation_works_once_even_late_and_only_through_the_scene(url):
    scene = Evening(url, seated=False)
    duel = scene.fight([1], [2])
    assert duel.claim(scene.invites[1]).status_code == duel.claim("").status_code == 403
    assert scene.ask("invitation", invite=scene.invites[1]).json()["name"] == "Anne"
    key = scene.claim(scene.invites[1]).json()["key"]
    assert scene.board(key)["held"] == [1] and len(duel.view(key)["hand"]) == 5
    assert scene.claim(scene.invites[1]).status_code == 409


def test_a_new_invitation_kills_the_old_key_in_every_duel(url):
    scene = Evening(url)
    (past := scene.fight([1], [2])).play("p2 yields")
    present = scene.fight([1], [3])
    scene.ask("reseat", seat=1, holder="guest")
    assert {answer.status_code for answer in (scene.ask("scene", 1), past.call(1), present.call(1))} == {403}
    assert present.view(scene.claim(scene.board()["fighters"][0]["invite"]).json()["key"])["hand"]


def test_ending_stops_the_duels_and_the_story_is_one_text_that_stays_text(url):
    scene = Evening(url, [{"name": "*@everyone*"}, *PARTY[1:]])
    scene.pair([[1], [2]], [[3], [4]])
    scene.ask("end-scene")
    assert scene.duel(0).view()["ended"] == scene.duel(1).view()["ended"] == "ruling"
    assert scene.pair([[1], [2]]).json()["error"] == "The scene has ended."
    story = scene.ask("scene-story", "watch").json()
    assert (
        story.index("against Bertrand")
        < story.index("## Clio against Dario")
        < story.index("Bertrand: 3 injuries")
    )
    assert "@everyone" not in story


def test_a_scene_survives_a_restart_with_no_key_in_the_database(tmp_path):
    with running(tmp_path) as server:
        scene = Evening(server.url)
        scene.fight([1], [2]).play("p1 yields")
        before = scene.fight([2], [3]).view(2), scene.board()
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Bertrand" in stored
    assert not [key for key in (*scene.keys.values(), *scene.invites.values()) if key.encode() in stored]
    with running(tmp_path) as server:
        scene.url = server.url
        assert (scene.duel().view(2), scene.board()) == before


def test_a_scene_of_schema_1_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(
            (Path(__file__).parent.parent / "samples/schema-1.sql").read_text(encoding="utf-8")
        )
    with running(tmp_path) as server:
        board = ask(server.url, "scene", id="evening", key="key-of-anne").json()
        fighters = ask(server.url, "scene", id="evening", key="key-of-the-gm").json()["fighters"]
    assert (board["role"], board["duels"][0]["live"]["next"]) == (1, 1)
    assert [each["condition"] for each in fighters] == [
        "unhurt",
        "unhurt",
        "unconscious, 5 injuries",
    ]


def test_a_failed_write_leaves_neither_the_duels_nor_the_scene_changed(tmp_path, monkeypatch):
    save = Store.save

    def full_at_the_second(store, *duel):
        if store.count():
            raise sqlite3.OperationalError("database or disk is full")
        save(store, *duel)

    with running(tmp_path) as server:
        scene = Evening(server.url)
        monkeypatch.setattr(Store, "save", full_at_the_second)
        assert scene.pair([[1], [2]], [[3], [4]]).status_code == 507
        assert (scene.board()["duels"], server.store.count()) == ([], 0)


def test_each_limit_is_refused_clearly_and_deleting_makes_room(tmp_path):
    with running(
        tmp_path, limits=Limits(stored_scenes=1, fighters_of_a_scene=4, duels_of_a_scene=1)
    ) as server:
        scene = Evening(server.url)
        duel = scene.fight([1], [2])
        assert "room for 1 duels" in scene.pair([[3], [4]]).text
        assert "room for 4 fighters" in scene.ask("add-fighters", fighters=[{"name": "Elke"}]).text
        with pytest.raises(AssertionError, match="it keeps 1 scene"):
            Evening(server.url)
        scene.ask("delete")
        assert scene.ask("scene").status_code == duel.call("gm").status_code == 404
        assert Evening(server.url).board()["duels"] == []
