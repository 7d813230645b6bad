"""The eighth rung, and the memory that a browser keeps for it."""

import json

from playwright.sync_api import expect

from tests.games.feint.test_rival import SAMPLE
from tests.web.helpers import audit, from_menu, in_view, press
from tests.web.test_learning import SMALL

STORED = {"passado.rival": SAMPLE, "passado.progress.feint": {"lesson": True, "beaten": 7, "met": 7, "at": 1}}


def test_the_rival_is_sent_its_memory_counts_each_duel_once_and_can_be_wiped(device, url):
    page = device(f"{url}#/ladder/feint", **SMALL)
    page.evaluate(
        "items => Object.entries(items).map(([k, v]) => localStorage[k] = JSON.stringify(v))", STORED
    )
    page.reload()
    notes = page.get_by_role("region", name="The rival's notes")
    expect(notes).to_contain_text("You 2, the rival 3")
    with page.expect_request(lambda request: '"open-duel"' in (request.post_data or "")) as opening:
        press(page, "Fight Signora Vesper")
    assert json.loads(opening.value.post_data)["memory"] == SAMPLE
    expect(page.locator(".hand button")).to_have_count(5)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    page.bring_to_front()
    from_menu(page, "Yield")
    for tab in other_tab, page:
        tab.bring_to_front()
        expect(tab.locator(".ending")).to_contain_text("You 2, the rival 4. You never feint")
    page.reload()
    expect(page.locator(".ending")).to_contain_text("You 2, the rival 4.")
    in_view(page)
    press(page, "3 notes")
    expect(notes.get_by_role("listitem")).to_have_count(3)
    audit(page)
    press(page, "Wipe its memory")
    expect(notes).to_have_text("The rival knows nothing of you yet.")
    assert page.evaluate("localStorage['passado.rival']") is None
