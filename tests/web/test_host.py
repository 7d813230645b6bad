import pytest
from playwright.sync_api import expect

from tests.server import cloudflared
from tests.server.harness import Evening, Match, ask, duel_file, running
from tests.web.forms import refusing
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
    page = device(f"{server.url}#/host/not-the-key")
    expect(page.get_by_text("Only the host can do this")).to_be_visible()
    page.goto(f"{server.url}#/host")
    expect(page.locator("main button:visible")).to_have_text(["Back up this browser", "Restore"])
