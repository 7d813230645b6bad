"""The page, in real Chromium. Each device is a browser context of its own."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import Page, expect

from passado.engine.bots import bot
from passado.engine.duel import Duel
from passado.formats import duel_files
from passado.server import live
from tests.server.harness import FEINT, FENCING, Match, duel_file, eventually, running

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """A table on plain HTTP, under a name and a path prefix."""
    with running(tmp_path_factory.mktemp("public")) as server:
        server.reach.public_url = f"http://table.test:{server.reach.port}/club/"
        yield server.reach.public_url


@pytest.fixture(autouse=True)
def brisk_bots(monkeypatch):
    monkeypatch.setattr(live, "BOT_PAUSE_SECONDS", 0)


def link(match: Match, who: str) -> str:
    return f"{match.url}#/key/{match.id}/{match.keys[who]}"


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def lay(page: Page, cards: str, choice: str) -> None:
    for card in cards.split():
        page.locator(f"#card-{card}").click()
    page.locator(".choices button", has_text=choice).click()


def make_any_move(page: Page) -> None:
    """Pick the highest cards until something is offered, and take it, but never run away."""
    free = page.locator(".hand :enabled[aria-pressed=false]")
    offered = page.locator(".choices button").filter(has_not_text="Leave the fight")
    while free.count():
        free.last.click()
        if offered.count():
            break
    choice = offered.first.element_handle()
    choice.click()
    choice.wait_for_element_state("hidden")


def fight_it_out(*players: Page) -> None:
    def due():
        return [page for page in players if page.locator(".final, .playing:not(.idle)").count()]

    while not (page := eventually(due)[0]).locator(".final").count():
        make_any_move(page)


def audit(page: Page) -> None:
    """Clean under axe-core, no wider than the screen, and with no target under 44 px."""
    page.evaluate(f"window.axe || (() => {{ {AXE.read_text(encoding='utf-8')} }})()")
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    small = """controls => controls.filter(control => {
        const box = (control.closest("label.check") ?? control).getBoundingClientRect();
        return control.checkVisibility() && Math.min(box.width, box.height) < 43.5;
    }).map(control => control.outerHTML)"""
    assert page.locator("a, button, input, select, summary").evaluate_all(small) == []


@pytest.mark.parametrize("game", ["feint", "falkenstein"])
def test_a_whole_duel_between_a_laptop_and_a_phone_with_a_spectator(device, public, game):
    host = device(f"{public}#/new/{game}")
    host.get_by_label("Touches", exact=True).fill("2")
    press(host, "Start the duel")
    expect(host.get_by_alt_text("QR code: Invitation")).to_be_visible()
    spectator = device(host.get_by_role("textbox", name="Link for spectators").input_value())
    guest = device(host.get_by_role("textbox", name="Invitation for").input_value(), phone=True)
    press(guest, "Take the seat")
    expect(guest.locator(".hand button")).to_have_count(5)
    expect(spectator.locator(".plate")).to_have_count(2)
    expect(spectator.locator(".hand")).to_have_count(0)

    fight_it_out(host, guest)
    with guest.expect_download() as download:
        press(guest, "Download")
    ending = Duel(*duel_files.parse(download.value.path().read_bytes(), "download")).view()
    assert max(ending.hits) == 2
    for page in (host, guest, spectator):
        expect(page.locator(".prompt")).to_have_text(ending.prompt)

    spectator.get_by_text("Step through").click()
    spectator.get_by_label("Step").fill("4")
    expect(spectator.locator(".open-hand .card")).not_to_have_count(0)
    press(guest, "Rematch")
    press(host, "Join the rematch")
    for page in (host, guest):
        expect(page.locator(".hand button")).to_have_count(5)
    assert host.url == guest.url


def test_one_click_fights_the_computer_and_the_home_page_lists_it(device, url):
    page = device(url)
    page.get_by_text("Fight the computer").last.click()
    for _ in range(2):
        expect(page).to_have_title(re.compile("Your move"))
        make_any_move(page)
    press(page, "Yield")
    expect(page.locator(".prompt")).to_contain_text("Victory")
    page.get_by_role("link", name="Passado").click()
    expect(page.locator(".duels a")).to_contain_text("Finished")


@pytest.mark.parametrize("example", ["melee", "villain", "gunfight", "mob", "brawl"])
def test_the_examples_can_be_played(device, url, example):
    page = device(f"{url}#/new/{example}", phone=True)
    page.get_by_label("Touches", exact=True).fill("1")
    for number, seat in enumerate(page.get_by_label("Played by").all()):
        seat.select_option("bold" if number else "here")
    press(page, "Start the duel")
    expect(page.locator(".felt .plate").first).to_be_visible()
    fight_it_out(page)
    expect(page.locator(".story [data-kind=clash]")).not_to_have_count(0)


def test_every_legal_move_can_be_picked(device, url):
    """Positions from random duels of every example go through the page's own picking."""
    snapshots = []
    for name in duel_files.example_names():
        setup, _ = duel_files.read(name)
        for seed in range(3):
            duel, player = Duel(setup, rng=Random(seed)), bot("random", seed=seed)
            while not duel.over and len(duel.moves) < 120:
                view = duel.view(duel.next)
                snapshots.append(
                    {"rules": setup.rules, "hand": view.hand, "choices": [*map(vars, view.choices)]}
                )
                duel.play(player.choose(view))
    unreachable = """async text => {
        const { choicesFor } = await import("./page/table/picking.js");
        return JSON.parse(text).flatMap(snapshot => snapshot.choices.filter(({ move, cards }) => {
            const picked = cards.filter(card => snapshot.hand.includes(card));
            return !choicesFor(snapshot, picked).some(offered => offered.move === move);
        }));
    }"""
    acts = {choice["act"] for snapshot in snapshots for choice in snapshot["choices"]}
    assert acts >= {"feint", "stop-hit", "knock-down", "grapple", "resist", "shoot", "pass"}
    assert device(url).evaluate(unreachable, json.dumps(snapshots)) == []


def test_a_pile_a_joker_and_a_grapple_behind_a_curtain(device, url):
    page = device(f"{url}#/new", phone=True)
    file = duel_file("falkenstein", FENCING).encode()
    page.locator("[type=file]").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": file})
    expect(page.locator(".note")).to_contain_text("2 moves")
    page.get_by_label("Played by").last.select_option("here")
    press(page, "Start the duel")

    def take_the_device(name):
        expect(page.locator(".prompt")).to_have_text(f"Pass the device to {name}.")
        expect(page.locator(".hand, .own-down")).to_have_count(0)
        expect(page.locator(".story")).not_to_contain_text(re.compile(r"draws \w+[♣♦♥♠]"))
        press(page, f"Show the cards of {name}")

    take_the_device("Anne")
    page.locator("#card-X1").click()
    expect(page.locator(".choices button", has_text="upper").locator(".total")).to_contain_text("21")
    lay(page, "", "upper")
    take_the_device("Bertrand")
    lay(page, "8C 9C", "Defend with 8♣ 9♣")  # not the lowest two, which are all that the server lists
    take_the_device("Anne")
    lay(page, "", "Grapple")
    lay(page, "4H", "Grapple")
    take_the_device("Bertrand")
    lay(page, "3C", "Resist")
    expect(page.locator(".clash .total")).to_have_text(["5", "7"])


def test_the_keyboard_alone_plays_and_a_screen_reader_hears(device, match):
    page = device(link(match, "p1"))
    expect(page.locator("#announcer")).to_contain_text("Attack with two cards")
    for wanted in ("7 of clubs", "9 of hearts", "Attack"):
        control = page.locator(".felt").get_by_role("button", name=wanted)
        for _ in range(20):
            if not control.evaluate("control => control === document.activeElement"):
                page.keyboard.press("Tab")
        expect(control).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Waiting for Bertrand")
    expect(page.locator(".prompt")).to_be_focused()
    assert match.view()["table"][0]["face_up"] == ["7C"]


def test_the_game_master_rules_and_everyone_hears(device, url):
    match = Match(url, duel_file("falkenstein", FENCING))
    master, player = device(link(match, "gm")), device(link(match, "p2"))
    story = player.locator(".story")
    press(master, "Rulings")
    press(master, "+2 for Anne")
    expect(story).to_contain_text("grants Anne +2")
    expect(master.locator(".hand")).to_have_count(0)
    for heard, kind in enumerate(["grants", "injures", "favours", "disarms", "floors", "sets"], 2):
        expect(master.locator("[data-kind=ruling]")).to_have_count(heard - 1)
        master.get_by_role("combobox", name="Ruling").select_option(kind)
        press(master, "Rule")
        expect(story.locator("[data-kind=ruling]")).to_have_count(heard)
    expect(master.locator(".waiting li")).to_have_count(5)
    press(master, "Undo the last move")
    expect(player.locator(".waiting li")).to_have_count(4)
    press(master, "Seats")
    master.get_by_label("Hand Bertrand to the computer").select_option("bold")
    expect(player.get_by_text("does not open this duel")).to_be_visible()


def test_pages_come_back_after_a_kill_even_to_a_duel_that_ended(device, process):
    match = Match(process.url, duel_file("falkenstein", FENCING))
    match.play("p1 attacks upper 10D")
    anne, bertrand = device(link(match, "p1")), device(link(match, "p2"))
    lay(bertrand, "3C", "Stop hit")
    expect(anne.locator(".prompt")).to_contain_text("stop-hits")
    process.kill()
    expect(bertrand.get_by_text("The connection is lost")).to_be_visible()
    bertrand.context.set_offline(True)
    process.start()
    expect(anne.locator(".line-down")).to_be_empty()
    lay(anne, "4H", "Defend")
    expect(anne.locator(".clash .total")).to_have_text(["9", "7"])
    match.play("gm ends p1")
    bertrand.context.set_offline(False)
    expect(bertrand.locator(".prompt")).to_contain_text("victory to Anne")


def test_names_and_words_stay_text(device, url):
    name, words = '<img src=x onerror="alert(1)"> 🗡', "</li><script>alert('@everyone')</script>"
    page = device(link(Match(url, duel_file(names=(name, "B" * 80))), "p1"), phone=True)
    page.get_by_label("Your words").fill(words)
    press(page, "Say")
    expect(page.locator("[data-kind=says]")).to_have_text(f"{name}: “{words}”")
    expect(page.locator("main img, main script")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_seat_is_carried_to_another_device_by_a_link_copied_on_plain_http(device, public):
    page = device(public)
    assert not page.evaluate("isSecureContext")
    page.get_by_text("Fight the computer").first.click()
    press(page, "Seats")
    page.get_by_text("Carry this seat").click()
    press(page, "Copy: Carry this seat to another device")
    press(page, "Story")
    page.get_by_label("Your words").press("ControlOrMeta+V")
    phone = device(page.get_by_label("Your words").input_value(), phone=True)
    expect(phone.locator(".hand button")).to_have_count(5)
    assert phone.locator(".hand").aria_snapshot() == page.locator(".hand").aria_snapshot()
    assert phone.url == page.url  # the key has left the address bar


def test_the_story_is_copied_as_markdown(device, match):
    match.play("p2 yields")
    page = device(link(match, "watch"), permissions=["clipboard-read", "clipboard-write"])
    press(page, "Copy the story")
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith("**Victory to Anne!**")


@pytest.mark.parametrize("muted", [False, True])
def test_a_sound_says_that_it_is_your_move_unless_muted(device, match, muted):
    page = device(link(match, "p2"))
    page.evaluate("tone => { tone = OscillatorNode.prototype; tone.start = tone.stop = () => rang = true }")
    press(page, "Sound on" if muted else "Story")
    match.play("p1 attacks 9H 4S")
    expect(page).to_have_title(re.compile("Your move"))
    assert page.evaluate("'rang' in window") != muted


def test_no_link_is_shown_while_guests_could_not_follow_it(device, url):
    page = device(link(Match(url, seated=False), "gm"))
    expect(page.get_by_text("Open to my network")).to_be_visible()
    expect(page.locator(".link")).to_have_count(0)


def test_the_form_says_what_is_wrong_and_sends_the_rare_fields(device, url):
    page = device(f"{url}#/new/feint")
    page.get_by_text("More").first.click()
    page.get_by_label("Hearts", exact=True).first.fill("99")
    press(page, "Start the duel")
    expect(page.get_by_role("alert")).to_contain_text("too high")
    page.get_by_label("Hearts", exact=True).first.fill("2")
    page.get_by_label("Face cards").select_option("10")
    with page.expect_response("**/ui/duels") as created:
        press(page, "Start the duel")
    setup = created.value.request.post_data_json["setup"]
    assert created.value.status == 201
    assert (setup["options"], setup["fighters"][0]["suit_bonus"]) == ({"faces": 10}, {"hearts": 2})


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "turn")])
def test_cards_turn_over_unless_motion_is_reduced(device, url, motion, animation):
    match = Match(url, duel_file(moves=[*FEINT, "p1 attacks 9H 4S", "p2 parries 10C 5D", "p1 presses"]))
    page = device(link(match, "watch"), reduced_motion=motion)
    expect(page.locator(".turning").first).to_have_css("animation-name", animation)


@pytest.mark.parametrize(("phone", "scheme"), [(True, "dark"), (False, "light")])
def test_every_screen_is_accessible(device, public, phone, scheme):
    page = device(public, phone=phone, color_scheme=scheme)

    def audit_once(selector):
        expect(page.locator(selector).first).to_be_visible()
        audit(page)

    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(re.findall(r"\d+", paper)[0]) < 128) == (scheme == "dark")
    page.goto(f"{public}#/new/falkenstein")
    page.get_by_label("Who starts").fill("1")
    page.get_by_text("More").first.click()
    audit_once(".fighters")
    press(page, "Start the duel")
    audit_once(".code img")
    invitation = page.get_by_role("textbox", name="Invitation for").input_value()
    make_any_move(page)
    press(page, "Rulings")
    audit_once(".ruling")
    page.goto(invitation)
    audit_once(".sheet")
    press(page, "Take the seat")
    audit_once(".curtain")
    page.locator(".curtain button").click()
    press(page, "Yield")
    audit_once(".final")
    page.get_by_text("Step through").click()
    audit_once(".stepper")
    page.goto(f"{public}#/")
    audit_once(".duels")
