"""Seats that hold real cards, on a small phone."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from passado import load
from tests.server.harness import Match, eventually
from tests.web.helpers import audit, in_view, make_any_move, press, seated

SMALL = {"phone": True, "viewport": {"width": 360, "height": 640}}


def real(name, fields=""):
    return f'[[fighters]]\nname = "{name}"\ncards = "real"\n{fields}\n'


WORKED = 'rules = "falkenstein"\n[options]\nfirst = 1\n' + "".join(
    real(name, f'fencing = "{rank}"') for name, rank in (("Sir George", "great"), ("Han Ping", "good"))
)


def taps(page, *steps):
    """Each step is whose prompt it is, and then the buttons to tap. Returns how many those were."""
    for who, *buttons in steps:
        expect(page.locator(".prompt")).to_contain_text(who and f"For \u2068{who}")
        for name in buttons:
            button = page.locator(".controls").get_by_role("button", name=name).first
            button.wait_for()
            in_view(page)
            button.tap()
    return sum(len(step) - 1 for step in steps)


def test_the_posts_worked_examples_are_scored_on_one_phone(device, url):
    match = Match(url, WORKED)
    page = seated(device, match, "p1", "p2")
    expect(page.locator(".controls")).to_contain_text("Keep your Fortune hand, and draw up to 5")
    audit(page)
    ordinary = taps(
        page,
        ("Sir George", "Attack upper"),
        ("Han Ping", "Defend with 1 card"),
        ("Sir George", "10 of diamonds"),
        ("Han Ping", "spades", "jack of spades"),
    )
    assert ordinary <= 5
    taps(
        page, ("Han Ping", "Attack lower"), ("Sir George", "More cards", "Defend"), ("Han Ping", "4 of clubs")
    )
    taps(
        page,
        ("Sir George", "Attack middle"),
        ("Han Ping", "Defend with 1 card"),
        ("Sir George", "4 of hearts"),
    )
    taps(page, ("Han Ping", "spades", "6 of spades"))
    taps(page, ("Han Ping", "Attack lower"), ("Sir George", "Defend with 1 card"), ("Han Ping", "8 of clubs"))
    taps(page, ("Sir George", "6 of clubs"))
    taps(page, ("Han Ping", "Attack upper"), ("Sir George", "Stop hit", "3 of diamonds"))
    taps(page, ("Han Ping", "More cards", "More cards", "Defend"))
    expect(page.locator(".curtain")).to_have_count(0)
    expect(page.locator(".story [data-kind=clash]")).to_have_count(5)
    assert match.view()["clashes"] == load("worked-examples").view().summary()["clashes"][:5]


@pytest.mark.journey
def test_the_home_page_keeps_score_in_one_tap_and_a_slip_is_taken_back_in_one(device, url):
    page = device(url, **SMALL)
    press(page, "Keep score: The feint duel")
    expect(page.get_by_role("group", name="Your cut")).to_be_visible()
    audit(page)
    taps(page, ("Anne", "hearts", "2 of hearts"))
    press(page, "Take back")
    taps(page, ("Anne", "K", "hearts"))
    expect(page.locator(".prompt")).to_contain_text("For \u2068Bertrand")
    press(page, "hearts")
    expect(page.get_by_role("button", name="king of hearts")).to_be_disabled()
    press(page, "3 of hearts")
    feinted = taps(
        page,
        ("Anne", "clubs", "9 of clubs"),
        ("Bertrand", "Parry"),
        ("Anne", "Feint"),
        ("Anne", "spades", "queen of spades"),
        ("Bertrand", "diamonds", "4 of diamonds"),
    )
    assert feinted <= 8
    expect(page.get_by_role("group", name="The last clash")).to_contain_text("12")
    expect(page.locator(".controls")).to_contain_text("Discard one at random")


def test_the_rules_card_of_a_public_table_leads_to_keeping_score_under_its_rules(device, public):
    setup = {"rules": "falkenstein", "options": {"strict_spades": True}}
    page = device(public, **SMALL)
    with page.expect_request(lambda request: "/score/" in (request.post_data or "")) as coded:
        page.goto(f"{public}#/card/{quote(json.dumps(setup), safe='')}")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.goto(coded.value.post_data_json["text"])
    expect(page.get_by_role("main")).to_contain_text("Strict spades: yes")
    press(page, "Keep score")
    expect(page.locator(".controls")).to_contain_text("Fortune hand")


def any_real_move(page):
    buttons = page.locator(".ranks :enabled, .choices .choice:not(.lesser), .naming .hand button")
    button = buttons.first.element_handle()
    button.tap()
    button.wait_for_element_state("hidden")


def test_a_real_hand_a_dealt_guest_and_the_computers_mob_fight_across_a_restart(device, process):
    others = (
        '[[fighters]]\nname = "Irma"\nteam = "a"\n[[fighters]]\nname = "Thugs"\ncount = 3\nbot = "bold"\n'
    )
    heroes = real("George", 'team = "a"\nfencing = "extraordinary"')
    match = Match(process.url, f'rules = "falkenstein"\n[options]\nfirst = 1\n{heroes}{others}')
    george, irma = seated(device, match, "p1"), seated(device, match, "p2")
    expect(irma.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(4)
    expect(george.get_by_role("group", name="Your hand")).to_have_count(0)

    def fight_until(clashes):
        def due():
            return [it for it in (george, irma) if it.locator(".final, .playing:not(.idle)").count()]

        while len((view := match.view())["clashes"]) < clashes and not view["over"]:
            page = eventually(due)[0]
            if not page.locator(".final").count():
                (any_real_move if page is george else make_any_move)(page)

    taps(george, ("", "upper with 1 card"))
    expect(george.get_by_role("group", name="Your upper attack")).to_be_visible()
    before = match.view("p2")
    assert before["table"][0]["face_up"] == [] and match.view("p1")["hand"] == ["?"] * 5
    process.kill()
    expect(george.locator(".connection")).not_to_be_empty()
    process.start()
    for page in (george, irma):
        expect(page.locator(".connection")).to_be_empty()
    assert match.view("p2")["table"] == before["table"]
    fight_until(3)
    assert len(match.view()["clashes"]) >= 3 or match.view()["over"]
