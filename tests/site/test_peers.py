"""Friends at the site's table, over WebRTC. The browsers meet through a relay of the tests' own."""

import json

import pytest
from playwright.sync_api import expect

from tests.server.harness import duel_file, eventually
from tests.server.test_secrets import HANDS, PRYING, TWINS
from tests.site.helpers import (
    Peer,
    SiteMatch,
    frozen,
    in_time,
    is_python,
    new_tab,
    open_room,
    status,
    story,
)
from tests.web.helpers import audit, fight_it_out, in_view, lay, make_any_move, press

SECRET, DUEL, KEY = "x" * 24, "a" * 12, "k" * 24
INVITATION = f"join/{DUEL}/{KEY}"
# The first two keys that are made have a secret with - or _.
AWKWARD_SECRETS = """if (crypto.subtle) {
    const [digest, fillings] = [crypto.subtle.digest.bind(crypto.subtle), [0xfb, 0xff]];
    crypto.subtle.digest = async (...given) =>
        fillings.length ? new Uint8Array(32).fill(fillings.pop()).buffer : digest(...given);
}"""


def guest_of(device, link, **options):
    page = device("about:blank", **options)
    page.fetched = []
    page.context.on("request", lambda request: page.fetched.append(request.url))
    page.goto(link)
    return page


def test_a_scene_with_two_guests_and_a_spectator_across_a_reload_of_the_host(device, site):
    gm = device(f"{site.url}#/new-scene")
    for _ in range(2):
        press(gm, "Someone new")
    gm.get_by_label("Touches", exact=True).fill("1")
    press(gm, "Open the scene")
    expect(gm.get_by_text("public relays")).to_be_visible()
    assert site.relay.visits == 0
    press(gm, "Invite friends")
    invitations = gm.get_by_role("textbox", name="Invitation for")
    expect(invitations).to_have_count(2)
    links = [field.input_value() for field in invitations.all()]
    players = [guest_of(device, link, phone=True) for link in links]
    spectator = guest_of(device, gm.get_by_role("textbox", name="Link for spectators").input_value())
    for player in players:
        press(player, "Take the part")
    expect(gm.locator(".peers")).to_contain_text("3 guests connected")
    press(gm, "Fighter 1")
    press(gm, "Fighter 2")
    audit(gm)
    press(gm, "Begin")
    for player in players:
        expect(player.locator(".hand")).to_be_visible()
    spectator.get_by_role("link", name="Watch").click()
    make_any_move(eventually(lambda: [page for page in players if "Your move" in page.title()])[0])

    scene, warnings = gm.url, []
    gm.on("dialog", lambda dialog: warnings.append(dialog.type))
    gm.goto("about:blank")
    assert warnings == ["beforeunload"]
    for guest in (*players, spectator):
        expect(guest.locator(".connection")).to_contain_text("Your host is out of reach")
    gm.goto(scene)
    for guest in (*players, spectator):
        expect(guest.locator(".connection")).to_be_empty()
    fight_it_out(*players)
    expect(spectator.locator(".final")).to_be_visible()
    expect(spectator.locator(".hand")).to_have_count(0)

    assert all(site.read(name) for name, _ in site.sent), "a file is missing"
    secret = links[0].split("#/at/")[1].partition("/")[0]
    fetched = [url for guest in (*players, spectator) for url in guest.fetched]
    assert fetched and not [url for url in fetched if is_python(url) or not url.startswith(site.url)]
    assert not [text for text in site.relay.heard if secret in text]
    assert not [name for name, _ in site.sent if secret in name] and secret not in spectator.url


def test_a_peer_who_arrives_as_sharing_stops_is_no_guest(device, site):
    # Trystero waits 99 ms before it leaves a room. Here it never gets that far.
    linger = "const wait = setTimeout; setTimeout = (then, ms) => ms === 99 ? 0 : wait(then, ms)"
    host = device(site.url, script=linger)
    secret = open_room(host)
    press(host, "Stop sharing")
    late = Peer(device, site, secret, awaits_hello=False)
    late.page.evaluate(in_time("() => peer.room.ping(peer.target)"))
    expect(status(host)).not_to_contain_text("connected")


def test_a_guest_outlasts_the_hosts_sleep_and_every_tab_of_the_host_knows_of_sharing(device, site):
    host = device(site.url, script=AWKWARD_SECRETS)
    match = SiteMatch(host)
    tab = new_tab(host, f"{site.url}#/host")
    expect(tab.get_by_role("button", name="Invite friends")).to_be_visible()
    secret = open_room(host)
    assert secret.isalnum()
    expect(tab.get_by_text("Friends can join by link")).to_be_visible()

    hurry = "const every = setInterval; setInterval = (then, ms) => every(then, ms === 4000 ? 400 : ms)"
    guest = device(f"{site.url}#/at/{secret}/{match.route('p1')}).", script=hurry, phone=True)
    expect(guest.locator("#card-9H")).to_be_visible()
    expect(status(tab)).to_contain_text("1 guest connected")
    press(tab, "Stop sharing")
    expect(guest.locator(".connection")).to_contain_text("Your host is out of reach")
    for page in (host, tab):
        expect(status(page)).not_to_contain_text("Stop sharing")
    assert host.evaluate("localStorage['passado.sharing']") is None, "it would open again by itself"
    press(tab, "Invite friends")
    expect(status(host)).to_contain_text("1 guest connected")
    tab.close()

    expect(guest.locator(".connection")).to_be_empty()
    with frozen(host):
        expect(guest.locator(".connection")).to_contain_text("Your host is out of reach")
    expect(guest.locator(".connection")).to_be_empty()
    lay(guest, "9H 4S", "Attack")
    expect(story(guest).filter(has_text="Anne threatens")).to_have_count(1)
    in_view(guest)


def everything_sent(host, peers, case, hand):
    """What each peer was sent, from first to last."""
    (rules, options), deal, moves = TWINS[case]
    match = SiteMatch(host, duel_file(rules, [line.format(*hand) for line in deal], options=options))
    for who, peer in peers.items():
        peer.send("follow", json.dumps(match.access(who)))
    for move in moves:
        match.play(move.format(*hand))
    for who, peer in peers.items():
        for move in PRYING:
            assert "error" in peer.ask("move", **match.access(who), move=move, version=0)
        for call in ("standing", "story", "record", "review"):
            peer.ask(call, **match.access(who))
        peer.ask("replay", **match.access(who), step=2)
        peer.ask("back-up", duels=[match.id], scenes=[])
    # The game master is sent the spectators' key, which is another in each duel.
    return {
        who: [text.replace(match.keys["watch"], "KEY") for text in peer.heard()]
        for who, peer in peers.items()
    }


def only_its_owner_can_tell_two_hands_apart(device, site, host, secret):
    peers = {who: Peer(device, site, secret) for who in ("p1", "gm", "watch", "p2")}
    for case in ("feint", "stop hit"):
        one, other = (everything_sent(host, peers, case, hand) for hand in HANDS)
        assert [who for who in peers if one[who] != other[who]] == ["p2"]


def bad_messages_are_refused_and_harm_nobody(device, site, host, secret):
    match, rogue = SiteMatch(host), Peer(device, site, secret)
    # It shows every newcomer the host's own proof, in the hope of being sent their keys.
    rogue.page.evaluate("() => { peer.room.onPeerJoin = target => peer.hello.send(peer.proof, {target}) }")
    rogue.page.evaluate("peer.hello.send({...peer.proof, since: 0}, {target: peer.target})")
    guest = device(f"{site.url}#/at/{secret}/{match.route('p1')}")
    expect(guest.locator("#card-9H")).to_be_visible()
    rogue.page.wait_for_function("() => Object.keys(peer.room.getPeers()).length === 2")

    said = json.dumps({"call": "move", **match.access("p2"), "move": "p2 says " + "a" * 9000, "version": 1})
    malformed = [("ask", "{"), ("ask", "null"), ("ask", {"call": "company"}), ("follow", "[]"), ("eval", "1")]
    assert {rogue.send(*message)["kind"] for message in malformed} == {"invalid"}
    assert rogue.send("ask", said)["kind"] == "too-large"
    assert "too-large" in rogue.page.evaluate(in_time("() => peer.send('ask', 'a'.repeat(9e6))"))
    assert {rogue.ask(call)["kind"] for call in ("share", "stop-sharing")} == {"invalid"}
    flood = "text => Promise.all(Array.from({length: 40}, () => peer.send('follow', text)))"
    answers = rogue.page.evaluate(in_time(flood), json.dumps(match.access("watch")))
    assert sum("too-many" in answer for answer in answers) == 8
    rogue.page.evaluate("""async () => {
        for (const metadata of [undefined, null, "x", {id: "1"}, {id: 1.5, kind: "ask"}])
            await peer.query.send("{}", {metadata});
        for (let metadata = 0; metadata < 20; metadata++)
            await peer.room.makeAction("answer").send('{"error": "Forged", "kind": "not-found"}', {metadata});
    }""")

    lay(guest, "9H 4S", "Attack")
    expect(story(guest).last).to_contain_text("Anne threatens")
    assert rogue.page.evaluate("peer.asked") == []
    rogue.page.close()


def test_a_peer_learns_no_hand_and_does_no_harm(device, site):
    host = device(site.url)
    secret = open_room(host)
    bad_messages_are_refused_and_harm_nobody(device, site, host, secret)
    only_its_owner_can_tell_two_hands_apart(device, site, host, secret)


def test_a_link_that_was_cut_short_says_so(device, site):
    page = device(f"{site.url}#/at/{SECRET[:9]}")
    expect(page.get_by_role("main")).to_contain_text("This link is not whole")
    assert not page.workers


def test_a_link_to_another_table_is_not_shown_the_keys_of_a_duel_unasked(device, site):
    keys = json.dumps({"title": "", "opened": 1, "seats": {"1": "mine"}})
    site.replaced["blank.html"] = b"<title>Blank</title>"
    page = device(f"{site.url}blank.html", script="confirm = () => false")
    stored = {f"passado.duel.{DUEL}": keys, f"passado.room.{DUEL}": json.dumps("y" * 24)}
    page.evaluate("items => { Object.assign(localStorage, items) }", stored)
    page.goto(f"{site.url}#/at/{SECRET}/key/{DUEL}/{KEY}")
    expect(page).to_have_url(f"{site.url}#/")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    assert page.evaluate(f"localStorage['passado.room.{DUEL}']") == json.dumps("y" * 24)
    assert site.relay.visits == 0 and not [name for name, _ in site.sent if is_python(name)]


@pytest.mark.parametrize(
    ("trouble", "advice"),
    [("Your host is not there", "Ask them to open"), ("No relay can be reached", "VPN")],
)
def test_a_guest_who_cannot_connect_is_told_what_to_try_within_20_seconds(device, site, trouble, advice):
    if "relay" in trouble:  # The file server is no relay.
        settings = {"relays": [site.url.replace("http", "ws")], "stun": []}
        site.replaced["connections.json"] = json.dumps(settings).encode()
    page = device("about:blank")
    page.clock.install()
    with page.expect_websocket() as opened:
        page.goto(f"{site.url}#/at/{SECRET}/{INVITATION}")
    expect(page.locator(".peers")).to_contain_text("outside relays")
    eventually(lambda: site.relay.heard or page.wait_for_timeout(20) or opened.value.is_closed())
    page.clock.fast_forward(19_000)
    expect(page.locator(".message")).to_contain_text(trouble, timeout=5000)
    expect(page.locator(".message")).to_contain_text(advice)


@pytest.mark.parametrize(
    "settings", ["{", '{"relays": "wss://one"}', '{"relays": ["RELAY"], "turn": [{"urls": "x"}]}']
)
def test_a_mistake_in_the_publishers_settings_is_named_and_nothing_is_contacted(device, site, settings):
    site.replaced["connections.json"] = settings.replace("RELAY", site.relay.url).encode()
    page = device(
        f"{site.url}#/at/{SECRET}/{INVITATION}", script="WebSocket = class { constructor() { throw 1 } }"
    )
    expect(page.locator(".message")).to_contain_text("connections.json is missing or has a mistake")


def test_the_publishers_turn_server_is_used(device, site):
    turn = {"urls": "turn:127.0.0.1:3478", "username": "club", "credential": "secret"}
    # As Notepad saves it.
    settings = json.dumps({"relays": [site.relay.url], "stun": [], "turn": [turn]}).encode("utf-8-sig")
    site.replaced["connections.json"] = settings
    spy = """window.servers = [];
        RTCPeerConnection = class extends RTCPeerConnection {
            constructor(settings) { super({iceServers: []}); servers.push(settings.iceServers) }
        }"""
    link = f"{site.url}#/at/{SECRET}/{INVITATION}"
    pages = [device(link, script=spy) for _ in range(2)]
    used = eventually(lambda: [each for page in pages for each in page.evaluate("servers.slice(1)")])
    assert used[0] == [turn]
