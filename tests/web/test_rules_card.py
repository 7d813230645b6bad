import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.web.forms import fault_beside, field, put
from tests.web.helpers import SLOW_LINE, audit, press


def test_the_rules_card_shows_only_what_this_table_plays(device, url):
    page = device(f"{url}#/new/gunfight", phone=True)
    press(page, "Rules card")
    card = page.get_by_role("article")
    expect(card).to_contain_text("A tie hits")
    expect(card).not_to_contain_text("Stop hit")
    expect(card).to_contain_text("the better of marksmanship and gunslinger")
    press(page, "Make it for anyone")
    put(page, "options.initiative", "cut")
    put(page, "options.fight", "fencing")
    expect(card).to_contain_text("Hand size starts at 4; 5 from good fencing; 6 from exceptional fencing.")
    expect(card).to_contain_text("Stop hit")
    audit(page)


def test_the_card_prints_what_was_typed_just_before_and_keeps_its_choices(device, url):
    page = device(
        f"{url}#/card",
        script="print = () => { window.printed = document.querySelector('article').innerText }",
    )
    put(page, "options.to_hits", "99")
    press(page, "Print")
    fault_beside(page, "options.to_hits", "too high")
    assert page.evaluate("window.printed") is None
    page.evaluate(SLOW_LINE)
    put(page, "options.to_hits", "3")
    page.get_by_role("button", name="Print").press("Enter")
    page.evaluate("letGo()")
    assert "takes 3 hits" in page.wait_for_function("() => window.printed").json_value()
    put(page, "options.margin", "7")
    page.get_by_label("Game").select_option("feint")
    page.get_by_role("link", name="Passado").first.click()
    expect(page.locator(".home")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Game")).to_have_value("feint")
    page.reload()
    expect(page.get_by_role("article")).to_contain_text(re.compile("The feint duel.*takes 3 hits"))
    page.get_by_label("Game").select_option("falkenstein")
    expect(field(page, "options.margin")).to_have_value("7")


LONG = "Maximilian von " * 5
BONUSES = {
    "skill": -10,
    "suit_bonus": dict.fromkeys("cdhs", -10),
    "rank_bonus": dict.fromkeys("23456789TJQKA", -15),
}
EVERYTHING = {"initiative": "hand", "damage": "wounds", "strict_stop_hit": True, "free_grapple": True}


@pytest.mark.parametrize(
    ("rules", "options", "fighter"),
    [
        ("feint", {"suit_order": [*"cdhs"]}, BONUSES),
        ("falkenstein", EVERYTHING, {"count": 2, "weapon": {"wounds": [1, 2, 3]}}),
    ],
    ids=["feint", "falkenstein"],
)
def test_the_plainest_and_the_fullest_card_each_fit_one_page(device, url, rules, options, fighter):
    fighters = [{"name": f"{LONG}{n}"} | fighter for n in range(6)]
    fullest = {"title": LONG, "options": options | {"first": 1, "to_hits": 3}, "fighters": fighters}
    for setup in ({"options": {}}, fullest):
        page = device(f"{url}#/card/{quote(json.dumps(setup | {'rules': rules}), safe='')}")
        expect(page.locator(".mat li")).to_have_count(3)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
