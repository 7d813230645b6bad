"""Sharing a duel, the duel of the day, and getting better, on a small phone."""

import json
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.chance import seed_deals
from tests.server.harness import eventually
from tests.web.helpers import AUTOPLAY, audit, close_sheet, from_menu, in_view, press, record_of
from tests.web.sharing import as_host, share

SMALL = {"phone": True, "viewport": {"width": 360, "height": 640}}
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text };"
KEPT = json.loads((Path(__file__).parents[1] / "samples/browser-3.json").read_text(encoding="utf-8"))


def play_it_out(page):
    assert page.evaluate(AUTOPLAY)["faults"] == []


def keeping(page, items):
    page.evaluate("items => Object.assign(localStorage, items)", items)
    page.reload()


def test_a_friend_opens_a_shared_link_and_gets_the_same_duel(device, server, monkeypatch):
    seed_deals(monkeypatch, 3)
    address = share(server, monkeypatch)
    own = device(address, script=SHARE_SHEET + as_host(server)["script"], **SMALL)
    press(own, "Fight the computer: The feint duel")
    play_it_out(own)
    press(own, "Share")
    heading, outcome, marks, _, link = eventually(lambda: own.evaluate("window.shared")).split("\n")
    assert (heading, outcome[:2], {*marks} <= {*"⬜🟩❌"}) == ("Passado: The feint duel", "I ", True)

    friend = device(link[:-30], **SMALL)
    expect(friend.get_by_role("main")).to_contain_text("This link has been cut or changed")
    friend.goto(f"{link}).")
    expect(friend.get_by_text("The result to beat")).to_be_visible()
    audit(friend)
    friend.get_by_role("link", name="Learn the game first").click()
    press(friend, "Skip")
    press(friend, "Accept")
    friend.evaluate(AUTOPLAY, 2)
    friend.reload()
    press(friend, "Menu")
    expect(friend.get_by_role("button", name="Yield")).to_be_visible()
    expect(friend.get_by_role("button", name="Rulings")).to_have_count(0)
    close_sheet(friend)
    play_it_out(friend)
    expect(friend.get_by_text("You matched your friend's result")).to_be_visible()
    assert record_of(friend).moves == record_of(own).moves

    friend.goto(link)
    expect(friend.get_by_text("Yours: ")).to_be_visible()
    expect(friend.get_by_role("link", name="Back to your duel")).to_be_visible()


@pytest.mark.journey
def test_todays_duel_keeps_a_streak_and_a_private_table_shares_no_link(device, url):
    page = device(url, **SMALL)
    page.clock.set_fixed_time(datetime(2026, 12, 30, 23, 30))
    keeping(page, KEPT)
    today = page.get_by_role("region", name="The feint duel").get_by_role("button", name="Today's duel")
    expect(today).to_contain_text("Streak: 2 days")
    today.click()
    expect(page.locator(".hand button")).to_have_count(5)
    duel = page.url
    page.go_back()
    expect(today).to_contain_text("Under way")
    today.click()
    expect(page).to_have_url(duel)
    from_menu(page, "Yield")
    press(page, "Share")
    sheet = page.get_by_role("dialog", name="Share")
    expect(sheet).to_contain_text("The feint duel of 30 December 2026")
    expect(sheet).to_contain_text("this table has no public address")
    expect(sheet).not_to_contain_text("http")
    close_sheet(page)
    page.get_by_role("link", name="More duels").click()
    expect(today).to_contain_text("Lost · Streak: 3 days")


def test_a_costly_decision_is_tried_again_and_the_first_duel_alone_is_plotted(device, url, monkeypatch):
    seed_deals(monkeypatch, 3)
    page = device(f"{url}#/ladder/feint", **SMALL)
    keeping(page, KEPT)
    improving = page.get_by_role("region", name="Am I improving?")
    expect(improving).to_contain_text("After 18 more duels")
    press(page, "Fight Nipper Jack")
    play_it_out(page)
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Try it again").first.click()
    press(page, "Hint")
    expect(page.locator(".prompt")).to_contain_text("Your chance of winning")
    in_view(page)
    page.locator(".choices .choice:not(.lesser)").click()
    expect(page.get_by_role("dialog", name="A sound choice")).to_contain_text("The first time")
    audit(page)
    press(page, "Play on")
    play_it_out(page)
    page.get_by_role("link", name="Back to the review").click()
    expect(page.get_by_role("button", name="Try it again").first).to_be_in_viewport()

    page.goto(f"{url}#/ladder/feint")
    eventually(lambda: sum("given-away" in item for item in page.evaluate("Object.keys(localStorage)")) == 6)
    expect(improving).to_contain_text("After 17 more duels")
    older = {
        f"passado.given-away.{n}": json.dumps({"rules": "feint", "cost": 3 - n / 7, "at": n})
        for n in range(17)
    }
    keeping(page, older)
    expect(improving).to_contain_text("Yes: that is more than chance would explain.")
    audit(page)
