"""Someone who reaches an open table with no link, or with one that a chat has changed."""

import pytest
from playwright.sync_api import expect

from tests.web.helpers import audit, link, press, seated
from tests.web.sharing import share


@pytest.mark.journey
def test_a_visitor_is_told_to_ask_for_a_link_and_all_that_is_offered_works(device, server, monkeypatch):
    public = share(server, monkeypatch)
    page = device(public, phone=True)
    expect(page.get_by_text("Ask them for a link")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    audit(page)
    offered = page.locator("a[href^='#/']").evaluate_all("links => links.map(link => link.hash)")
    assert offered == ["#/", "#/lesson/feint", "#/lesson/falkenstein", "#/card", "#/host"]
    for address, part in zip(offered[2:], (".hand", ".rules-card", "#back-up"), strict=True):
        page.goto(public + address)
        expect(page.locator(part)).to_be_visible()
    for screen in ("new", "new-scene", "lab", "roster", "ladder"):
        page.goto(f"{public}#/{screen}")
        expect(page.get_by_text("Ask them for a link")).to_be_visible()


def test_a_link_opens_with_punctuation_after_it_and_a_cut_one_says_so(device, match):
    page = device(link(match, "p1")[:-1])
    expect(page.get_by_role("main")).to_contain_text("This link is not whole")
    page.goto(link(match, "p1") + ").")
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(5)


def test_an_answer_is_said_where_a_screen_reader_hears_it_while_a_sheet_is_open(device, match):
    page = seated(device, match, "gm", "p1")
    press(page, "Menu")
    page.get_by_role("dialog").get_by_role("button", name="Rulings").click()
    press(page, "+1 for Anne")
    expect(page.get_by_role("dialog").get_by_role("status").filter(has_text="So ruled.")).to_have_count(1)
