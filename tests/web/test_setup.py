import pytest
from playwright.sync_api import expect

from tests.web.helpers import fight_it_out, press


@pytest.mark.parametrize("example", ["melee", "villain", "gunfight", "mob", "brawl"])
def test_the_examples_can_be_played(device, url, example):
    page = device(f"{url}#/new/{example}", phone=True)
    page.get_by_label("Touches", exact=True).fill("1")
    for number, seat in enumerate(page.get_by_label("Played by").all()):
        seat.select_option("bold" if number else "here")
    press(page, "Start the duel")
    expect(page.locator(".board .nameplate").first).to_be_visible()
    fight_it_out(page)
    expect(page.locator(".story [data-kind=clash]")).not_to_have_count(0)


def test_the_form_says_what_is_wrong_and_sends_the_rare_fields(device, url):
    page = device(f"{url}#/new/feint")
    page.get_by_text("Suit bonus").first.click()
    page.get_by_label("Hearts", exact=True).first.fill("99")
    press(page, "Start the duel")
    expect(page.get_by_role("alert")).to_contain_text("too high")
    page.get_by_label("Hearts", exact=True).first.fill("2")
    page.get_by_label("Face cards").select_option("10")
    with page.expect_response(lambda answer: "open-duel" in (answer.request.post_data or "")) as created:
        press(page, "Start the duel")
    setup = created.value.request.post_data_json["setup"]
    assert created.value.ok
    assert (setup["options"], setup["fighters"][0]["suit_bonus"]) == ({"faces": 10}, {"hearts": 2})
