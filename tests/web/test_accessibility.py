import re

import pytest
from playwright.sync_api import expect

from tests.web.helpers import audit, close_sheet, from_menu, link, make_any_move, open_panel, press


@pytest.mark.journey
def test_the_keyboard_alone_plays_and_a_screen_reader_hears(device, match):
    page = device(link(match, "p1"))
    expect(page.locator("#announcer")).to_contain_text("Attack with two cards")
    for wanted in ("7 of clubs", "9 of hearts", "Attack"):
        control = page.locator(".board").get_by_role("button", name=wanted)
        for _ in range(20):
            if not control.evaluate("control => control === document.activeElement"):
                page.keyboard.press("Tab")
        expect(control).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Waiting for Bertrand")
    expect(page.locator(".prompt")).to_be_focused()
    assert match.view()["table"][0]["face_up"] == ["7C"]


@pytest.mark.parametrize(("phone", "scheme"), [(True, "dark"), (False, "light")])
def test_every_screen_is_accessible(device, public, phone, scheme):
    page = device(public, phone=phone, color_scheme=scheme)

    def audit_once(selector):
        expect(page.locator(selector).first).to_be_visible()
        audit(page)

    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(re.findall(r"\d+", paper)[0]) < 128) == (scheme == "dark")
    page.goto(f"{public}#/new/falkenstein")
    page.get_by_label("Who starts").fill("1")
    page.get_by_text("More").first.click()
    audit_once(".fighters")
    press(page, "Start the duel")
    open_panel(page, "Seats")
    audit_once(".code img")
    invitation = page.get_by_role("textbox", name="Invitation for").input_value()
    close_sheet(page)
    make_any_move(page)
    open_panel(page, "Rulings")
    audit_once(".ruling")
    page.goto(invitation)
    audit_once(".message")
    press(page, "Take the seat")
    audit_once(".curtain")
    page.locator(".curtain button").click()
    from_menu(page, "Yield")
    audit_once(".final")
    page.get_by_text("Step through").click()
    audit_once(".stepper")
    page.goto(f"{public}#/")
    audit_once(".duels")
