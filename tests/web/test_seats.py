import re
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.server.harness import Match, heard, running
from tests.web.forms import refusing, second_tab
from tests.web.helpers import audit, link, open_panel, press, tap_twice
from tests.web.sharing import as_host, share


def test_a_seat_is_carried_to_another_device_by_a_link_copied_on_plain_http(device, server, monkeypatch):
    page = device(share(server, monkeypatch), **as_host(server))
    assert not page.evaluate("isSecureContext")
    page.get_by_role("button", name="Fight the computer").first.click()
    open_panel(page, "Seats")
    page.get_by_text("Carry this seat").click()
    press(page, "Copy: Carry this seat to another device")
    press(page, "Story")
    page.get_by_label("Your words").press("ControlOrMeta+V")
    phone = device(page.get_by_label("Your words").input_value(), phone=True)
    expect(phone.locator(".hand button")).to_have_count(5)
    assert phone.locator(".hand").aria_snapshot() == page.locator(".hand").aria_snapshot()
    assert phone.url == page.url  # the key has left the address bar


def test_no_link_is_shown_while_guests_could_not_follow_it(device, server):
    page = device(link(Match(server.url, seated=False), "gm"))
    open_panel(page, "Seats")
    expect(page.get_by_text("follow the host's link")).to_be_visible()
    expect(page.locator(".link")).to_have_count(0)


def test_the_host_opens_the_table_to_the_network_and_is_given_links(device, tmp_path, monkeypatch):
    wifi = SimpleNamespace(nice_name="wlan0", ips=[SimpleNamespace(ip="192.168.1.20")])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [wifi])
    with running(tmp_path) as server:
        gm = link(Match(server.url, seated=False), "gm")
        page = device(gm, phone=True, **as_host(server))
        open_panel(page, "Seats")
        tap_twice(page.get_by_role("button", name="Open to my network"))
        invitation = page.get_by_role("textbox", name="Invitation for").first
        expect(invitation).to_have_value(re.compile(f"^http://192.168.1.20:{server.network.port}/#/join/"))


def test_links_go_when_the_table_comes_back_closed(device, tmp_path):
    with running(tmp_path) as server:
        server.network.public_url = f"http://table.test:{server.network.port}/"
        page = device(link(Match(server.url, seated=False, host=server.host_key), "gm"), **as_host(server))
        open_panel(page, "Seats")
        expect(page.get_by_role("textbox", name="Invitation for")).to_have_count(2)
        server.network.public_url = None
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_role("button", name="Open to my network")).to_be_visible()
        expect(page.locator(".link")).to_have_count(0)


BLOCKED = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, { get() { throw new DOMException("Denied", "SecurityError") } });"""


def test_a_seat_is_taken_with_storage_blocked_and_the_first_answer_lost(device, url):
    match = Match(url, seated=False)
    page = device(f"{url}#/join/{match.id}/{match.invites['p1']}", phone=True, script=BLOCKED)
    page.get_by_role("button", name="Take the seat").wait_for()
    page.route("**/ui/call", lambda route: route.fetch() and route.abort(), times=1)
    press(page, "Take the seat")
    expect(page.get_by_role("alert")).to_contain_text("try again")
    page.reload()
    press(page, "Take the seat")
    expect(page.locator(".hand button")).to_have_count(5)
    expect(page.get_by_role("complementary", name="Storage")).to_contain_text("You can play on")
    page.reload()
    expect(page.locator(".hand button")).to_have_count(5)


def test_an_invitation_in_two_tabs_seats_both_and_a_spectator_is_told_it_is_used(device, url):
    match = Match(url, seated=False)
    invitation = f"{url}#/join/{match.id}/{match.invites['p1']}"
    page = device(invitation)
    other = second_tab(page, invitation)
    other.get_by_role("button", name="Take the seat").wait_for()
    for tab in (page, other):
        press(tab, "Take the seat")
        expect(tab.locator(".hand button")).to_have_count(5)
    spectator = device(link(match, "watch"))
    expect(spectator.locator(".nameplate")).to_have_count(2)
    spectator.goto(invitation)
    expect(spectator.get_by_role("main")).to_contain_text("This invitation has been used")


def test_the_seats_say_who_holds_them_now(device, match):
    page = device(link(match, "gm"))
    open_panel(page, "Seats")
    seat, menu = page.get_by_role("region", name="Seat of Bertrand"), page.get_by_label("Hand Bertrand to")
    expect(seat).to_contain_text("on another device, away")
    refusing(page)
    menu.select_option("bold")
    expect(menu).to_have_value("")
    assert match.call("p2").status_code == 200
    seat.get_by_role("button", name="Play here").click()
    expect(seat).to_contain_text("on this device")
    match.reseat(2, holder="guest")
    expect(seat).to_contain_text("waiting for a player")
    match.claim(match.links()["invites"]["p2"])
    expect(page.locator("#plate-2")).not_to_contain_text("Vacant")
    open_panel(page, "Seats")
    expect(seat).to_contain_text("on another device")
    menu.select_option("bold")
    expect(page.locator(".story")).to_contain_text("hands Bertrand to the computer")
    open_panel(page, "Seats")
    expect(seat).to_contain_text("the computer (bold)")


def test_a_latecomer_is_sent_into_a_duel_and_invited(device, server, monkeypatch):
    match, public = Match(server.url), share(server, monkeypatch)
    page = device(f"{public}#/key/{match.id}/{match.keys['gm']}", phone=True)
    open_panel(page, "Seats")
    press(page, "Send someone in")
    page.get_by_label("Where").select_option(label="Beside Bertrand")
    page.get_by_label("Played by").select_option("guest")
    page.get_by_label("Name", exact=True).fill("anne")
    press(page, "Send them in")
    expect(page.get_by_role("alert")).to_contain_text("names must differ")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    audit(page)
    page.get_by_label("Character").select_option(label="Hussar")
    page.reload()
    open_panel(page, "Seats")
    press(page, "Send someone in")
    press(page, "Send them in")
    sheet = page.get_by_role("dialog", name="Invite a player for Hussar")
    guest = device(sheet.get_by_role("textbox").input_value())
    press(guest, "Take the seat")
    expect(guest.locator(".nameplate")).to_have_count(3)
    with match.live("watch", "ui") as socket:
        assert 3 in heard(socket)["fighters"][1]["allies"]


def test_a_second_game_masters_device_shows_the_new_link(device, server, monkeypatch):
    match, public = Match(server.url, seated=False), share(server, monkeypatch)
    laptop, tablet = (device(f"{public}#/key/{match.id}/{match.keys['gm']}") for _ in range(2))
    invitation = tablet.get_by_role("textbox", name="Invitation for Anne")
    expect(invitation).to_have_value(re.compile(match.invites["p1"]))
    laptop.get_by_role("region", name="Seat of Anne").get_by_role("button", name="New link").click()
    expect(invitation).not_to_have_value(re.compile(match.invites["p1"]))
    assert match.claim(invitation.input_value().split("/")[-1]).status_code == 200


def test_only_who_may_start_a_duel_is_offered_one(device, server, monkeypatch):
    match, public = Match(server.url), share(server, monkeypatch)
    for options, offers in (({}, 0), (as_host(server), 1)):
        page = device(f"{public}#/key/{match.id}/{match.keys['p1']}", **options)
        press(page, "Menu")
        expect(page.get_by_role("button", name="Yield")).to_be_visible()
        expect(page.get_by_role("link", name="New duel")).to_have_count(offers)
