import pytest
from playwright.sync_api import expect

from tests.server.harness import Match, duel_file
from tests.web.helpers import SLOW_LINE, audit, lay, link, press


@pytest.mark.journey
def test_a_hint_is_followed_and_the_duel_reviewed(url, device):
    match = Match(url, duel_file(options="first = 1\nto_hits = 1"))
    match.play("p1 attacks 9H 4S")
    master, page = device(link(match, "gm")), device(link(match, "p2"), phone=True)
    press(master, "Rulings")
    master.get_by_label("Players may ask for hints").uncheck()
    expect(page.get_by_text("forbids hints").first).to_be_attached()
    expect(page.locator("#tool-hint")).to_be_hidden()
    master.get_by_label("Players may ask for hints").check()
    press(page, "Hint")
    expect(page.locator(".prompt")).to_contain_text("chance of winning")
    audit(page)
    lay(page, "", "Parry")  # the hint has picked its cards
    expect(page.locator(".prompt")).to_contain_text("Waiting for Anne")
    match.undo()
    match.play("p2 parries 3H 5D", "p1 presses")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".mistakes")).to_contain_text("Bertrand: Parry with 3♥, counter with 5♦")
    expect(page.locator(".review section").first).to_contain_text("Anne's attack (9♥) got past Bertrand (3♥)")
    audit(page)
    page.get_by_role("link", name="See the turning point").click()
    expect(page.locator(".caption")).to_contain_text("3♥")


def test_a_review_says_that_it_is_working(url, device, match):
    match.play("p1 attacks 9H 4S", "p2 yields")
    page = device(link(match, "p1"))
    page.get_by_role("link", name="Review").wait_for()
    page.evaluate(SLOW_LINE)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("status").filter(has_text="Going over the duel")).to_be_visible()
    page.evaluate("letGo()")
    expect(page.get_by_role("heading", level=2)).to_have_text(
        ["The chance of winning", "The costliest decisions"]
    )
