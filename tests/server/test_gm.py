"""The game master's powers, and what comes after a duel."""

import pytest

from tests.server.harness import Match, duel_file, eventually, heard


def test_an_undo_is_announced_and_deals_anew(match):
    match.play("p1 attacks 9H 4S", "p2 parries 10C 5D")
    deals, versions = set(), []
    for _ in range(4):
        match.play("p1 presses")
        deals.add((*match.view("p1")["hand"], *match.view("p2")["hand"]))
        assert match.undo().status_code == 200
        versions.append(match.view()["version"])
    assert len(deals) > 1
    assert versions == sorted(set(versions))
    assert match.view("p1")["legal"] == ["p1 presses", "p1 feints"]
    assert "takes back" in match.story()[-1]


def test_a_page_is_told_how_much_of_its_story_an_undo_leaves(match):
    story = []
    with match.live("p2", "ui") as socket:
        for change in (lambda: None, lambda: match.play("p1 attacks 9H 4S"), match.undo):
            change()
            snapshot = heard(socket)
            story[snapshot["story_from"] :] = [passage["text"] for passage in snapshot["story"]]
            assert story == match.story("p2")


def test_a_finished_duel_cannot_be_undone(match):
    match.play("p1 yields")
    assert match.undo().status_code == 409


def test_a_fresh_invitation_kills_the_old_key_and_its_socket(match):
    hand = match.view("p2")["hand"]
    with match.live("p2") as socket:
        heard(socket)
        match.reseat(2, holder="guest")
        assert "error" in heard(socket)
    assert match.call("p2").status_code == match.claim(match.invites["p2"]).status_code == 403
    invite = match.links()["invites"]["p2"]
    assert match.view(match.claim(invite).json()["key"])["hand"] == hand
    assert "invites a new player for Bertrand" in match.story()[-1]


def test_a_seat_goes_to_a_bot_and_then_to_the_game_master(match):
    match.play("p1 attacks 9H 4S")
    assert match.reseat(2, holder="bot", bot="").status_code == 422
    match.reseat(2, holder="bot", bot="bold")
    eventually(lambda: match.view()["next"] == 1)
    assert match.call("p2").status_code == 403
    assert len(match.view(match.reseat(2, holder="gm").json()["key"])["hand"]) == 3
    told = " ".join(match.story())
    assert "hands Bertrand to the computer" in told and "takes the seat of Bertrand" in told


@pytest.mark.parametrize("who", ["p1", "watch"])
def test_nobody_else_has_these_powers(match, who):
    calls = {"reseat": {"seat": 2, "holder": "gm"}, "undo": {"version": 1}, "delete": {}}
    assert {match.ask(who, call, **fields).json()["kind"] for call, fields in calls.items()} == {"forbidden"}


def test_a_deleted_duel_is_gone(match):
    match.ask("gm", "delete")
    assert match.call("p1").status_code == 404


def test_everyone_gets_the_same_rematch_and_keeps_their_key(match):
    assert match.ask("p1", "rematch").status_code == 409
    match.play("p2 yields")
    (match.id,) = {match.ask(who, "rematch").json() for who in ("p1", "p2")}
    assert not match.view()["over"]
    assert len(match.view("p2")["hand"]) == 5


def test_the_story_mentions_nobody(url):
    match = Match(url, duel_file(names=("@everyone", "<@123>")))
    match.play("p1 says @here look", "p2 yields")
    told = "".join(match.ask("watch", "story").json())
    assert "everyone" in told and "here look" in told
    assert not [mention for mention in ("@everyone", "@here", "<@123>") if mention in told]


def test_a_hold_is_pushed_and_leaves_no_legal_move_until_it_is_lifted(match):
    with match.live("p1") as socket:
        legal = heard(socket)["legal"]
        assert match.call("p1", "/hold", {"on_hold": True}).status_code == 403
        assert match.call("gm", "/hold", {"on_hold": True}).json()["on_hold"]
        view = heard(socket)
        assert (view["on_hold"], view["legal"], match.move("p1", legal[0]).status_code) == (True, [], 409)
        match.call("gm", "/hold", {"on_hold": False})
        assert heard(socket)["legal"] == legal
