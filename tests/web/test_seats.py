from playwright.sync_api import expect

from tests.server.harness import Match
from tests.web.helpers import link, open_panel, press


def test_a_seat_is_carried_to_another_device_by_a_link_copied_on_plain_http(device, public):
    page = device(public)
    assert not page.evaluate("isSecureContext")
    page.get_by_role("button", name="Fight the computer").first.click()
    open_panel(page, "Seats")
    page.get_by_text("Carry this seat").click()
    press(page, "Copy: Carry this seat to another device")
    press(page, "Story")
    page.get_by_label("Your words").press("ControlOrMeta+V")
    phone = device(page.get_by_label("Your words").input_value(), phone=True)
    expect(phone.locator(".hand button")).to_have_count(5)
    assert phone.locator(".hand").aria_snapshot() == page.locator(".hand").aria_snapshot()
    assert phone.url == page.url  # the key has left the address bar


def test_no_link_is_shown_while_guests_could_not_follow_it(device, url):
    page = device(link(Match(url, seated=False), "gm"))
    expect(page.get_by_text("Open to my network")).to_be_visible()
    expect(page.locator(".link")).to_have_count(0)
