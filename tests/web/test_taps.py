"""One intention is one action."""

from playwright.sync_api import expect

from tests.web.helpers import link, open_panel, tap_twice


def test_a_double_tap_on_a_stunt_or_on_undo_counts_once(device, match):
    page = device(link(match, "gm"), phone=True)
    open_panel(page, "Rulings")
    for name in ("+1 for Anne", "+2 for Anne"):
        tap_twice(page.get_by_role("button", name=name))
    expect(page.locator(".story [data-kind=ruling]")).to_have_count(2)
    tap_twice(page.get_by_role("button", name="Undo the last move"))
    expect(page.locator(".story [data-kind=notice]")).to_have_count(1)
    assert sum("grants Anne +1" in text for text in match.story()) == 1
