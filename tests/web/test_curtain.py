"""A hand is shown only to whoever should see it, and the screen says who is at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.harness import FEINT, Match, duel_file
from tests.web.helpers import close_sheet, from_menu, link, open_panel, press, seated


@pytest.mark.slow
def test_the_curtain_falls_again_even_with_no_line_and_words_stay_the_players(device, url):
    match = Match(url, duel_file(moves=[*FEINT, "p1 attacks 9H 4S", "p2 parries 10C 5D"]))
    page = seated(device, match, "gm", "p1", "p2")
    page.locator(".curtain button").tap()
    expect(page.locator(".own-down")).to_have_count(1)
    page.context.set_offline(True)
    expect(page.locator(".connection")).to_contain_text("Trying again")
    press(page, "Hide")
    expect(page.locator(".curtain")).to_be_visible()
    assert not re.search("4♠|4 of spades|K♦|king", page.content().replace("picking", ""))
    page.context.set_offline(False)
    expect(page.locator(".connection")).to_be_empty()
    open_panel(page, "Story")
    page.get_by_label("Your words").fill("Well?")
    press(page, "Say")
    expect(page.locator(".story [data-kind=says]")).to_have_text("Anne: “Well?”")


def test_the_curtain_is_switched_off_for_one_duel_only(device, match):
    page = seated(device, match, "p1", "p2")
    from_menu(page, "Curtain")
    close_sheet(page)
    expect(page.locator(".hand button")).to_have_count(5)
    match.play("p1 yields")
    press(page, "Rematch")
    expect(page.locator(".curtain")).to_be_visible()
    expect(page.locator(".hand")).to_have_count(0)


def test_the_spectators_link_shows_no_hand_in_a_browser_that_holds_a_seat(device, match):
    page = seated(device, match, "gm", "p1")
    projector = page.context.new_page()
    projector.goto(link(match, "watch"))
    for _ in ("opened", "reloaded"):
        expect(projector.locator(".prompt")).to_contain_text("Waiting for Anne")
        expect(projector.locator(".hand, .ruling")).to_have_count(0)
        expect(projector.locator(".story")).not_to_contain_text("K♦")
        projector.reload()
    expect(page.locator(".hand button")).to_have_count(5)
    match.play("p1 yields")
    press(page, "Rematch")
    press(projector, "Watch the rematch")
    expect(page.locator(".hand button")).to_have_count(5)
    expect(projector.locator("h1")).to_contain_text("Round 1")
    expect(projector.locator(".hand")).to_have_count(0)


def test_the_others_see_who_is_away_and_a_replaced_player_is_told(device, match):
    bertrand = seated(device, match, "p2")
    expect(bertrand.locator("#plate-1")).to_contain_text("Away")
    expect(bertrand.locator(".prompt")).to_contain_text("away from the table")
    anne = seated(device, match, "p1")
    expect(bertrand.locator("#plate-1")).not_to_contain_text("Away")
    match.reseat(1, holder="guest")
    expect(anne.locator(".message")).to_contain_text("The seat of Anne has been given to someone else")
    expect(bertrand.locator("#plate-1")).to_contain_text("Vacant")


def test_a_player_invited_after_the_rematch_was_called_gets_a_seat_in_it(device, match):
    match.play("p2 yields")
    match.ask("p1", "rematch")
    match.reseat(2, holder="guest")
    match.keys["p2"] = match.claim(match.ask("gm", "keys").json()["invites"]["p2"]).json()["key"]
    page = seated(device, match, "p2")
    press(page, "Join the rematch")
    expect(page.locator(".hand button")).to_have_count(5)
