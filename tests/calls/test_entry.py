"""The page's calls with no server around them."""

import base64
import json
from contextlib import closing

import pytest

from passado.calls.command import Sender
from passado.calls.entry import Calls
from passado.games import GAMES
from passado.match.refusals import Limits
from passado.match.service import Service
from passado.match.store import Store
from tests.server.harness import duel_file

CALLS = Calls()


@pytest.fixture
def ask(tmp_path):
    def ask(call, limits=None, **fields):
        service = Service(store, limits or Limits(), lambda _: None)
        return CALLS.answer(Sender(service, is_guest=False), json.dumps({"call": call, **fields}).encode())

    with closing(Store(tmp_path, Limits())) as store:
        yield ask


def upload(text):
    return {"name": "mine.toml", "data": base64.b64encode(text.encode("utf-16")).decode()}


def test_the_catalogue_and_the_rules_card_have_every_game(ask):
    assert [game.name for game in ask("catalogue").games] == [*GAMES]
    for name in GAMES:
        card = ask("rules-card", setup={"rules": name})
        assert card.mat and card.rules["Winning"]


def test_files_go_in_as_bytes_and_come_out_as_text(ask):
    assert ask("read-duel-file", **upload(duel_file())).setup["fighters"][0] == {"name": "Anne"}
    cast = ask("company").cast
    assert ask("read-characters", **upload(ask("write-roster", characters=cast))).characters == cast
    assert (
        ask("read-characters", **upload(ask("write-character", character=cast[0]).text)).characters
        == cast[:1]
    )


def test_a_finished_duel_is_stepped_through_with_every_hand_shown(ask):
    draft = ask("read-duel-file", **upload(duel_file()))
    keys = ask("open-duel", setup=draft.setup, moves=[*draft.moves, "p1 yields"])
    frame = ask("replay", id=keys.id, key=keys.watch, step=1)
    assert ([len(hand) for hand in frame.hands], frame.steps) == ([5, 0], 3)
    assert ask("replay", id=keys.id, key=keys.watch, step=4).kind == "not-found"


@pytest.mark.parametrize(
    ("call", "fields", "kind", "cause"),
    [
        ("dance", {}, "invalid", "reload the page"),
        ("claim", {"of": "duel", "id": "any"}, "invalid", "link is not whole"),
        ("catalogue", {"all": True}, "invalid", "all"),
        ("standing", {"id": "none", "key": "any"}, "not-found", "no such duel"),
        ("read-duel-file", upload("rules = 'chess'"), "invalid", "mine.toml"),
        ("read-duel-file", {"name": "a", "data": "A"}, "invalid", "data"),
        ("rules-card", {"setup": dict.fromkeys("abcdef", "a" * 1500)}, "too-large", "8 kB"),
        ("read-characters", {"limits": Limits(file_bytes=1024), **upload("#" * 600)}, "too-large", "1 kB"),
        ("write-roster", {"limits": Limits(files_a_second=0), "characters": []}, "too-many", "a second"),
    ],
)
def test_a_refusal_has_a_kind_and_a_cause(ask, call, fields, kind, cause):
    refusal = ask(call, **fields)
    assert refusal.kind == kind and cause in refusal.error
