import pytest
from playwright.sync_api import expect

from tests.server import cloudflared
from tests.server.harness import Evening, Match, ask, duel_file, eventually, running
from tests.web.forms import refusing, stored
from tests.web.helpers import audit, open_panel, press


@pytest.fixture
def table(tmp_path):
    with running(tmp_path) as server:
        yield server


def host_screen(device, table):
    page = device(table.host_url, phone=True)
    page.get_by_role("link", name="Your table").click()
    return page


def test_the_host_takes_over_and_deletes_in_bulk(device, table):
    kept = Match(table.url, duel_file(names=("<b>Zoé</b>", "Yves")))
    for _ in range(3):
        Match(table.url, seated=False).play("gm ends")
    Evening(table.url, seated=False)
    page = host_screen(device, table)
    expect(page.locator(".rows li")).to_have_count(5)
    audit(page)
    page.get_by_label("All 5").check()
    page.get_by_label("Show").select_option("Finished")
    page.reload()
    refusing(page)
    press(page, "Delete 3")
    press(page, "Delete 3")
    expect(page.locator("#toast")).to_have_text("Deleted 3 duels.")
    left = ask(table.url, "host-list", host=table.host_key).json()
    assert ([duel["id"] for duel in left["duels"]], len(left["scenes"])) == ([kept.id], 1)
    page.get_by_label("Show").select_option("Everything")
    page.get_by_label("Search").fill("yves")
    expect(page.locator(".rows b")).to_have_text(["<b>Zoé</b> against Yves"])
    press(page, "Take over <b>Zoé</b> against Yves")
    open_panel(page, "Seats")
    expect(page.get_by_role("button", name="Delete this duel")).to_be_visible()
    assert kept.call("gm").status_code == 200


def test_inviting_over_the_internet_says_what_is_missing_and_then_works(device, table, tmp_path, monkeypatch):
    page = host_screen(device, table)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    press(page, "Invite over the internet")
    expect(page.locator(".note .error")).to_contain_text("cloudflared")
    cloudflared.install(tmp_path / "bin")
    press(page, "Invite over the internet")
    expect(page.locator(".note")).to_contain_text(f"open to the internet, at {cloudflared.ADDRESS}")
    expect(page.locator(".note button")).to_have_count(0)


def test_without_the_key_there_is_only_this_browsers_backup(device, server):
    Match(server.url)
    page = device(f"{server.url}#/host/{'x' * 24}")
    expect(page.locator("main").get_by_text("Only the host can do this")).to_be_visible()
    page.goto(f"{server.url}#/host")
    expect(page.locator("main button:visible")).to_have_text(["Back up this browser", "Restore"])


def test_the_list_follows_the_table_and_the_host_can_let_guests_start_duels(device, table):
    page = host_screen(device, table)
    expect(page.get_by_text("0 duels and 0 scenes")).to_be_visible()
    match = Match(table.url)
    expect(page.locator(".rows li")).to_contain_text("Under way")
    match.play("gm ends")
    expect(page.locator(".rows li")).not_to_contain_text("Under way")
    page.get_by_label("Guests may start duels of their own").check()
    eventually(lambda: ask(table.url, "table").json()["anyone"])
    page.reload()
    expect(page.get_by_label("Guests may start duels of their own")).to_be_checked()


def test_the_hosts_link_survives_a_chat_and_a_bad_one_replaces_no_key(device, table):
    page = device(f"{table.host_url}).")
    page.wait_for_url("**/#/")
    for key, told in ((table.host_key[:-1], "not whole"), ("x" * 24, "Only the host can do this")):
        page.goto(f"{table.url}#/host/{key}")
        expect(page.locator("main")).to_contain_text(told)
        assert stored(page, "host") == table.host_key
