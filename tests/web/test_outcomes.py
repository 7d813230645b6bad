"""A designer's own outcomes, from the form to a file, and from a link to the table."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.forms import fault_beside, put, saved
from tests.web.helpers import audit, from_menu, press

LINK = (Path(__file__).parents[1] / "samples" / "setup-link-1-outcomes.txt").read_text().strip()


def test_a_ready_outcome_is_changed_and_reaches_the_file(device, url):
    page = device(f"{url}#/new/feint", phone=True)
    put(page, "options.feint_loses.attacker", "0")
    put(page, "options.feint_wins.defender", "0")
    put(page, "options.telegraph_wins.defender", "0")
    press(page, "Save file")
    fault_beside(page, "options.telegraph_wins.defender", "None of the six outcomes")
    press(page, "A deadly lunge")
    expect(page.get_by_role("button", name="A deadly lunge", pressed=True)).to_be_visible()
    page.get_by_role("group", name="Telegraph wins").get_by_label("Edge").select_option("-1")
    said = "The defender takes 2 hits, roles stay, and the attacker has \N{MINUS SIGN}1 on the next clash."
    expect(page.get_by_text(said, exact=True)).to_be_visible()
    audit(page)
    assert saved(page)["options"] == {"setting": "deck", "telegraph_wins": {"defender": 2, "edge": -1}}


@pytest.mark.journey
def test_a_link_and_a_blog_frame_say_the_outcomes_and_the_duel_is_played_by_them(device, url):
    said = "Feint wins: the defender takes 2 hits, roles stay, and the attacker has +1 on the next clash"
    page = device(url + LINK, phone=True)
    expect(page.get_by_text(said)).to_be_visible()
    page.goto(url + LINK.replace("setup", "embed", 1))
    expect(page.get_by_role("button", name="Fight the computer")).to_be_visible()
    expect(page.get_by_text(said)).to_be_visible()
    press(page, "Fight the computer")
    expect(page.locator(".hand button")).to_have_count(5)
    from_menu(page, "Yield")
    expect(page.get_by_text("The duel cost Anne 0 of 30 hit points.", exact=True)).to_be_visible()
