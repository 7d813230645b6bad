"""Duels between devices, from the invitation to the rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.harness import FENCING, Match, duel_file
from tests.web.helpers import (
    close_sheet,
    fight_it_out,
    from_menu,
    in_view,
    lay,
    link,
    open_panel,
    press,
    record_of,
)
from tests.web.sharing import as_host, share


@pytest.mark.parametrize(
    ("game", "where"),
    [pytest.param("feint", "server", marks=pytest.mark.journey), ("falkenstein", "site")],
)
def test_a_whole_duel_between_a_laptop_and_a_phone_with_a_spectator(
    device, request, server, monkeypatch, game, where
):
    if where == "site":
        host = device(f"{request.getfixturevalue('site').url}#/new/{game}")
    else:
        host = device(f"{share(server, monkeypatch)}#/new/{game}", **as_host(server))
    host.get_by_label("Touches", exact=True).fill("2")
    press(host, "Start the duel")
    if where == "site":  # The site contacts nobody until it is asked to.
        press(host, "Invite friends")
    expect(host.get_by_alt_text("QR code: Invitation")).to_be_visible()
    spectator = device(host.get_by_role("textbox", name="Link for spectators").input_value())
    guest = device(host.get_by_role("textbox", name="Invitation for").input_value(), phone=True)
    press(guest, "Take the seat")
    expect(guest.locator(".hand button")).to_have_count(5)
    expect(spectator.locator(".nameplate")).to_have_count(2)
    expect(spectator.locator(".hand")).to_have_count(0)

    fight_it_out(host, guest)
    record = record_of(guest)
    ending = record.view()
    assert max(ending.hits) == 2
    for page in (host, guest, spectator):
        expect(page.locator(".prompt")).to_have_text(ending.prompt)

    spectator.get_by_text("Step through").click()
    dealt = [n for n, move in enumerate(record.moves, 1) if " draws " in move][1]  # cuts may tie before it
    held = sum(len(move.split()) - 2 for move in record.moves[:dealt] if " draws " in move)
    spectator.get_by_label("Step").fill(str(dealt))
    expect(spectator.locator(".open-hand .card")).to_have_count(held)
    press(guest, "Rematch")
    press(host, "Join the rematch")
    for page in (host, guest):
        expect(page.locator(".hand button")).to_have_count(5)
    assert host.url == guest.url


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
    expect(anne.locator(".connection")).to_be_empty()
    lay(anne, "4H", "Defend")
    expect(anne.locator(".clash .total")).to_have_text(["9", "7"])
    match.play("gm ends p1")
    bertrand.context.set_offline(False)
    expect(bertrand.locator(".prompt")).to_contain_text("victory to Anne")


def test_names_and_words_stay_text(device, url):
    name, words = '<img src=x onerror="alert(1)"> 🗡', "</li><script>alert('@everyone')</script>"
    page = device(link(Match(url, duel_file(names=(name, "B" * 80))), "p1"), phone=True)
    open_panel(page, "Story")
    in_view(page)
    page.get_by_label("Your words").fill(words)
    press(page, "Say")
    expect(page.locator("[data-kind=says]")).to_have_text(f"{name}: “{words}”")
    expect(page.locator("main img:not(.home-link img), dialog img, body script")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


# As in WebKit, nothing may be copied once the tap has been handled.
STRICT_CLIPBOARD = """
    document.execCommand = () => false;
    for (const name of isSecureContext ? ["write", "writeText"] : []) {
        const write = Clipboard.prototype[name];
        Clipboard.prototype[name] = function (what) {
            return window.event?.isTrusted ? write.call(this, what) : Promise.reject(new Error("Too late"));
        };
    }
"""


def test_the_story_is_copied_as_markdown_within_the_tap(device, match):
    match.play("p2 yields")
    permissions = ["clipboard-read", "clipboard-write"]
    page = device(link(match, "watch"), permissions=permissions, script=STRICT_CLIPBOARD)
    press(page, "Copy the story")
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith("**Victory to Anne!**")


@pytest.mark.parametrize("muted", [False, True])
def test_a_sound_says_that_it_is_your_move_unless_muted(device, match, muted):
    page = device(link(match, "p2"))
    page.evaluate("tone => { tone = OscillatorNode.prototype; tone.start = tone.stop = () => rang = true }")
    from_menu(page, "Sound on") if muted else press(page, "Story")
    close_sheet(page)
    match.play("p1 attacks 9H 4S")
    expect(page).to_have_title(re.compile("Your move"))
    assert page.evaluate("'rang' in window") != muted
