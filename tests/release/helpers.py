"""Opening what a release stored, through the HTTP API and the page alone."""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.server.harness import Process, http

SAMPLES = Path(__file__).parents[1] / "samples"
WORDS = ("story", "prompt", "labels")  # the parts of a view that a release may word anew
RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@contextmanager
def restored(release, folder):
    """A server on that release's database."""
    with closing(sqlite3.connect(folder / "passado.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    server = Process(folder)
    try:
        yield server
    finally:
        server.kill()


def holding(url, storage):
    """The state of a browser with this `localStorage` for the address's origin."""
    items = [{"name": name, "value": value} for name, value in storage.items()]
    return {"cookies": [], "origins": [{"origin": "/".join(url.split("/")[:3]), "localStorage": items}]}


def call(server, duel, key, path="", body=None):
    address = f"{server.url}api/duels/{duel['id']}{path}"
    return http.request(
        "POST" if body else "GET", address, json=body, headers={"Authorization": f"Bearer {key}"}
    )


def cut_to(old, new):
    """`new` without the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: cut_to(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


def assert_same_facts(server, duel):
    for role, key in duel["keys"].items():
        then = {name: value for name, value in duel["views"][role].items() if name not in WORDS}
        now = call(server, duel, key).json()
        assert cut_to(then, now) == then, f"{role} saw {then}, and sees {now}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sees(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def sees_hand(page, cards):
    hand = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(hand).to_have_count(len(cards))
    for card in cards:
        rank, suit = card[:-1], card[-1]
        name = "joker" if rank == "X" else f"{RANKS.get(rank, rank)} of {SUITS[suit]}"
        expect(hand.and_(page.get_by_role("button", name=name)).first).to_be_visible()


def restore(page, backup):
    with page.expect_file_chooser() as chooser:
        button(page, "Restore").click()
    chooser.value.set_files(backup)
    expect(page.get_by_role("status").filter(has_text="Restored").first).to_be_visible()
