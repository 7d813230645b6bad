"""Nothing that a player or a spectator is sent depends on a foe who has not been in a duel."""

from itertools import count
from random import Random

import pytest

from passado.match import keys
from tests.calls.harness import as_sent
from tests.calls.test_secrecy import IN_A_DUEL, IN_A_SCENE

HEROES = [{"name": "Anne", "team": "Heroes"}, {"name": "Bertrand"}]
THUG = {"name": "Thug", "team": "Foes", "bot": "bold"}
BARON = {"name": "Baron", "team": "Foes", "gun": {}, "injuries": 2}  # whom a person plays
GANG = {"name": "Gang", "bot": "master", "count": 4}


def plot(scene, number):
    """All that a game master can do to a foe in the wings."""
    yield scene.ask("set-hurts", number=number, injuries=1, wounds_taken=0)
    yield scene.ask("set-sheet", number=number, sheet=BARON)
    for holder in ("gm", "bot", "guest"):
        yield scene.ask("reseat", seat=number, holder=holder, bot="bold")
    yield scene.view(scene.claim(scene.view().fighters[number - 1]["invite"]))


def everything_sent(table, monkeypatch, foes, who):
    """Some of `foes` come before the one who fights, and some after."""
    monkeypatch.setattr(keys, "new_key", map("key{}".format, count()).__next__)
    monkeypatch.setattr(keys, "new_id", map("id{}".format, count()).__next__)
    monkeypatch.setattr("passado.engine.duel.SystemRandom", lambda: Random(1))
    scene = table.scene([*HEROES, *foes[:1]], first=1)
    pushed, sent = scene.follow(who), []

    def listen():
        sent.extend(filter(None, [pushed.news()]))

    with pushed.watching(listen):
        listen()
        scene.ask("pair-off", duels=[[[1], [-1]]], options={"first": 1}, fighters=[THUG])
        for number in scene.ask("add-fighters", fighters=foes[1:]) + [3] * bool(foes):
            for _ in plot(scene, number):
                listen()
        duel = scene.duel()
        for place, calls in ((duel, IN_A_DUEL), (scene, IN_A_SCENE)):
            for call, fields in calls.items():
                blanks = {"version": duel.view().version, "duel": duel.id}
                fields = {name: blanks.get(name, value) for name, value in fields.items()}
                if call != "hint":  # which draws lots
                    sent.append(table.answer(call, **place.at(who), **fields))
        scene.ask("end-scene")
    table.restart()
    return as_sent(
        [*sent, scene.ask("scene", who), scene.ask("scene-story", who), duel.ask("record", "watch")]
    )


@pytest.mark.parametrize("who", [1, 2, "watch", "gm"])
def test_only_the_game_master_can_tell_which_foes_wait_or_whether_any_do(new_table, monkeypatch, who):
    def sent(foes):
        return everything_sent(new_table(), monkeypatch, foes, who)

    assert (sent([]) == sent([BARON, GANG]) == sent([GANG])) == (who != "gm")


def names(scene, who):
    return [each["name"] for each in scene.view(who).fighters]


def test_a_foe_is_known_from_their_first_duel_on_and_always_to_their_own_player(table):
    scene = table.scene([*HEROES, BARON, GANG])
    assert (names(scene, 1), names(scene, 3)) == (["Anne", "Bertrand"], ["Anne", "Bertrand", "Baron"])
    duel = scene.fight([1], [3])
    scene.ask("send-in", number=4, duel=duel.id, beside=2)
    duel.play("gm ends")
    assert names(scene, "watch") == ["Anne", "Bertrand", "Baron", "Gang"]


def test_a_hero_whom_the_computer_takes_over_stays_a_hero(table):
    scene = table.scene([*HEROES, GANG])
    scene.ask("reseat", seat=2, holder="bot", bot="bold")
    assert names(scene, 1) == ["Anne", "Bertrand"]
