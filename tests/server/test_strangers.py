"""Whoever reaches a shared table with no key can take nothing that its host needs."""

import asyncio
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from passado.calls import setups
from passado.match.refusals import Limits
from passado.server import backend, lab, workers
from tests.server.harness import (
    PATIENCE,
    Match,
    Process,
    ask,
    bearing,
    duel_file,
    eventually,
    following,
    heard,
    http,
    running,
)

PUBLIC = "https://club.test/"
QUESTION = {"setup": {"rules": "feint", "fighters": [{"name": "Anne"}, {"name": "Bertrand"}]}}


def create(server, key=""):
    return http.post(f"{server.url}api/duels", content=duel_file(), headers=bearing(key))


@pytest.mark.parametrize("opened", [{"share": True}, {"public_url": PUBLIC}], ids=["network", "proxy"])
def test_an_open_table_needs_the_hosts_key_for_a_new_duel_and_the_lab(tmp_path, opened):
    with running(tmp_path, **opened) as server:
        made = create(server, server.host_key)
        assert made.status_code == 201
        assert [create(server, key).status_code for key in ("", made.json()["gm"])] == [401, 401]
        assert "host's key" in create(server).json()["error"]
        assert ask(server.url, "odds", **QUESTION).status_code == 401


def test_serve_anyone_lets_guests_open_duels(tmp_path):
    server = Process(tmp_path, "--public-url", PUBLIC, "--anyone")
    try:
        assert create(server).status_code == 201
        ask(server.url, "allow-anyone", host=server.host_key, allowed=False)
        assert create(server).status_code == 401
    finally:
        server.kill()


def test_the_host_alone_follows_the_table_and_hears_of_each_change(tmp_path):
    def hear_until(holds):
        while not holds(heard(page)):
            pass

    with running(tmp_path) as server:
        live, hello = f"{server.url}ui/live", {"of": "table", "id": ""}
        with following(live, hello | {"key": "a guess"}) as page:
            assert heard(page)["kind"] == "wrong-key"
        with following(live, hello | {"key": server.host_key}) as page:
            first = heard(page)
            create(server)
            hear_until(lambda view: view["stored"] > first["stored"])
            ask(server.url, "share", host=server.host_key)
            hear_until(lambda view: view["network"]["shared"])
            ask(server.url, "allow-anyone", host=server.host_key, allowed=True)
            hear_until(lambda view: view["anyone"])
            ask(server.url, "keep", host=server.host_key, name="roster", value=[], revision=0)
            hear_until(lambda view: view["kept"] == {"roster": 1})


def test_guests_and_spectators_get_half_of_the_sockets(tmp_path):
    with (
        running(tmp_path, public_url=PUBLIC, anyone=True, limits=Limits(sockets=8)) as server,
        ExitStack() as held,
    ):
        hosts, guests = Match(server.url, host=server.host_key), Match(server.url)

        def is_let_in(match, who):
            return "hand" in heard(held.enter_context(match.live(who)))

        assert all(is_let_in(*each) for each in [(guests, "p1"), (hosts, "watch")] * 2)
        assert not is_let_in(guests, "gm") and not is_let_in(hosts, "watch")
        assert [is_let_in(hosts, "p1") for _ in range(5)] == [True] * 4 + [False]


@pytest.mark.parametrize("kind", ["socket", "connection"])
def test_those_who_say_nothing_take_no_viewers_place_and_make_way(tmp_path, kind):
    with running(tmp_path, limits=Limits(sockets=8)) as server, ExitStack() as held:
        match, port = Match(server.url), server.network.port
        early = held.enter_context(match.live("p2"))
        heard(early)
        for _ in range(12):
            if kind == "socket":
                held.enter_context(connect(f"ws://127.0.0.1:{port}/ui/live", proxy=None, close_timeout=0))
            else:
                held.enter_context(socket.create_connection(("127.0.0.1", port)))
        eventually(lambda: len(server._others) == 4 and len(server.server_state.connections) == 1 + 4)
        assert heard(held.enter_context(match.live("p1")))["hand"]
        match.play("p1 attacks 9H 4S")
        assert heard(early)["legal"]


def test_guests_can_have_only_a_few_large_bodies_on_their_way(tmp_path):
    def large_call(**key):
        return ask(server.url, "looks", **key, fighters=[["a" * 50, {}, 0]] * 200).status_code

    with running(tmp_path, public_url=PUBLIC) as server:
        with ExitStack() as held:
            for _ in range(backend.GUESTS_LARGE_BODIES):
                stalled = held.enter_context(socket.create_connection(("127.0.0.1", server.network.port)))
                stalled.sendall(
                    b"POST /ui/call HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n{"
                )
            eventually(lambda: server._backend._guests_large_bodies == backend.GUESTS_LARGE_BODIES)
            assert (large_call(), large_call(host=server.host_key)) == (429, 200)
            assert ask(server.url, "table").status_code == 200
        eventually(lambda: large_call() == 200)


def test_work_without_a_key_takes_turns_and_holds_up_nobody_with_one(tmp_path, monkeypatch):
    def card_of(setup, make=setups.card_of):
        if setup.title:
            working.append(setup.title)
            assert released.wait(PATIENCE)
        return make(setup)

    def rules_card(title=None, **key):
        return ask(server.url, "rules-card", **key, setup={"rules": "feint", "title": title}).status_code

    working, released = [], threading.Event()
    monkeypatch.setattr(setups, "card_of", card_of)
    monkeypatch.setattr(workers, "MOST_WAITING", 12)
    with running(tmp_path, public_url=PUBLIC) as server, ThreadPoolExecutor(13) as crowd:
        match = Match(server.url, host=server.host_key)
        asked = [crowd.submit(rules_card, "Slow") for _ in range(13)]
        assert eventually(lambda: [it.result() for it in asked if it.done()]) == [429]
        assert rules_card(host=server.host_key) == 200
        assert match.call("p1", "/hint", method="POST").status_code == 200
        match.play("p1 attacks 9H 4S")
        assert working == ["Slow"]
        released.set()


def test_guests_get_half_of_the_labs_queue(monkeypatch):
    async def crowd():
        table = lab.Lab()
        asked = [table.ask(QUESTION, by_guest) for by_guest in [True] * 5 + [False] * 4]
        return [it.kind for it in await asyncio.gather(*asked, return_exceptions=True)]

    monkeypatch.setattr(lab, "WORKER", (sys.executable, "-c", "input()"))
    with ThreadPoolExecutor() as pool:  # Playwright keeps a loop in the main thread.
        kinds = pool.submit(asyncio.run, crowd()).result()
    assert kinds == ["unavailable"] * 4 + ["too-many"] + ["unavailable"] * 4
