import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server.harness import Match, duel_file
from tests.web.helpers import audit, from_menu, link, make_any_move

PROGRESS = json.loads((Path(__file__).parents[1] / "samples/progress-1.json").read_text())


@pytest.mark.journey
def test_one_click_fights_the_computer_and_duels_are_listed_by_fighters_and_result(device, url):
    watched = Match(url, duel_file())
    watched.play("p2 yields")
    page = device(link(watched, "watch"))
    expect(page.locator(".prompt")).to_contain_text("Victory")
    page.get_by_role("link", name="Passado").click()
    expect(page.get_by_label("It plays as").locator("option")).to_have_text(
        ["Novice", "Bold", "Master", "Rival"]
    )
    expect(page.get_by_label("It plays as")).to_have_value("novice")
    page.get_by_role("button", name="Fight the computer").last.click()
    expect(page).to_have_title(re.compile("Your move"))
    make_any_move(page)
    from_menu(page, "Yield")
    expect(page.locator(".prompt")).to_contain_text("Victory")
    page.get_by_role("link", name="Passado").click()
    expect(page.locator(".duels a")).to_have_text(
        [re.compile(" v .*You lost"), re.compile("^Anne v Bertrand.*Anne won")]
    )
    for blog in ("personabler.blogspot.com", "blackcampbell.com"):
        expect(page.locator(f".credits a[href*='{blog}']")).to_be_visible()


def test_two_share_one_phone_in_a_tap_and_no_seat_is_offered_to_random(device, url):
    page = device(url, phone=True)
    page.get_by_role("button", name="Two on one phone").first.click()
    page.get_by_role("button", name="Show the cards of").click()
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    from_menu(page, "Seats")
    expect(page.get_by_text("on this device")).to_have_count(2)
    bots = page.get_by_label("to the computer").first.get_by_role("option")
    expect(bots).to_have_text(["Computer…", "novice", "bold", "master", "rival"])
    page.goto(f"{url}#/new")
    expect(page.get_by_label("Played by").first).to_contain_text("Master")
    expect(page.get_by_label("Played by").first).not_to_contain_text("Random")


def test_stored_progress_leads_with_the_next_opponent_of_the_game_played_last(device, url):
    page = device(url, phone=True, color_scheme="dark")
    page.evaluate("items => Object.assign(localStorage, items) && null", PROGRESS)
    page.reload()
    expect(page.locator(".feature h2")).to_have_text(["Scarlet Nan", "Sergeant Stolz"])
    expect(page.locator(".home .primary")).to_have_text("Fight Scarlet Nan")
    expect(page.get_by_label("It plays as")).to_have_value("master")
    audit(page)
    page.get_by_text("The ladder: 2 of 8 beaten").click()
    expect(page.get_by_text("Their secret")).to_be_visible()
    audit(page)
    page.get_by_role("link", name="Madame Orlova").click()
    expect(page.locator(".feature")).to_contain_text("First beat Sergeant Stolz.")
    expect(page.locator(".feature").locator("button, details")).to_have_count(0)
