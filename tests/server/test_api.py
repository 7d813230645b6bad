"""The public API, as a chat bot would use it."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocket

from passado.engine.bots import HouseBot
from passado.engine.duel import Duel
from passado.formats import duel_files
from tests.server.harness import FEINT, PATIENCE, Match, duel_file, eventually, heard, http


def test_a_duel_against_a_bot_ends_in_a_record_that_replays(url):
    match = Match(url, duel_file(moves=[], bot="bold", options="to_hits = 2"))
    assert list(match.invites) == ["p1"]
    assert match.call("p1", "/record").status_code == 409
    with match.live("p1") as socket:
        while not (view := heard(socket))["over"]:
            if view["legal"]:
                assert match.move("p1", view["legal"][0], view["version"]).status_code == 200
    replayed = Duel(*duel_files.parse(match.call("watch", "/record").content, "record")).view(1)
    assert replayed.summary().items() <= view.items()


def test_a_view_has_the_promised_fields(match):
    view = match.view("p1")
    replay_fields = {"over", "hits", "clashes", "next", "initiative", "hand", "cards_held", "table"}
    assert set(view) == replay_fields | {
        "version",
        "on_hold",
        "slip",
        "legal",
        "labels",
        "names",
        "round",
        "turn",
        "up_next",
        "prompt",
        "story",
    }
    assert sorted(view["hand"]) == sorted(FEINT[0].split()[2:])
    assert (len(view["legal"]), view["turn"], view["up_next"]) == (20, 1, None)
    assert (view["names"], view["round"], [*view["labels"]]) == (["Anne", "Bertrand"], 1, view["legal"])
    assert view["labels"]["p1 attacks 9H 4S"] == "Attack: telegraph 9♥, feint 4♠"
    assert match.view("p2")["prompt"].startswith("Waiting for Anne")
    assert ["9♥" in str(match.view(who)["story"]) for who in ("p1", "p2")] == [True, False]
    assert match.view("p2")["legal"] == match.view("gm")["hand"] == match.view("watch")["hand"] == []


def test_a_seat_names_real_cards_and_takes_back_a_slip(url):
    match = Match(url, duel_file(moves=[]).replace('name = "Anne"', 'name = "Anne"\ncards = "real"'))
    view = match.view("p1")
    assert (view["hand"], len(view["legal"]), view["prompt"][:12]) == (["?"] * 5, 52, "Draw 5 cards")
    assert match.move("p1", "p1 attacks ? ?").status_code == match.call("p1", "/hint", {}).status_code == 422
    moved = match.move("p1", "p1 attacks 9H ?").json()
    assert moved["slip"] == 1
    assert match.call("p2", "/slip", {"version": moved["version"]}).status_code == 409
    assert match.call("p1", "/slip", {"version": moved["version"]}).json()["legal"] == view["legal"]


def test_an_invitation_works_once_and_looking_does_not_spend_it(url):
    match = Match(url, seated=False)
    invite = match.invites["p2"]
    assert http.get(f"{url}#/join/{match.id}/{invite}").status_code == 200
    assert match.ask("nobody", "invitation", invite=invite).json()["name"] == "Bertrand"
    assert match.call(invite).status_code == 403
    assert match.claim(invite).json()["seat"] == 2
    assert match.claim(invite).status_code == 409
    assert match.claim(match.keys["gm"]).status_code == 403


@pytest.mark.parametrize(
    ("who", "move", "status"),
    [
        ("p2", "p1 attacks 9H 4S", 403),
        ("gm", "p1 attacks 9H 4S", 403),
        ("p2", "Anne yields", 403),
        ("p1", "gm ends p1", 403),
        ("watch", "gm says Boo", 403),
        ("stranger", "p1 yields", 403),
        ("p1", "p1 draws AS", 422),
        ("p1", "p1 attacks AS AH", 422),
        ("p1", "", 422),
    ],
)
def test_a_key_makes_only_its_own_legal_moves(match, who, move, status):
    before = match.view("p1")
    answer = match.move(who, move)
    assert (answer.status_code, list(answer.json())) == (status, ["error"])
    assert match.view("p1") == before


def test_a_key_is_needed_and_opens_one_duel(url, match):
    assert http.get(f"{url}api/duels/{match.id}").status_code == 401
    assert match.call(Match(url).keys["gm"]).status_code == 403
    assert http.get(f"{url}api/duels/none").status_code == 404
    with match.live("stranger") as socket:
        assert "does not open" in heard(socket)["error"]


def test_an_undo_answers_with_the_view_and_counts_once(match):
    match.play("p1 attacks 9H 4S", "p2 parries 10C 5D")
    assert match.call("p1", "/undo", {"version": 3}).status_code == 403
    first, second = (match.call("gm", "/undo", {"version": 3}) for _ in range(2))
    assert (first.json(), second.status_code) == (match.view("gm"), 409)
    assert (first.json()["version"], first.json()["next"]) == (4, 2)
    assert "takes back" in first.json()["story"][-1]["text"]


def test_a_hint_needs_no_body(url, match):
    hint = match.call("p1", "/hint", method="POST").json()
    assert [*hint] == ["move", "reason", "win_chance"]
    assert hint["move"] in match.view("p1")["legal"] and 0 < hint["win_chance"] < 1
    assert "asks the fencing master" in match.view("p2")["story"][-1]["text"]
    forbidden = Match(url, duel_file(options="first = 1\nhints = false"))
    assert forbidden.call("p1", "/hint", {}).status_code == 403


def test_the_game_master_deletes_a_duel(match):
    answers = [match.call(who, method="DELETE") for who in ("p1", "gm", "gm")]
    assert [answer.status_code for answer in answers] == [403, 204, 404]


def test_a_body_is_read_whatever_it_is_called(url, match):
    headers = {
        "Authorization": f"Bearer {match.keys['p1']}",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    body = '{"move": "p1 attacks 9H 4S", "version": 1}'
    assert http.post(f"{url}api/duels/{match.id}/moves", content=body, headers=headers).status_code == 200


def test_a_double_tap_plays_one_move(match):
    version = match.view()["version"]
    with ThreadPoolExecutor(6) as taps:
        answers = taps.map(lambda _: match.move("p1", "p1 says Have at you!", version), range(6))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert sum("Have at you" in text for text in match.story()) == 1


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b'{"move": 1, "version": 1}', b'{"move": "p1 says \\ud800", "version": 1}']
)
def test_a_malformed_body_is_refused_with_a_reason(url, match, body):
    headers = {"Authorization": f"Bearer {match.keys['p1']}"}
    answer = http.post(f"{url}api/duels/{match.id}/moves", content=body, headers=headers)
    assert (answer.status_code, list(answer.json())) == (422, ["error"])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (duel_file(options="frist = 1"), "first"),
        (duel_file(moves=["p1 presses"]), "move 1"),
        (duel_file(bot="os:system"), "bot"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(url, file, cause):
    answer = http.post(f"{url}api/duels", content=file)
    assert answer.status_code == 422
    assert cause in answer.json()["error"]


def test_a_slow_bot_holds_up_nobody_and_its_stale_move_is_dropped(url, match, monkeypatch):
    thinking, released, choose = threading.Event(), threading.Event(), HouseBot.choose

    def ponder(bot, view):
        thinking.set()
        released.wait(2 * PATIENCE)
        return choose(bot, view)

    monkeypatch.setattr(HouseBot, "choose", ponder)
    slow = Match(url, duel_file(bot="bold"))
    slow.play("p1 attacks 9H 4S")
    assert thinking.wait(PATIENCE)
    match.play("p1 attacks 9H 4S")
    assert slow.undo().status_code == 200
    slow.play("p1 attacks 2C 4S")
    released.set()
    eventually(lambda: slow.view()["next"] == 1)
    slow.play("p1 presses")
    assert slow.view()["clashes"] == [[2, 3]]  # against the 9 it would have spent its 10


def test_a_stalled_viewer_holds_up_nobody(match, monkeypatch):
    stalled, released, send = threading.Event(), threading.Event(), WebSocket.send_text

    async def send_or_stall(socket, text):
        if socket.url.path.startswith("/ui/"):
            stalled.set()
            await asyncio.to_thread(released.wait, 2 * PATIENCE)
        await send(socket, text)

    monkeypatch.setattr(WebSocket, "send_text", send_or_stall)
    with match.live("watch", "ui") as laggard, match.live("p2") as opponent:
        assert stalled.wait(PATIENCE)
        for move in ("p1 says Again!", "p1 says And again!", "p1 attacks 9H 4S"):
            heard(opponent)
            match.play(move)
        assert heard(opponent)["legal"]
        released.set()
        assert [heard(laggard)["version"] for _ in range(2)] == [1, 4]  # it catches up in one step
