"""The lessons and the ladder, on a small phone."""

import json

import httpx
from playwright.sync_api import expect

from passado.analysis.ladder import ladder_of
from passado.analysis.lesson import lesson_of
from passado.games import GAMES
from tests.chance import seed_deals
from tests.web.helpers import audit, fight_it_out, from_menu, in_view, press

SMALL = {"phone": True, "viewport": {"width": 360, "height": 640}}
SLIPS = {"feint": "p1 attacks 3D 4C", "falkenstein": "p1 defends JS"}
JACK = ladder_of(GAMES["feint"])[0]


def play(page, move):
    for card in move.split()[2:]:
        if card[0].isupper() or card[0].isdigit():
            page.locator(f"#card-{card}").click()
    in_view(page)
    page.locator(f"[data-move='{move}']").click()


def take_the_lesson(page, rules):
    lesson, prompt = lesson_of(GAMES[rules]), page.locator(".prompt")
    page.get_by_role("region", name=GAMES[rules].title).get_by_text("Take the lesson").click()
    expect(prompt).to_have_text(lesson.steps[0].say)
    play(page, SLIPS[rules])
    expect(prompt).to_have_text(lesson.correction(0, SLIPS[rules]))
    audit(page)
    for number, step in enumerate(lesson.steps):
        expect(page.locator("h1")).to_contain_text(f"Step {number + 1} of")
        if number == 3:
            page.reload()
        expect(prompt).to_have_text(step.say if number else lesson.correction(0, SLIPS[rules]))
        pointed = page.locator(".pointed").evaluate_all("cards => cards.map(card => card.id)")
        assert pointed == [f"card-{card}" for card in lesson.cards(number)[:1]]
        play(page, step.move)
    expect(prompt).to_have_text(lesson.farewell)
    page.get_by_role("link", name="Next: Nipper Jack").click()
    expect(page.locator(".rungs li").first).to_contain_text("Done")


def test_a_newcomer_learns_the_feint_duel(device, anywhere):
    page = device(anywhere, **SMALL)
    expect(page.locator(".home .primary")).to_have_text("Take the lesson")
    expect(page.locator(".home .primary")).to_be_in_viewport(ratio=1)
    take_the_lesson(page, "feint")
    press(page, "Fight Nipper Jack")
    expect(page.locator(".board")).to_contain_text(JACK.lines.greeting)


def test_a_newcomer_learns_the_falkenstein_fight(device, url):
    take_the_lesson(device(url, **SMALL), "falkenstein")


def test_a_rung_is_lost_and_then_climbed(device, url, monkeypatch):
    page = device(f"{url}#/ladder/feint", **SMALL)
    press(page, "Fight Nipper Jack")
    expect(page.locator(".hand button")).to_have_count(5)
    first_duel = page.url
    page.go_back()
    expect(page.get_by_text("Their secret")).to_have_count(0)
    press(page, "Fight Nipper Jack")
    expect(page).to_have_url(first_duel)
    from_menu(page, "Yield")
    expect(page.locator(".board")).to_contain_text(JACK.lines.victory)
    in_view(page)
    audit(page)
    other_tab = page.context.new_page()
    other_tab.goto(url)
    expect(other_tab.locator(".home .primary")).to_have_text("Fight Nipper Jack")

    page.bring_to_front()
    seed_deals(monkeypatch, 1)  # with which the highest cards, pressed, win
    press(page, "Try again")
    expect(page.locator(".ending")).to_have_count(0)
    fight_it_out(page, check=in_view)
    expect(page.locator(".board")).to_contain_text(JACK.lines.defeat)
    page.get_by_role("link", name="Next: Gentleman Tom").click()
    expect(page.get_by_role("button", name="Fight Gentleman Tom")).to_be_visible()
    expect(other_tab.locator(".home .primary")).to_have_text("Fight Gentleman Tom")


def test_a_win_counts_though_the_player_left_before_the_last_move(device, url):
    page = device(f"{url}#/ladder/feint", **SMALL)
    press(page, "Fight Nipper Jack")
    expect(page.locator(".hand button")).to_have_count(5)
    id = page.url.split("/")[-1]
    page.goto("about:blank")
    [key] = [json.loads(it["value"])["gm"] for it in stored_items(page) if it["name"] == f"passado.duel.{id}"]
    as_gm = {"headers": {"Authorization": f"Bearer {key}"}}
    version = httpx.get(f"{url}api/duels/{id}", **as_gm).json()["version"]
    httpx.post(f"{url}api/duels/{id}/moves", json={"move": "gm ends p1", "version": version}, **as_gm)
    page.goto(f"{url}#/ladder/feint")
    expect(page.get_by_role("button", name="Fight Gentleman Tom")).to_be_visible()


def stored_items(page):
    return page.context.storage_state()["origins"][0]["localStorage"]
