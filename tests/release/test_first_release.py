"""The first release's database, browser storage and links still open whole."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

import passado
from tests.release.helpers import SAMPLES, assert_same_facts, button, call, holding, read_json, restored, sees
from tests.server.harness import ask, eventually

RELEASE = SAMPLES / "release-1"
DUELS, LINKS, STORAGE = (read_json(RELEASE / f"{name}.json") for name in ("duels", "links", "storage"))
IN_THE_MENU = {"Sound off", "Rulings", "Yield"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """For the tests that change nothing on it."""
    with restored(RELEASE, tmp_path_factory.mktemp("release")) as server:
        yield server


@pytest.fixture
def visit(device):
    """Opens a link in the browser that the release filled, or in a new one."""

    def open_link(server, link, stored=True):
        return device(server.url + link, storage_state=holding(server.url, STORAGE if stored else {}))

    return open_link


def is_spent(server, link):
    route, id, invite = link.split("/")[1:4]
    of = "duel" if route == "join" else "scene"
    return ask(server.url, "invitation", of=of, id=id, invite=invite).status_code == 409


@pytest.mark.parametrize("duel", DUELS.values(), ids=list(DUELS))
def test_each_key_sees_what_it_saw(server, duel):
    assert_same_facts(server, duel)


def test_the_key_to_a_seat_that_went_to_a_bot_stays_dead(server):
    assert call(server, DUELS["handed"], DUELS["handed"]["revoked"]).status_code == 403


@pytest.mark.parametrize("name", ["finished", "scene-finished"])
def test_a_finished_duel_keeps_its_record(server, name, tmp_path):
    duel, then, now = DUELS[name], tmp_path / "then.toml", tmp_path / "now.toml"
    then.write_text(duel["record"], encoding="utf-8")
    now.write_bytes(call(server, duel, duel["keys"]["watch"], "/record").content)
    assert passado.load(now).moves == passado.load(then).moves


@pytest.mark.parametrize("sample", LINKS.values(), ids=list(LINKS))
def test_a_link_shows_what_it_showed(server, visit, sample):
    page = visit(server, sample["link"], stored=sample["browser"] == "stored")
    for text in sample["shows"]:
        sees(page, text)
    for label, value in sample.get("fields", {}).items():
        expect(page.get_by_label(label)).to_have_value(value)
    named = {*sample.get("buttons", ()), *sample.get("no_buttons", ())}
    if named & IN_THE_MENU:
        button(page, "Menu").click()
        expect(page.get_by_role("dialog")).to_be_visible()
    for name in sample.get("buttons", ()):
        expect(button(page, name).first).to_be_visible()
    for name in sample.get("no_buttons", ()):
        expect(button(page, name)).to_have_count(0)


def test_the_curtain_stays_off(server, visit):
    page = visit(server, f"#/duel/{DUELS['hot-seat']['id']}")
    expect(page.get_by_role("button", name=re.compile("of (clubs|diamonds|hearts|spades)"))).to_have_count(5)
    expect(page.get_by_text("Pass the device")).to_have_count(0)


def test_the_rematch_is_the_same_one(server, visit):
    page = visit(server, f"#/duel/{DUELS['finished']['id']}")
    button(page, "Join the rematch").click()
    expect(page).to_have_url(f"{server.url}#/duel/{DUELS['rematch']['id']}")


def test_play_goes_on_and_outlasts_a_restart(tmp_path, visit):
    under_way = [DUELS[name] for name in ("undone", "handed", "scene-running")]
    with restored(RELEASE, tmp_path) as server:
        for duel in under_way:
            view = duel["views"]["p1"]
            move = {"move": view["legal"][0], "version": view["version"]}
            assert call(server, duel, duel["keys"]["p1"], "/moves", move).status_code == 200
        for name, accept in (("join", "Take the seat"), ("scene-join", "Take the part")):
            page = visit(server, LINKS[name]["link"], stored=False)
            button(page, accept).click()
            expect(page).to_have_url(re.compile("#/(duel|scene)/"))
            eventually(partial(is_spent, server, LINKS[name]["link"]))  # once the page has used its key
            page.close()

        server.kill()
        server.start()
        for duel in under_way:
            assert call(server, duel, duel["keys"]["p1"]).json()["version"] > duel["views"]["p1"]["version"]
        for name in ("join", "scene-join"):
            sees(visit(server, LINKS[name]["link"], stored=False), "This invitation has been used")
