"""The Python of the site's worker, run here without a browser."""

import json

import pytest

from passado.formats import duel_files
from passado.match import BOT_PAUSE_SECONDS
from passado.site.table import HOST, Table
from tests.server.harness import duel_file


@pytest.fixture
def table(tmp_path):
    return Table(str(tmp_path))


def ask(table, call, sender=HOST, **fields):
    return json.loads(table.ask(json.dumps({"call": call, **fields}), sender))


def opened(table, **options):
    setup, moves = duel_files.parse(duel_file(**options).encode(), "test")
    keys = ask(table, "open-duel", setup=setup.as_dict(), moves=moves)
    key = ask(table, "claim", "guest", of="duel", id=keys["id"], invite=keys["invites"]["p1"])["key"]
    return {"of": "duel", "id": keys["id"], "key": key}, keys


def test_only_this_browsers_tabs_are_the_host(table):
    assert ask(table, "host-list")["duels"] == []
    assert ask(table, "host-list", "guest")["kind"] == "wrong-key"
    assert ask(table, "open-duel", "guest", setup={}, moves=[])["kind"] == "no-key"
    assert ask(table, "open-scene", "guest", rules="feint", options={}, fighters=[])["kind"] == "no-key"


def test_this_browsers_tabs_follow_the_table(table):
    hello = json.dumps({"of": "table", "id": "", "key": ""})
    assert json.loads(table.follow("theirs", hello, "guest"))["kind"] == "wrong-key"
    assert table.follow("ours", hello, HOST) is None and len(table.news()) == 1
    assert not ask(table, "table", "guest")["may_open"]
    ask(table, "allow-anyone", allowed=True)
    ((_, text),) = table.news()
    assert (json.loads(text)["anyone"], json.loads(text)["network"]) == (True, None)
    assert ask(table, "table", "guest")["may_open"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("{", "invalid"),
        ("[]", "invalid"),
        ("\ud800", "invalid"),
        (json.dumps({"key": "é" * 9000}), "too-large"),
    ],
    ids=["unfinished", "a list", "half a character", "long"],
)
def test_a_subscription_that_makes_no_sense_is_refused(table, text, kind):
    assert json.loads(table.follow("one", text, "guest"))["kind"] == kind
    assert table.news() == []


def test_a_limit_is_counted_in_bytes_as_over_http(table):
    access, _ = opened(table)
    text = json.dumps({"call": "move", **access, "move": "é" * 5000, "version": 1}, ensure_ascii=False)
    assert json.loads(table.ask(text, "guest"))["kind"] == "too-large"


def test_a_bot_pauses_only_while_it_is_watched(table):
    access, _ = opened(table, bot="bold")
    assert ask(table, "move", **access, move="p1 attacks 9H 4S", version=1) is None
    assert table.bots_due() == [(access["id"], 0)]
    assert table.follow("one", json.dumps(access), "guest") is None
    assert table.bots_due() == [(access["id"], BOT_PAUSE_SECONDS)]
    table.play_bot(access["id"])
    assert [(name, json.loads(text)["version"]) for name, text in table.news()] == [("one", 3)]
    assert table.news() == []


def test_a_viewer_whose_seat_is_given_away_is_told_once_and_dropped(table):
    access, keys = opened(table)
    table.follow("one", json.dumps(access), "guest")
    table.news()
    for told in (["wrong-key"], []):
        ask(table, "reseat", **access | {"key": keys["gm"]}, seat=1, holder="guest")
        assert [json.loads(text)["kind"] for _, text in table.news()] == told
