"""Invitations, changes of seat, undo and rematches: nobody is stranded, and nothing is done twice."""

import pytest

from passado.formats import duel_files
from tests.calls.harness import Place

STURDY = [{"name": "Anne", "stamina": 5}, {"name": "Bertrand", "stamina": 5}]


def claiming(place, seat):
    return {"of": place.of, "id": place.id, "invite": place.invites[seat]}


def finished(table, **how):
    duel = table.duel(**how)
    duel.play("gm ends")
    return duel


@pytest.mark.parametrize("of", ["duel", "scene"])
def test_an_invitation_whose_answer_was_lost_works_until_its_key_is_used(table, of):
    place = getattr(table, of)(seated=False)
    lost = place.claim(place.invites[1])
    table.restart()
    assert table.ask("invitation", **claiming(place, 1))["name"] == "Anne"
    assert place.view(place.claim(place.invites[1])).held == [1]
    assert place.refusal("delete", lost).kind == "wrong-key"
    assert "has been used" in table.refusal("claim", **claiming(place, 1)).error


def test_nobody_can_see_a_hand_in_a_scenes_duel_and_pass_the_invitation_on(table):
    scene = table.scene(seated=False)
    scene.claim(scene.invites[1])
    scene.fight([1], [2])
    scene.claim(scene.invites[2])
    table.restart()
    for seat in (1, 2):
        assert scene.duel().view(seat).hand
        assert "has been used" in table.refusal("claim", **claiming(scene, seat)).error


def test_nobody_can_see_a_hand_in_a_rematch_and_pass_the_invitation_on(table):
    duel = finished(table, seated=False)
    duel.claim(duel.invites[1])
    again = duel.rematch("gm")
    assert again.view(1).hand
    for each in (duel, again):
        assert "has been used" in table.refusal("claim", **claiming(duel, 1) | {"id": each.id}).error


@pytest.mark.parametrize("claimed_in", [0, 1], ids=["first", "rematch"])
@pytest.mark.parametrize("changed_in", [0, 1], ids=["first", "rematch"])
@pytest.mark.parametrize("holder", ["guest", "bot", "gm"])
def test_an_invitation_dies_in_a_duel_and_its_rematch_together(table, holder, changed_in, claimed_in):
    first = finished(table, seated=False)
    duels = first, first.rematch("gm")
    duels[changed_in].ask("reseat", seat=2, holder=holder, bot="bold")
    table.restart()
    assert table.refusal("claim", **claiming(first, 2) | {"id": duels[claimed_in].id}).kind != "not-found"
    shown = [duel.view().links["invites"].get("p2") for duel in duels]
    assert shown[0] == shown[1] != first.invites[2]
    if holder == "guest":
        assert duels[1].view(duels[claimed_in].claim(shown[0])).hand


def test_an_invitation_works_once_across_rematches_and_after_one_is_deleted(table):
    first = finished(table, seated=False)
    (second := first.rematch("gm")).play("gm ends")
    third = second.rematch("gm")
    assert third.view(second.claim(first.invites[1])).hand
    assert "has been used" in table.refusal("claim", **claiming(first, 1)).error
    third.invite_anew(2)
    for duel in (third, second):
        duel.ask("delete")
    assert table.refusal("claim", **claiming(first, 2)).kind == "wrong-key"


def test_a_key_that_is_withdrawn_in_a_duel_shows_no_hand_in_its_rematch(table):
    first = finished(table)
    again = first.rematch(2)
    first.invite_anew(2)
    assert "given to someone else" in again.refusal("standing", 2).error


@pytest.mark.parametrize("in_rematch", [False, True])
def test_every_device_of_the_game_master_is_sent_the_live_invitations(table, in_rematch):
    duel, told = finished(table), []
    changed = duel.rematch("gm") if in_rematch else duel
    following = duel.follow(1, also=[duel.keys["gm"]])
    with following.watching(lambda: told.append(following.news().links)):
        invite = changed.invite_anew(2)
        assert (told[-1].watch, told[-1].invites) == (duel.keys["watch"], {"p2": invite})
        changed.claim(invite)
        assert told[-1].invites == {}
    assert duel.view(1, also=[duel.keys["watch"]]).links is duel.view("watch").links is None


def test_a_call_that_is_sent_twice_is_done_once(table):
    duel = table.duel()
    duel.play("p1 attacks 9H 4S", "p2 parries 10C 5D")
    undo = {"version": duel.view().version, "once": "one tap"}
    assert duel.ask("undo", **undo) == duel.ask("undo", **undo)
    assert duel.view().next == 2
    assert duel.refusal("undo", **undo | {"once": "another"}).kind == "stale"
    assert duel.refusal("undo", "watch", **undo).kind == "forbidden"

    scene = {"rules": "feint", "options": {}, "fighters": STURDY, "once": "one tap"}
    assert table.ask("open-scene", **scene) == table.ask("open-scene", **scene)
    assert table.store.count_scenes() == 1


def test_a_replaced_player_is_told_what_happened_and_holds_the_seat_no_more(table):
    duel, scene = table.duel(), table.scene()
    for place in (duel, scene, in_scene := scene.fight([1], [2])):
        assert place.view(also=[place.keys[1], place.keys[2]]).held == [1, 2]
    for place in (duel, scene):
        place.ask("reseat", seat=2, holder="bot", bot="bold")
    for place in (duel, scene, in_scene):
        assert "of Bertrand has been given to someone else" in place.refusal("delete", 2).error
        assert place.view(also=[place.keys[1], place.keys[2]]).held == [1]


def test_the_others_see_who_is_away(table):
    scene = table.scene()
    duel, told = scene.fight([1], [2]), []

    def away():
        return [[each["away"] for each in place.view().fighters[:2]] for place in (duel, scene)]

    with scene.follow().watching(lambda: told.append(away())):
        with duel.follow(1).watching(lambda: None):
            pass
        assert told == [[[False, True]] * 2, [[True, True]] * 2]


def test_one_undo_after_a_seat_went_to_a_bot_takes_back_one_decision(table):
    duel = table.duel([], fighters=[STURDY[0], STURDY[1] | {"bot": "bold"}])
    duel.play_until(lambda view: view.round == 5 and view.next == 1)
    before = table.store.load(duel.id).moves
    duel.play_until(lambda view: view.next == 2)
    made = [move for move in table.store.load(duel.id).moves[len(before) :] if "draws" not in move]
    duel.ask("reseat", seat=1, holder="bot", bot="bold")
    table.restart()
    duel.undo()
    after = table.store.load(duel.id).moves
    assert after[: len(before)] == before and duel.view().next == 1
    assert [move for move in after[len(before) :] if "draws" not in move] == made[:-1]


@pytest.mark.parametrize(
    ("move", "named"),
    [
        ("p1 attacks 9H 4S", "the move “Anne attacks”"),
        ("p2 yields", "the move “Bertrand yields”"),
        ("gm grants p2 +2 leaps at p1", "the ruling “grants Bertrand +2 leaps at p1”"),
    ],
)
def test_an_undo_names_what_it_took_back_and_no_card(table, move, named):
    deal = ["p1 draws 9H 4S 2C KD 7C", "p2 draws 10C 5D 3H QS 8D", "p3 draws 2D 3D 4D 6D 7D"]
    melee = [{"name": name} for name in ("Anne", "Bertrand", "Clio")]
    duel = table.duel(deal, fighters=melee) if "yields" in move else table.duel()
    duel.play(move)
    duel.undo()
    assert duel.story()[-1].startswith(f"The game master takes back {named}. ")


def test_a_seat_that_changes_hands_after_the_end_was_still_played_by_whoever_played_it(table):
    duel = finished(table, fighters=[{"name": "Anne"}, {"name": "Bertrand", "bot": "novice"}])
    before = duel.ask("record"), duel.ask("story"), duel.ask("standing")
    duel.ask("reseat", seat=1, holder="bot", bot="bold")
    duel.keys[2] = duel.ask("reseat", seat=2, holder="gm")["key"]
    table.restart()
    assert (duel.ask("record"), duel.ask("story"), duel.ask("standing")) == before
    again = duel.rematch(2)
    assert again.ask("standing")["bots"] == ["bold", None] and again.view(2).hand


def test_a_part_that_changes_hands_leaves_the_scenes_finished_duels_as_they_were(table):
    scene = table.scene()
    (duel := scene.fight([1], [2])).play("p2 yields")
    scene.ask("reseat", seat=1, holder="bot", bot="bold")
    assert duel_files.parse(duel.ask("record").encode(), "")[0].bots == {}
    assert scene.fight([1], [3]).ask("standing")["bots"] == ["bold", None]


@pytest.mark.parametrize("seated", [True, False], ids=["in another's place", "in an open seat"])
def test_a_player_invited_after_the_rematch_was_called_can_join_it(table, seated):
    duel = finished(table, seated=seated)
    called = duel.rematch("gm")
    duel.claim(duel.invite_anew(2))
    joined = duel.rematch(2)
    assert joined.id == called.id and len(joined.view(2).hand) == 5
    assert "The game master invites a new player for Bertrand." in joined.story()


def test_a_device_that_joins_a_rematch_as_a_spectator_brings_its_seats(table):
    duel = finished(table, seated=False)
    duel.rematch("gm")
    key = duel.claim(duel.invites[1])
    assert duel.rematch("watch", also=[key]).view(key).hand


def test_joining_again_does_not_win_back_a_seat_that_was_given_away_in_the_rematch(table):
    duel = finished(table)
    duel.rematch(2).ask("reseat", seat=2, holder="bot", bot="bold")
    assert "given to someone else" in duel.rematch(2).refusal("standing", 2).error


@pytest.mark.parametrize("restarts", [False, True])
def test_a_deleted_rematch_makes_way_for_a_new_one(table, restarts):
    duel = finished(table)
    duel.rematch(1).ask("delete")
    if restarts:
        table.restart()
    assert duel.view().rematch is None
    assert duel.rematch(2).view(1).hand


def test_a_host_who_takes_a_duel_over_is_game_master_of_its_rematch_too(table):
    duel = finished(table)
    duel.rematch(1)
    taken = Place(table, "duel", table.ask("take-over", host=table.host, of="duel", id=duel.id))
    assert taken.rematch("gm").ask("standing")["role"] == "gm"
