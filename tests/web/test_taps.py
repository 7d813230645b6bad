"""One intention is one action."""

from playwright.sync_api import expect

from tests.server.harness import FEINT, Match, duel_file
from tests.web.helpers import link, open_panel, seated, tap_twice


def test_a_double_tap_on_a_stunt_or_on_undo_counts_once(device, match):
    page = device(link(match, "gm"), phone=True)
    open_panel(page, "Rulings")
    for name in ("+1 for Anne", "+2 for Anne"):
        tap_twice(page.get_by_role("button", name=name))
    expect(page.locator(".story [data-kind=ruling]")).to_have_count(2)
    page.get_by_role("combobox", name="Ruling").select_option("injures")
    tap_twice(page.get_by_role("button", name="Rule", exact=True))
    expect(page.locator(".story [data-kind=ruling]")).to_have_count(3)
    tap_twice(page.get_by_role("button", name="Undo the last move"))
    expect(page.locator(".story [data-kind=notice]")).to_have_count(1)
    page.get_by_label("What happens").fill("Enough.")  # It is answered after whatever a second tap has sent.
    page.keyboard.press("Enter")
    expect(page.locator(".story")).to_contain_text("Enough.")
    expect(page.locator(".story [data-kind=notice]")).to_have_count(1)
    expect(page.locator(".story [data-kind=ruling]")).to_contain_text(["Anne +1", "Anne +2"])
    expect(page.locator(".story [data-kind=ruling]")).to_have_count(2)


def lift(page):
    page.locator(".curtain button").tap()
    page.locator(".hand").wait_for()


def test_a_double_tap_neither_lifts_the_curtain_nor_plays_what_is_behind_it(device, url):
    match = Match(url, duel_file(moves=[*FEINT, "p1 attacks 9H 4S"]))
    page = seated(device, match, "p1", "p2")
    lift(page)
    for card in ("10C", "5D"):
        page.locator(f"#card-{card}").tap()
    tap_twice(page.locator(".choice"))
    expect(page.locator(".prompt")).to_have_text("Pass the device to Anne.")
    tap_twice(page.locator(".curtain button"))
    expect(page.locator(".prompt")).to_contain_text("Press your telegraph")
    assert match.view()["clashes"] == []


def test_a_double_tap_on_the_curtain_or_on_a_jokers_defence_makes_no_further_move(device, url):
    hands = ["p1 draws 10D 5H 7H 4H 3D", "p2 draws JS X1 6S 8C 9C"]
    match = Match(url, duel_file("falkenstein", [*hands, "p1 attacks upper 10D"]))
    page = seated(device, match, "p1", "p2")
    tap_twice(page.locator(".curtain button"))
    expect(page.locator(".hand [aria-pressed=false]")).to_have_count(5)
    page.locator("#card-X1").tap()
    tap_twice(page.locator(".choice"))
    expect(page.locator(".prompt")).to_contain_text("Your joker lets you choose")
    assert "p2 chooses reposition" in match.view("p2")["legal"]


def test_a_double_tap_that_closes_a_sheet_reaches_nothing_beneath_it(device, match):
    page = device(link(match, "gm"), phone=True, viewport={"width": 390, "height": 780})
    page.get_by_role("button", name="Menu").tap()
    page.evaluate("hits = []; addEventListener('click', ({ target }) => hits.push(target.className), true)")
    tap_twice(page.locator(".menu").get_by_role("button", name="Rulings"))
    assert page.evaluate("hits.at(-1)") == "tap-cover"


def test_a_key_that_is_held_or_pressed_twice_counts_once(device, match):
    page = device(link(match, "gm"))
    open_panel(page, "Rulings")
    rulings = page.locator(".story [data-kind=ruling]")
    # However slow the machine, the page takes these keys to come at one moment.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })")
    controls = [page.get_by_role("button", name=name) for name in ("+1 for Anne", "+2 for Anne")]
    for count, control in enumerate([*controls, page.get_by_label("Amount")], 1):
        control.focus()
        page.keyboard.down("Enter")
        expect(rulings).to_have_count(count)
        page.keyboard.down("Enter")  # which repeats it
        page.keyboard.up("Enter")
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Undo the last move").press("Space")
    expect(rulings).to_have_count(2)
    page.keyboard.press("Space")
    page.get_by_label("What happens").fill("Enough.")  # It is answered after whatever else has been sent.
    page.keyboard.press("Enter")
    expect(page.locator(".story")).to_contain_text("Enough.")
    expect(rulings).to_contain_text(["Anne +1", "Anne +2"])
    expect(rulings).to_have_count(2)


def test_a_second_enter_after_a_move_does_not_lift_the_curtain(device, url):
    match = Match(url, duel_file(moves=[*FEINT, "p1 attacks 9H 4S"]))
    page = seated(device, match, "p1", "p2")
    page.locator(".curtain button").press("Enter")
    for control in ("#card-10C", "#card-5D", ".choice"):
        page.locator(control).press("Enter")
    expect(page.locator(".prompt")).to_have_text("Pass the device to Anne.")
    expect(page.locator(".prompt")).to_be_focused()
