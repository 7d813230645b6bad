"""Friends on networks that allow no direct connection, and the relays on which they meet."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.server.harness import duel_file, eventually
from tests.site.coturn import coturn
from tests.site.helpers import SiteMatch, open_room, status
from tests.web.helpers import audit, close_sheet, fight_it_out, in_view, press

# Each list of relays that a release has had. A change of the list adds one.
RELEASED = [
    json.loads(file.read_text()) for file in (Path(__file__).parents[1] / "samples").glob("relays-*.json")
]
INVITATION = f"#/at/{'x' * 24}/join/{'a' * 12}/{'k' * 24}"
NO_DIRECT_ROUTE = """RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) { super(window.mayGoDirect ? settings : {...settings, iceTransportPolicy: "relay"}) }
};"""
FAST_CLOCK = "{ const {now} = Date; Date.now = () => now() + 600_000 }"
COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
    if (self.WakeLock) WakeLock.prototype.request = async () => (wakeLocks++, {release: () => wakeLocks--});"""
# The page waits 10 s for a route.
IMPATIENT = """{
    const after = setTimeout;
    setTimeout = (then, ms, ...more) => after(then, ms === 10_000 ? 1000 : ms, ...more);
}"""


def publish(site, turn):
    settings = {"relays": [site.relay.url], "stun": [turn["urls"].replace("turn", "stun")], "turn": [turn]}
    site.replaced["connections.json"] = json.dumps(settings).encode()


def without_microphone(device, address, script, **options):
    page = device("about:blank", script=NO_DIRECT_ROUTE + COUNT_WAKE_LOCKS + script, **options)
    page.context.clear_permissions()
    page.goto(address)
    return page


def findings(host):
    host.evaluate("window.mayGoDirect = true")
    press(host, "Test my connection")
    sheet = host.get_by_role("dialog", name="Your connection")
    expect(sheet).to_contain_text("Relays that work: 1 of 1")
    audit(host)
    text = sheet.inner_text()
    close_sheet(host)
    host.evaluate("window.mayGoDirect = false")
    return text


def test_friends_with_no_direct_route_are_told_so_and_meet_through_turn(device, site, tmp_path):
    with coturn(tmp_path) as turn:
        publish(site, turn | {"credential": "wrong"})
        host = without_microphone(device, f"{site.url}#/host", IMPATIENT)
        match = SiteMatch(host, duel_file(options="first = 1\nto_hits = 1"))
        assert "refuses this site's password" in findings(host)
        assert host.evaluate("wakeLocks") == 0
        link = f"{site.url}#/at/{open_room(host)}/{match.route('p2')}"
        guest = without_microphone(device, link, IMPATIENT + FAST_CLOCK, phone=True)
        expect(guest.get_by_role("main")).to_contain_text("Your host was found, but your networks allow no")
        expect(status(host)).to_contain_text("A guest could not get through")
        assert host.evaluate("wakeLocks") == 1

        publish(site, turn)
        assert "The TURN server works" in findings(host)
        guest.goto("about:blank")
        press(host, "Stop sharing")
        press(host, "Invite friends")
        host.goto(f"{site.url}#/{match.route('p1')}")
        guest.goto(link)
        expect(guest.get_by_role("group", name="Your hand")).to_be_visible()
        expect(status(host)).to_contain_text("1 guest connected")
        eventually(lambda: guest.evaluate("wakeLocks") == 1)
        in_view(host)
        fight_it_out(host, guest)
        eventually(lambda: guest.evaluate("wakeLocks") == 0)

        host.goto(f"{site.url}#/host")
        press(host, "Stop sharing")
        strip = guest.get_by_role("status").filter(has_text="Your host is out of reach")
        expect(strip).to_be_visible()
        bar = guest.locator(".bar").bounding_box()
        assert strip.bounding_box()["y"] >= bar["y"] + bar["height"]


def test_a_guest_who_cannot_reach_another_guest_is_told_only_that_the_host_is_away(device, site):
    note = """RTCPeerConnection = class extends RTCPeerConnection {
        setRemoteDescription(peer) { window.met = true; return super.setRemoteDescription(peer) }
    };"""
    guest = device("about:blank", script=note + NO_DIRECT_ROUTE)
    guest.clock.install()
    guest.goto(site.url + INVITATION)
    device(site.url + INVITATION, script=NO_DIRECT_ROUTE)
    eventually(lambda: guest.evaluate("window.met"))
    guest.clock.fast_forward(19_000)
    expect(guest.get_by_role("main")).to_contain_text("Your host is not there")


def test_the_usual_relays_overlap_with_those_of_every_release(device, site):
    site.replaced["connections.json"] = b'{"relays": [], "stun": []}'
    never_connect = "window.asked = []; WebSocket = class { constructor(url) { asked.push(url) } }"
    page = device(site.url + INVITATION, script=never_connect)
    asked = set(eventually(lambda: page.evaluate("asked")))
    assert asked in map(set, RELEASED)
    assert min(len(asked & set(relays)) for relays in RELEASED) >= 4
