"""Real cards at a table: slips, hints, seats that change hands, and scenes."""

import pytest

from passado.engine.duel import Duel
from passado.formats import duel_files
from passado.match import BOT_PAUSE_SECONDS, SLIP_PAUSE_SECONDS

ANNE, BERTRAND = {"name": "Anne", "cards": "real"}, {"name": "Bertrand", "cards": "real"}
DRAWN = ["p2 draws 3C 2H 9H JS"]


@pytest.fixture
def scored(table):
    return table.duel([], rules="falkenstein", fighters=[ANNE, BERTRAND], to_hits=1)


def mixed(table, **foe):
    return table.duel(DRAWN, rules="falkenstein", fighters=[ANNE, {"name": "Bertrand"} | foe], to_hits=1)


def slip(duel, who):
    return duel.table.answer("slip", **duel.at(who), version=duel.view().version)


def test_a_slip_is_put_right_once_by_whoever_entered_it_also_after_a_restart(table, scored):
    scored.play("p1 attacks upper ?", "p2 defends ?", "p1 shows 9D", "p2 says Hm")
    table.restart()
    assert scored.view().slip == 1
    assert [slip(scored, who).kind for who in (2, "gm", "watch")] == ["conflict"] * 3
    assert slip(scored, 1) is None
    view = scored.view(1)
    assert (view.next, view.slip, view.offers[0]["naming"]["suits"]) == (1, None, ["D"])
    assert "Anne takes back the move “Anne shows”." in scored.story()
    assert slip(scored, 2).kind == "conflict"


@pytest.mark.parametrize("later", ["p2 defends ?", "gm grants p1 +1"])
def test_the_next_move_closes_it_even_if_that_is_undone(scored, later):
    scored.play("p1 attacks upper ?", later)
    assert slip(scored, 1).kind == "conflict"
    scored.undo()
    assert scored.view().slip is None


def test_a_slip_that_ended_the_duel_can_be_put_right_until_a_rematch(scored):
    scored.play("p1 attacks upper ?", "p2 defends ?", "p1 shows 9D", "p2 shows 2S")
    assert (scored.view().over, slip(scored, 2), scored.view().over) == (True, None, False)
    scored.play("p2 shows 3S")
    again = scored.rematch("gm")
    assert (scored.view().slip, again.view().slip, again.view(1).hand) == (None, None, ["?"] * 4)


def test_a_slip_gives_no_second_look_at_dealt_cards(table):
    duel = mixed(table)
    duel.play("p1 passes", "p2 attacks lower 3C", "p1 defends KC")
    assert duel.view().slip is None
    duel = mixed(table)
    duel.play("p1 attacks upper ?", "p2 defends 2H", "p1 shows KD")
    assert (duel.view().over, duel.view().slip) == (True, None)


def test_a_hint_says_what_it_cannot_do_and_is_not_announced(table):
    duel = mixed(table)
    version = duel.view().version
    refused = duel.refusal("hint", 1, version=version).error
    assert "cannot see real cards" in refused and "chance of winning is about" in refused
    assert duel.view().version == version
    duel.play("p1 attacks upper ?")
    assert duel.ask("hint", 2, version=duel.view().version)["move"].startswith("p2 ")


def test_a_finished_duel_can_be_read_in_every_way(table):
    duel = mixed(table, bot="master")
    assert duel.view().lone_player is None
    duel.play("p1 attacks upper ?")
    table.service.matches.find(duel.id).play_bot()
    duel.play_until(lambda _: False)
    setup, moves = duel_files.parse(duel.ask("record").encode(), "record")
    assert Duel(setup, moves).over and setup.real_seats == {1}
    frames = [duel.ask("replay", step=step) for step in range(len(moves) + 1)]
    assert frames[2]["hands"] == [["?"] * 3, ["2H", "3C", "9H", "JS"]]
    assert "Anne" in duel.ask("review")["unseen"] and "Anne" in duel.ask("story")[0]
    assert "real cards" in duel.refusal("try-again", move=2).error


def test_the_computer_takes_a_real_seat_only_after_the_duel(scored):
    assert "holds real cards" in scored.refusal("reseat", seat=2, holder="bot", bot="bold").error
    scored.play("p2 yields")
    scored.ask("reseat", seat=2, holder="bot", bot="bold")
    assert [it["real"] for it in scored.rematch("gm").view().fighters] == [True, False]


@pytest.mark.parametrize(("holder", "real"), [("gm", True), ("guest", True), ("bot", False)])
def test_a_latecomer_brings_real_cards_unless_the_computer_plays_them(scored, holder, real):
    how = {"fighter": {"name": "Clio", "cards": "real"}, "beside": 1, "holder": holder, "bot": "bold"}
    scored.ask("bring", version=scored.view().version, **how)
    view = scored.view()
    assert (view.fighters[2]["real"], view.fighters[2]["cards_held"]) == (real, 4)
    assert (3 in [it["seat"] for it in view.instructions]) == real


def test_a_hero_keeps_real_cards_from_fight_to_fight_and_may_change_between_them(table):
    scene = table.scene([ANNE, {"name": "Bertrand"}], first=1)
    for _ in range(2):
        duel = scene.fight([1], [2])
        assert [it["real"] for it in duel.view().fighters] == [True, False]
        assert "in a duel" in scene.refusal("set-cards", 2, number=2, cards="real").error
        assert "holds real cards" in scene.refusal("reseat", seat=1, holder="bot", bot="bold").error
        duel.play("p2 yields")
    assert scene.duel(0).view(1).seat == 1
    assert scene.refusal("set-cards", 1, number=2, cards="real").kind == "forbidden"
    scene.ask("set-cards", 2, number=2, cards="real")
    assert scene.view().fighters[1]["character"]["cards"] == "real"
    assert [it["real"] for it in scene.fight([1], [2]).view().fighters] == [True, True]


def test_a_backup_keeps_a_duel_that_waits_for_a_card(table, new_table, scored):
    scored.play("p1 attacks upper ?", "p2 defends ?", "p1 shows 9D")
    before, other = scored.view(2), new_table()
    other.ask(
        "restore",
        host=other.host,
        entries=table.ask("back-up", host=table.host, duels=[scored.id], scenes=[])["entries"],
    )
    scored.table = other
    assert (scored.view(2).offers, scored.view(2).table, scored.view().slip) == (
        before.offers,
        before.table,
        1,
    )


def test_the_ending_stands_alone_in_the_prompt_and_the_closing_task_apart(scored):
    scored.play("p2 yields")
    view = scored.view(1)
    assert view.prompt == "Victory to Anne!"
    assert "go back to a Fortune hand" in view.instructions[0]["brief"]


def test_a_bot_leaves_time_to_take_back_a_card_that_was_named(table):
    duel = table.duel(DRAWN, rules="falkenstein", fighters=[ANNE, {"name": "Bertrand"}])
    match = table.service.matches.find(duel.id)
    duel.play("p1 attacks upper ?")
    assert (match.slip, match.bot_pause) == (1, BOT_PAUSE_SECONDS)
    duel.play("p2 defends 2H", "p1 shows KD")
    assert (match.slip, match.bot_pause) == (1, SLIP_PAUSE_SECONDS)
