"""The second release's database, browser storage, backup, links and solved variant still open whole."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from playwright.sync_api import expect

from tests.release.helpers import (
    SAMPLES,
    assert_same_facts,
    button,
    call,
    cut_to,
    holding,
    read_json,
    restore,
    restored,
    sees,
    sees_hand,
)

RELEASE = SAMPLES / "release-2"
DUELS, LINKS, STORAGE = (read_json(RELEASE / f"{name}.json") for name in ("duels", "links", "storage"))
FINISHED = [name for name, duel in DUELS.items() if "record" in duel]
UNDER_WAY = [name for name in DUELS if name not in FINISHED]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """For the tests that change nothing on it."""
    with restored(RELEASE, tmp_path_factory.mktemp("release")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    with restored(RELEASE, tmp_path) as server:
        yield server


@pytest.fixture
def hosts_browser(device):
    return lambda server, link: device(server.url + link, storage_state=holding(server.url, STORAGE))


def address(name):
    return f"#/duel/{DUELS[name]['id']}"


def hand(name, seat):
    return DUELS[name]["views"][seat]["hand"]


def assert_saves(page, control, sample):
    with page.expect_download() as download:
        button(page, control).click()
    then, now = (
        tomllib.loads(file.read_text(encoding="utf-8")) for file in (RELEASE / sample, download.value.path())
    )
    assert cut_to(then, now) == then


def assert_has_roster(page, server):
    page.goto(f"{server.url}#/roster")
    expect(page.get_by_role("link", name="Edit Hélène de Vaux")).to_be_visible()
    assert_saves(page, "Export", "roster.toml")


def assert_has_browsers_own(page, server):
    """The ladder, the preferences, and keys to a duel and to the scene."""
    page.goto(server.url + address("one-table"))
    sees_hand(page, hand("one-table", f"p{DUELS['one-table']['views']['gm']['next']}"))  # with no curtain
    button(page, "Menu").click()
    expect(button(page, "Sound off")).to_be_visible()
    page.keyboard.press("Escape")
    page.goto(f"{server.url}#/")
    sees(page, "1 of 8 beaten")
    expect(button(page, "Fight Gentleman Tom")).to_be_visible()
    expect(page.get_by_label("It plays as")).to_have_value("bold")
    page.get_by_role("link", name=re.compile("^The docks")).click()
    expect(button(page, "End the scene")).to_be_visible()
    page.goto(f"{server.url}#/new-scene")
    sees(page, "C 1/2/out")


@pytest.mark.parametrize("name", DUELS)
def test_each_key_sees_what_it_saw(server, name):
    assert_same_facts(server, DUELS[name])


@pytest.mark.parametrize("name", FINISHED)
def test_a_finished_duel_keeps_its_record(server, name):
    duel = DUELS[name]
    then = tomllib.loads(duel["record"])
    assert cut_to(then, tomllib.loads(call(server, duel, duel["keys"]["watch"], "/record").text)) == then


def test_what_people_typed_is_still_in_the_story(server):
    duel = DUELS["finished"]
    story = " ".join(line["text"] for line in call(server, duel, duel["keys"]["watch"]).json()["story"])
    assert "À nous deux !" in story
    assert "the chandelier" in story


def test_play_goes_on_and_outlasts_a_restart(own_server):
    def version(duel):
        return call(own_server, duel, duel["keys"]["watch"]).json()["version"]

    duels = [DUELS[name] for name in UNDER_WAY]
    for duel in duels:
        seat = f"p{duel['views']['gm']['next']}"
        role, move = (seat, duel["views"][seat]["legal"][0]) if seat in duel["keys"] else ("gm", "gm ends")
        played = call(
            own_server, duel, duel["keys"][role], "/moves", {"move": move, "version": version(duel)}
        )
        assert played.status_code == 200, played.text
    own_server.kill()
    own_server.start()
    for duel in duels:
        assert version(duel) > duel["views"]["watch"]["version"]


def test_the_reserve_who_was_brought_in_twice_arrives(own_server):
    duel = DUELS["brought-twice"]

    def view(role="watch"):
        return call(own_server, duel, duel["keys"][role]).json()

    assert view()["cards_held"][2] == 0
    while (now := view())["round"] == 1:
        seat = f"p{now['next']}"
        move = {"move": view(seat)["legal"][0], "version": now["version"]}
        assert call(own_server, duel, duel["keys"][seat], "/moves", move).status_code == 200
    assert len(view("p3")["hand"]) == 4


def test_the_host_who_took_a_duel_over_still_rules_it(own_server, hosts_browser):
    duel = DUELS["taken-over"]
    ruling = {"move": "gm says The tide turns.", "version": duel["views"]["gm"]["version"]}
    assert call(own_server, duel, duel["keys"]["deputy"], "/moves", ruling).status_code == 200
    page = hosts_browser(own_server, address("taken-over"))
    sees(page, "The tide turns.")
    expect(button(page, "Rulings")).to_be_visible()


def test_the_browser_has_all_that_it_had(server, hosts_browser):
    page = hosts_browser(server, "")
    assert_has_roster(page, server)
    assert_has_browsers_own(page, server)


def test_the_browser_keeps_its_roster_at_a_table_that_lacks_it(process, hosts_browser):
    assert_has_roster(hosts_browser(process, ""), process)


def test_the_hosts_link_brings_the_roster_to_a_new_browser(server, device):
    page = device(server.url + LINKS["host"])
    expect(page).to_have_url(f"{server.url}#/")
    assert_has_roster(page, server)


def test_the_backup_brings_everything_to_an_empty_table(process, device):
    page = device(process.host_url)
    page.get_by_role("link", name="Your table").click()
    restore(page, RELEASE / "backup.json")
    for duel in DUELS.values():
        assert_same_facts(process, duel)
    page.reload()
    assert_has_roster(page, process)
    assert_has_browsers_own(page, process)


def test_a_duel_on_the_ladder_is_still_on_the_ladder(server, hosts_browser):
    page = hosts_browser(server, address("rung-won"))
    expect(page.get_by_role("link", name="Next: Gentleman Tom")).to_be_visible()


def test_the_rematch_is_the_same_one(server, hosts_browser):
    page = hosts_browser(server, address("finished"))
    button(page, "Join the rematch").click()
    expect(page).to_have_url(server.url + address("rematch"))
    sees_hand(page, hand("rematch", "p1"))


@pytest.mark.parametrize(
    ("link", "cards", "rules"),
    [
        ("key, p2", hand("rematch", "p2"), False),
        ("key, gm", [], True),
        ("key, watch", [], False),
        ("scene key, p1", hand("scene-running", "p1"), False),
    ],
)
def test_a_keys_link_shows_its_own_hand_and_no_more(server, device, link, cards, rules):
    page = device(server.url + LINKS[link])
    expect(page.get_by_role("group", name="The fighters").get_by_role("button").first).to_be_visible()
    sees_hand(page, cards)
    expect(button(page, "Rulings")).to_have_count(int(rules))


@pytest.mark.parametrize("role", ["gm", "watch"])
def test_the_scene_has_its_fighters_as_they_were(server, device, role):
    page = device(server.url + LINKS[f"scene key, {role}"])
    resting = {"Sir George": "4 injuries", "Footpad": "1 injury", "The dock gang": "unhurt"}
    fighting = dict.fromkeys(("Hélène de Vaux", "Hussar", "Tom Ashby"), "in a duel")
    for name, state in (resting | fighting).items():
        expect(page.get_by_role("region", name=name, exact=True)).to_contain_text(state)
    sees(page, "Sir George against Footpad")
    expect(button(page, "End the scene")).to_have_count(int(role == "gm"))


def test_the_unspent_invitations_give_their_seats(own_server, device):
    for link, duel in (("invitation", "unspent"), ("new invitation", "rematch-new-link")):
        page = device(own_server.url + LINKS[link])
        button(page, "Take the seat").click()
        expect(page).to_have_url(own_server.url + address(duel))
        cards = page.get_by_role("group", name="Your hand").get_by_role("button")
        expect(cards).to_have_count(DUELS[duel]["views"]["gm"]["cards_held"][1])
    page = device(own_server.url + LINKS["scene invitation"])
    button(page, "Take the part").click()
    sees(page, "Waiting for Hélène de Vaux to take a turn")  # With nothing to do, a player watches.
    page.get_by_role("link", name="← The docks").click()
    expect(page.get_by_role("region", name="The dock gang", exact=True)).to_contain_text("on this device")


def test_the_invitation_that_a_new_link_replaced_takes_no_seat_in_the_rematch(own_server):
    def claim(name, link):
        return call(own_server, DUELS[name], "none", "/seats", {"invite": LINKS[link].rpartition("/")[2]})

    key = claim("ended-unspent", "replaced invitation").json().get("key", "refused")
    assert call(own_server, DUELS["rematch-new-link"], key).status_code == 403
    assert claim("rematch-new-link", "new invitation").status_code == 200


def test_the_spent_invitation_stays_spent(server):
    duel, invite = DUELS["finished"], LINKS["spent invitation"].rpartition("/")[2]
    assert call(server, duel, "none", "/seats", {"invite": invite}).status_code == 409


@pytest.mark.parametrize("link", ["set-up", "rules card"])
def test_a_link_holds_its_whole_set_up(server, device, link):
    page = device(server.url + LINKS[link])
    sees(page, "Sabres à l’aube")
    if link == "set-up":
        button(page, "Change it").click()
        expect(button(page, "Start the duel")).to_be_visible()
    assert_saves(page, "Save file", "setup.toml")


@pytest.fixture
def run_with_solved(tmp_path, monkeypatch):
    monkeypatch.setenv("PASSADO_SOLVED", str(shutil.copytree(RELEASE / "solved", tmp_path / "solved")))

    def run(command, *flags):
        line = [sys.executable, "-m", "passado", command, RELEASE / "variant.toml", *flags]
        return subprocess.run(line, capture_output=True, encoding="utf-8", check=True).stdout

    return run


def test_master_plays_the_solved_variant_as_it_did(run_with_solved, tmp_path):
    run_with_solved("play", "--bots", "master,master", "--seed", "1", "--save", tmp_path / "now.toml")
    then, now = (
        tomllib.loads(file.read_text(encoding="utf-8"))["record"]["moves"]
        for file in (RELEASE / "variant-played.toml", tmp_path / "now.toml")
    )
    assert now == then


@pytest.mark.slow
def test_the_solved_variant_is_not_solved_again(run_with_solved):
    then = read_json(RELEASE / "solved.json") | {"seconds": 0}
    del then["notes"]
    assert cut_to(then, json.loads(run_with_solved("solve", "--json"))) == then
