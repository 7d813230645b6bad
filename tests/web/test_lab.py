import re

import pytest
from playwright.sync_api import expect

import passado
from tests.server.harness import Match
from tests.web.helpers import audit, press

pytestmark = pytest.mark.usefixtures("kernel")


@pytest.fixture(scope="module")
def kernel():
    """Compiled here, because the table's worker has the lowest priority and other tests are running."""
    passado.odds("feint", duels=1)


def test_the_form_shows_the_odds_as_it_is_filled_in(url, device):
    page = device(f"{url}#/new/feint", phone=True)
    odds, seat = page.get_by_role("region", name="The odds"), page.get_by_role("region", name="Seat 1")
    expect(odds).to_contain_text(re.compile(r"Anne (4[5-9]|5[0-5])%"))
    seat.get_by_label("Skill").fill("99")
    expect(odds).to_contain_text("too high")
    seat.get_by_label("Name", exact=True).fill("<b>Anne</b>")
    seat.get_by_label("Skill").fill("10")
    expect(odds).to_contain_text("<b>Anne</b> 100%")
    audit(page)

    press(page, "Explore in the lab")
    page.get_by_label("Values", exact=True).fill("-10,0,10")
    press(page, "Run the sweep")
    expect(page.locator(".curve .team-0 circle")).to_have_count(3)
    expect(page.get_by_role("columnheader", name="<b>Anne</b>", exact=True)).to_be_visible()
    expect(page.locator("tbody tr").first).to_contain_text(re.compile(r"^-100\.\d%"))
    audit(page)


def test_the_lab_draws_a_heat_map_while_a_duel_goes_on(url, device):
    page = device(f"{url}#/lab", color_scheme="dark")
    page.get_by_label("Values", exact=True).fill("1..x")
    press(page, "Run the sweep")
    expect(page.get_by_role("alert")).to_contain_text("is not a whole number")
    page.get_by_label("Values", exact=True).fill("-10,10")
    page.get_by_label("Also vary").select_option("options.ace")
    press(page, "Run the sweep")
    Match(url).play("p1 attacks 9H 4S", "p2 parries 10C 5D")
    expect(page.locator(".heat")).to_have_text(["0%"] * 3 + ["100%"] * 3)
    expect(page.get_by_role("alert")).to_be_empty()
    audit(page)
