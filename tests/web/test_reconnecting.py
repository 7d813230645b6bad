"""A socket that looks open and is dead, as a phone's is after a change of network or a sleep."""

import pytest
from playwright.sync_api import expect

from tests.server.harness import ask
from tests.web.helpers import link, seated

# It also stops the timer that would notice the silence in the end.
KEEP_SOCKETS = """
    window.sockets = [];
    WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this) } };
    const wait = setTimeout;
    setTimeout = (then, ms) => ms < 20000 ? wait(then, ms) : 0;
"""
EVENTS = {
    "online": "dispatchEvent(new Event('online'))",
    "visible": "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))",
}


@pytest.mark.parametrize("event", EVENTS)
def test_a_dead_socket_is_replaced_at_once(device, match, event):
    page = device(link(match, "p2"), script=KEEP_SOCKETS)
    expect(page.locator("#card-10C")).to_be_visible()
    page.evaluate("sockets.forEach(socket => { socket.onmessage = socket.onclose = null })")
    match.play("p1 says Are you there?")
    page.evaluate(EVENTS[event])
    expect(page.locator("[data-kind=says]")).to_contain_text("Are you there?")


def test_a_phone_that_was_told_there_is_no_such_duel_comes_back_after_a_restore(device, server, match):
    page = seated(device, match, "p2")
    backup = ask(server.url, "back-up", host=server.host_key, duels=[match.id], scenes=[]).json()
    match.ask("gm", "delete").raise_for_status()
    expect(page.get_by_role("heading", name="You are no longer at this table")).to_be_visible()
    ask(server.url, "restore", host=server.host_key, entries=backup["entries"]).raise_for_status()
    expect(page.locator("#card-10C")).to_be_visible()
