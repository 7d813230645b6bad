"""Origins, limits, and how far the table can be reached."""

from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from passado.core.errors import PassadoError
from passado.match.refusals import Limits, Rate, RefusedError
from passado.server import network
from passado.server.server import TableServer
from tests.server.harness import Match, ask, bearing, duel_file, heard, http, running


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.test"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://rebound.test", "Host": "rebound.test"},
    ],
)
def test_other_sites_cannot_create_duels(url, headers):
    assert http.post(f"{url}api/duels", content=duel_file(), headers=headers).status_code == 403


def test_only_our_own_page_opens_sockets(url, match):
    with match.live("p1", origin=url.rstrip("/")) as socket:
        assert heard(socket)["hand"]
    with pytest.raises(InvalidStatus, match="403"), match.live("p1", origin="https://elsewhere.test"):
        pass


@pytest.mark.parametrize("path", ["", "api/duels/none"])
def test_every_answer_carries_the_policy(url, path):
    headers = http.get(url + path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"


def test_large_bodies_are_refused(url, match):
    endless = (b"#" * 2**20 for _ in range(6))
    assert "5 MB" in http.post(f"{url}api/duels", content=endless).json()["error"]
    assert match.move("p1", "p1 says " + "a" * 9000).status_code == 413
    assert match.ask("p1", "move", move="p1 says " + "a" * 9000, version=1).status_code == 413
    assert "5 MB" in http.post(f"{url}ui/call", content=(b" " * 2**20 for _ in range(7))).json()["error"]


def test_a_rate_refills_within_a_second_and_is_each_callers_own():
    now = 0.0
    rate = Rate(1, "calls", lambda: now)
    rate.spend("Anne")
    rate.spend("Bertrand")
    with pytest.raises(RefusedError):
        rate.spend("Anne")
    now = 1.0
    rate.spend("Anne")


@pytest.mark.parametrize("limit", ["requests_a_second", "files_a_second"])
def test_too_many_requests_are_refused(tmp_path, limit):
    with running(tmp_path, limits=Limits(**{limit: 0})) as server:
        answer = http.post(f"{server.url}api/duels", content=duel_file())
    assert (answer.status_code, answer.headers["retry-after"]) == (429, "1")


def test_too_many_calls_with_one_key_are_refused(tmp_path):
    with running(tmp_path, limits=Limits(calls_a_second=0)) as server:
        assert Match(server.url).call("p1").status_code == 429


def test_a_full_table_says_so_until_a_duel_is_deleted(tmp_path):
    with running(tmp_path, limits=Limits(stored_duels=1)) as server:
        match = Match(server.url)
        assert "full" in http.post(f"{server.url}api/duels", content=duel_file()).json()["error"]
        match.call("gm", method="DELETE")
        Match(server.url)


def test_a_crowd_shuts_out_spectators_and_not_players(tmp_path):
    with running(tmp_path, limits=Limits(viewers_with_one_key=1)) as server:
        match = Match(server.url)
        with match.live("watch") as first:
            heard(first)
            with match.live("watch") as second, match.live("p1") as player:
                assert "limit" in heard(second)["error"]
                assert heard(player)["hand"]


def listening_on(server: TableServer) -> list[str]:
    return [socket.getsockname()[0] for listener in server.servers for socket in listener.sockets]


def test_only_the_host_opens_the_table_to_the_network(tmp_path, monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "usb0": "169.254.3.4", "wlan0": "192.168.1.20"}
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    with running(tmp_path) as server:
        assert ask(server.url, "share", host="a guess").status_code == 403
        assert not ask(server.url, "table").json()["network"]["can_share"]
        seen = ask(server.url, "table", host=server.host_key).json()["network"]
        assert seen["can_share"] and seen["urls"] == []
        assert listening_on(server) == ["127.0.0.1"]

        assert ask(server.url, "share", host=server.host_key).status_code == 200
        assert listening_on(server) == ["0.0.0.0"]
        urls = ask(server.url, "table").json()["network"]["urls"]
        assert urls == [f"http://{host}:{server.network.port}/" for host in ("192.168.1.20", "172.17.0.1")]


def test_a_proxy_may_keep_the_prefix_or_take_it_off(tmp_path):
    with running(tmp_path, public_url="https://Club.test:443/duels") as server:
        for base in (server.url, f"{server.url}duels/"):
            assert http.get(f"{base}healthz").status_code == 200
            page = {"Origin": "https://club.test"} | bearing(server.host_key)
            assert http.post(f"{base}api/duels", content=duel_file(), headers=page).status_code == 201
        assert http.get(f"{server.url}duels").headers["location"] == "/duels/"
        assert ask(server.url, "table").json()["network"]["urls"] == ["https://club.test/duels/"]


@pytest.mark.parametrize("text", ["club.test", "ftp://club.test", "https://", "https://club.test:x", ""])
def test_a_bad_public_url_is_refused(tmp_path, text):
    with pytest.raises(PassadoError, match="--public-url"):
        TableServer(tmp_path, 0, public_url=text)


def test_a_port_in_use_is_refused(tmp_path):
    with running(tmp_path / "one") as server, pytest.raises(PassadoError, match="--port"):
        TableServer(tmp_path / "two", server.network.port)
