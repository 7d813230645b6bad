"""At 360 by 640 the fighters, the last beat, the prompt, the hand and the button are all in view."""

import pytest
from playwright.sync_api import expect

from tests.chance import seed_deals
from tests.server.harness import FEINT, FENCING, Match, duel_file
from tests.web.helpers import (
    AUTOPLAY,
    audit,
    close_sheet,
    from_menu,
    in_view,
    lay,
    press,
    seated,
)

SIX = (
    "Hélène de Vaux",
    "Captain Ilse von Hartzfeld",
    "Bertrand",
    "The Cardinal's guards",
    "Black Meg",
    "Sir Percival Grey",
)
MOB = 'count = 12\ngun = { name = "Pistol", shots = 2 }\n'
FIGHTS = {
    "a melee of six": duel_file("feint", [], names=SIX, options="to_hits = 2"),
    "a mob of twelve": duel_file("falkenstein", [], names=SIX[1:4:2], options="to_hits = 4"),
    "a mob among six": duel_file("falkenstein", [], names=SIX, options="to_hits = 1\nfree_grapple = true"),
}


@pytest.mark.parametrize("fight", FIGHTS)
def test_all_is_in_view_at_every_move(device, url, monkeypatch, fight):
    seed_deals(monkeypatch, 2)
    file = FIGHTS[fight].replace('guards"\n', f'guards"\n{MOB if "mob" in fight else ""}')
    match = Match(url, file)
    page = seated(device, match, "gm", *match.invites)
    expect(page.locator(".nameplate .name")).to_have_text([name for name in SIX if name in file])
    played = page.evaluate(AUTOPLAY)
    assert played["faults"] == []
    assert played["moves"] > 10
    assert match.view()["over"]


def test_the_fullest_screen_keeps_the_hand_in_view(device, url):
    """Five players are away, two have conditions, and a mob answers with a joker's choices and a pile of nine."""
    hands = [f"p{seat} draws 2C 3C 4C 5C 6C" for seat in range(2, 7)]
    moves = [
        "p1 draws 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD X1 2S 3S",
        *hands,
        "gm grants p3 +2",
        "gm grants p5 -1",
    ]
    moves += ["p1 attacks p2 upper X1", "p2 defends 2C 3C 4C"]
    match = Match(url, duel_file("falkenstein", moves, names=SIX).replace('Vaux"\n', f'Vaux"\n{MOB}'))
    page = seated(device, match, "p1")
    expect(page.locator(".choice")).to_have_count(5)
    in_view(page)
    match.play("p1 chooses disarm", "p2 attacks p1 lower 6C")
    expect(page.locator(".prompt")).to_contain_text("Or risk a stop hit")
    page.keyboard.press("Escape")
    in_view(page)
    press(page, "Build a pile")
    for rank in range(2, 11):
        page.locator(f"#card-{rank}D").tap()
    expect(page.locator(".choice:not(.lesser) .total")).to_contain_text("15")
    in_view(page)


def test_another_card_changes_ones_mind_and_giving_up_never_shines(device, url):
    match = Match(url, duel_file("falkenstein", [*FENCING, "p1 attacks upper 10D"]))
    page = seated(device, match, "p2")
    bright, picked = page.locator(".choice:not(.lesser)"), page.locator(".hand [aria-pressed=true]")
    expect(page.locator(".lesser")).to_contain_text("Defend with no card")
    expect(bright).to_have_count(0)
    for card in ("8C", "9C"):  # off the line, while a spade is in hand
        page.locator(f"#card-{card}").tap()
        expect(picked).to_have_id(f"card-{card}")
        expect(page.locator(".lesser")).to_have_attribute("data-move", f"p2 defends {card}")
        expect(bright).to_have_count(0)
    page.locator("#card-JS").tap()
    expect(bright).to_have_attribute("data-move", "p2 defends JS")
    press(page, "Build a pile")
    expect(page.locator(".tip")).to_contain_text("every card counts just 1")
    in_view(page)
    audit(page)
    lay(page, "3C 8C 9C", "Defend")
    expect(page.locator(".clash .total")).to_have_text(["16", "9"])


def test_a_foe_is_chosen_by_a_tap_on_the_name_and_a_third_card_replaces_the_second(device, url):
    match = Match(
        url, duel_file(moves=[*FEINT, "p3 draws 2D 3D 4D 6D 7D"], names=("Anne", "Bertrand", "Clio"))
    )
    page = seated(device, match, "p1")
    for card in ("9H", "4S", "KD"):
        page.locator(f"#card-{card}").tap()
    expect(page.locator(".choice")).to_have_attribute("data-move", "p1 attacks p2 9H KD")
    page.locator(".nameplates").get_by_role("button", name="Clio").press("Enter")
    expect(page.locator("#plate-3")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#plate-3")).to_be_focused()
    audit(page)
    lay(page, "", "Attack Clio")
    expect(page.locator(".prompt")).to_contain_text("Waiting for Clio")


def test_a_solo_duel_keeps_the_game_masters_tabs_in_the_menu_and_its_own_rules_a_tap_away(device, url):
    match = Match(url, duel_file(bot="bold", options="first = 1\nto_hits = 3"))
    page = seated(device, match, "gm", "p1")
    press(page, "Rules")
    lines = [line for section in match.ask("p1", "rules").json()["rules"].values() for line in section]
    expect(page.locator(".table-rules li")).to_have_text(lines)
    audit(page)
    close_sheet(page)
    page.locator("#plate-2").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Each dot is a card")
    audit(page)
    close_sheet(page)
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator(".story")).to_be_visible()
    expect(page.locator(".tabs")).to_be_hidden()
    in_view(page)
    from_menu(page, "Rulings")
    expect(page.get_by_text("Reward a stunt")).to_be_visible()
    page.set_viewport_size({"width": 740, "height": 360})
    in_view(page)


def test_the_notice_of_an_undo_is_whole(device, url):
    match = Match(url, duel_file(names=SIX[:2]))
    page = seated(device, match, "p2")
    match.play("gm grants p2 +2 for swinging across the hall on the chandelier")
    match.undo()
    expect(page.locator(".caption")).to_contain_text("takes back")
    assert page.locator(".caption").evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    in_view(page)


def test_a_speech_leaves_the_heads_clear_and_runs_in_its_own_direction(device, match):
    page = seated(device, match, "p2")
    match.play("p2 yields", "p1 says " + "מי הבא בתור, רבותיי? " * 6 + "Paris!")
    words = page.locator(".speech").get_by_text("Paris!")
    expect(words).to_have_css("direction", "rtl")
    speech, arena = (page.locator(part).bounding_box() for part in (".speech", ".arena"))
    assert speech["y"] > arena["y"] + arena["height"] / 2
    page.set_viewport_size({"width": 1280, "height": 800})
    speech, arena = (page.locator(part).bounding_box() for part in (".speech", ".arena"))
    assert speech["y"] > arena["y"] + arena["height"] / 2
