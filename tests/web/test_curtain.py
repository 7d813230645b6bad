"""A hand is shown only to whoever should see it, and the screen says who is at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.harness import FEINT, Match, duel_file
from tests.web.forms import holding, second_tab
from tests.web.helpers import close_sheet, from_menu, link, open_panel, press, seated


def is_curtained(page, name):
    expect(page.locator(".prompt")).to_have_text(f"Pass the device to {name}.")
    expect(page.locator(".hand, .own-down")).to_have_count(0)
    assert not re.search(r"draws \w+[♣♦♥♠]", page.content())


@pytest.mark.parametrize("taker", ["a guest", "the computer", "a guest, from another device"])
def test_when_one_of_two_gives_up_her_seat_the_others_hand_stays_down(device, match, taker):
    page = seated(device, match, "gm", "p1", "p2")
    press(page, "Show the cards of Anne")
    expect(page.locator("#card-KD")).to_be_visible()
    open_panel(page, "Seats")
    if taker == "a guest":
        page.get_by_role("region", name="Seat of Anne").get_by_role("button", name="Invite").click()
    elif taker == "the computer":
        page.get_by_label("Hand Anne to the computer").select_option("bold")
    else:
        match.reseat(1, holder="guest")
    is_curtained(page, "Bertrand")
    page.reload()
    is_curtained(page, "Bertrand")
    other = second_tab(page, page.url)
    is_curtained(other, "Bertrand")
    other.close()
    press(page, "Show the cards of Bertrand")
    expect(page.locator("#card-QS")).to_be_visible()
    page.reload()  # The phone is his alone from here on.
    expect(page.locator("#card-QS")).to_be_visible()


def test_a_hand_that_was_never_asked_for_stays_down_in_the_rematch(device, match):
    page = seated(device, match, "p1", "p2")
    is_curtained(page, "Anne")
    match.reseat(1, holder="bot", bot="bold")
    is_curtained(page, "Bertrand")
    match.play("gm ends")
    press(page, "Rematch")
    is_curtained(page, "Bertrand")


def test_a_seat_that_is_taken_here_after_another_was_played_comes_behind_the_curtain(device, match):
    page = seated(device, match, "gm", "p1")
    expect(page.locator("#card-KD")).to_be_visible()
    match.reseat(1, holder="guest")
    expect(page.locator(".hand")).to_have_count(0)
    open_panel(page, "Seats")
    page.get_by_role("region", name="Seat of Bertrand").get_by_role("button", name="Play here").click()
    is_curtained(page, "Bertrand")


def test_a_latecomer_who_is_played_here_brings_the_curtain_down(device, match):
    page = seated(device, match, "gm", "p1")
    expect(page.locator("#card-KD")).to_be_visible()
    open_panel(page, "Seats")
    press(page, "Send someone in")
    page.get_by_label("Played by").select_option("here")
    press(page, "Send them in")
    is_curtained(page, "Anne")


def test_a_phone_that_two_share_in_a_scene_asks_before_each_ones_duel(device, url):
    page = device(url)
    matches = [Match(url), Match(url)]
    held = {f"duel.{it.id}": {"seats": {1: it.keys["p1"]}, "scene": "s"} for it in matches}
    held["scene.s"] = {"seats": {number: it.keys["p1"] for number, it in enumerate(matches, 1)}}
    page.evaluate(holding(**held))
    for match in matches:
        page.goto(f"{url}#/duel/{match.id}")
        is_curtained(page, "Anne")
        press(page, "Show the cards of Anne")
        expect(page.locator("#card-KD")).to_be_visible()


@pytest.mark.parametrize("then", ["the curtain falls", "the key dies", "the page is left"])
def test_a_screen_readers_log_keeps_nothing_of_a_hand_that_is_gone(device, match, then):
    page = seated(device, match, "p1", *["p2"] * (then == "the curtain falls"))
    if then == "the curtain falls":
        press(page, "Show the cards of Anne")
    press(page, "Hint")
    expect(page.locator(".prompt.coach")).to_be_visible()
    hint = page.locator(".prompt").text_content()
    match.play("p1 attacks 9H KD") if then != "the curtain falls" else press(page, "Hide")
    if then != "the curtain falls":
        expect(page.locator("#announcer")).to_contain_text("K♦")
        match.reseat(1, holder="guest") if then == "the key dies" else page.locator(".home-link").click()
    expect(page.locator(".hand")).to_have_count(0)
    assert [secret for secret in (hint, "K♦", "king of") if secret in page.content()] == []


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
    match.keys["p2"] = match.claim(match.links()["invites"]["p2"]).json()["key"]
    page = seated(device, match, "p2")
    press(page, "Join the rematch")
    expect(page.locator(".hand button")).to_have_count(5)
