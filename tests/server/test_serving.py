"""`passado serve`: where it listens after a restart, its tunnel, and what it survives."""

import asyncio
import errno
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from unittest import mock

import httpx
import pytest

from passado.cli import app
from passado.match import keys
from passado.match.store import FILE_NAME
from passado.server import tunnel
from tests.server import cloudflared
from tests.server.harness import (
    PATIENCE,
    Evening,
    Match,
    Process,
    ask,
    bearing,
    duel_file,
    eventually,
    heard,
    http,
    running,
    serve_command,
)


def network(server):
    return ask(server.url, "table", host=server.host_key).json()["network"]


@pytest.mark.parametrize(
    ("play", "share", "reopens"),
    [
        (Match, None, True),
        (Evening, None, True),
        (Match, False, False),
        (lambda url: Match(url).play("gm ends"), None, False),
        (lambda url: Evening(url).ask("end-scene"), None, False),
    ],
    ids=["duel", "scene", "--no-share", "finished duel", "ended scene"],
)
def test_a_shared_table_opens_again_while_play_is_under_way(tmp_path, play, share, reopens):
    with running(tmp_path) as server:
        play(server.url)
        ask(server.url, "share", host=server.host_key)
    with running(tmp_path, share=share) as server:
        seen, (listener,) = network(server), server.servers[0].sockets
        assert (seen["shared"], seen["reopened"]) == (reopens, reopens)
        assert listener.getsockname()[0] == ("0.0.0.0" if reopens else "127.0.0.1")
        assert reopens or seen["urls"] == []
        Match(server.url, host=server.host_key)
    with running(tmp_path) as server:
        assert network(server)["shared"] == reopens


def test_a_table_that_opens_again_says_so_and_keeps_its_host_key(process):
    host_url = process.host_url
    ask(process.url, "share", host=process.host_key)
    Match(process.url, host=process.host_key)
    process.kill()
    process.start()
    assert "--no-share" in process.printed("open to your network again")
    assert process.host_url == host_url


def test_serve_opens_the_hosts_link(tmp_path):
    opened = tmp_path / "opened"
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    command = [word for word in serve_command(tmp_path) if word != "--no-open"]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, env=os.environ | {"BROWSER": str(browser)}
    ) as server:
        try:
            url, key = eventually(lambda: opened.exists() and opened.read_text().strip()).split("#/host/")
            assert ask(url, "table", host=key).json()["is_host"]
        finally:
            server.kill()


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """The folder of the only `cloudflared` that can be found. Its user has a tunnel of their own set up."""
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n  - service: http_status:404\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(folder := cloudflared.install(tmp_path / "bin")))
    return folder


def last_run(stand_in):
    pid, destination = (stand_in / "run").read_text().split()
    return int(pid), destination


def is_gone(pid):
    with suppress(ProcessLookupError):
        return os.kill(pid, 0) is not None
    return True


def go_online(server):
    return ask(server.url, "go-online", host=server.host_key)


def test_the_host_invites_over_the_internet_for_as_long_as_cloudflared_runs(tmp_path, stand_in):
    def from_its_page():
        return http.post(
            f"{server.url}api/duels",
            content=duel_file(),
            headers={"Origin": cloudflared.ADDRESS} | bearing(server.host_key),
        )

    with running(tmp_path) as server:
        assert ask(server.url, "go-online", host="a guess").status_code == from_its_page().status_code == 403
        assert go_online(server).status_code == 200
        pid, destination = last_run(stand_in)
        assert destination == server.url.rstrip("/")
        assert go_online(server).status_code == 200 and last_run(stand_in)[0] == pid
        assert (network(server)["urls"], network(server)["shared"]) == ([f"{cloudflared.ADDRESS}/"], False)
        assert from_its_page().status_code == 201

        os.kill(pid, signal.SIGTERM)
        eventually(lambda: network(server)["can_go_online"])
        assert network(server)["urls"] == []
        assert go_online(server).status_code == 200
    assert is_gone(last_run(stand_in)[0])


@pytest.mark.parametrize(("fault", "cause"), [("offline", "no such host"), ("blocked", "not connected")])
def test_a_tunnel_that_does_not_connect_gives_its_cause_and_no_link(
    tmp_path, stand_in, monkeypatch, fault, cause
):
    (stand_in / fault).touch()
    if fault == "blocked":
        monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 0.5)
    with running(tmp_path) as server:
        assert cause in go_online(server).json()["error"]
        assert network(server)["urls"] == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_online_prints_the_address_and_stops_cloudflared_on_exit(tmp_path, stand_in, stop):
    server = Process(tmp_path, "--online", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    try:
        assert cloudflared.ADDRESS in server.printed("Guests reach it at")
        server.child.send_signal(stop)
        assert "Traceback" not in server.child.communicate(timeout=PATIENCE)[0]
    finally:
        server.child.kill()
    assert is_gone(last_run(stand_in)[0])


@pytest.mark.parametrize("fault", ["missing", "offline"])
def test_serve_online_exits_with_the_cause(tmp_path, stand_in, fault):
    (stand_in / fault).touch()
    if fault == "missing":
        (stand_in / "cloudflared").unlink()
    run = subprocess.run([*serve_command(tmp_path), "--online"], capture_output=True, text=True, timeout=60)
    assert run.returncode == 2 and run.stderr.count("\n") == 1
    assert (tunnel.install_line() if fault == "missing" else "no such host") in run.stderr


def is_answering(server):
    with suppress(httpx.TransportError):
        return http.get(f"{server.url}healthz").status_code == 200


def test_few_open_files_limit_the_viewers_and_never_take_the_table_down(tmp_path):
    server = Process(tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64)))
    try:
        assert "32 viewers" in server.printed("ulimit -n")
        match = Match(server.url)
        with ExitStack() as viewers:
            assert all("hand" in heard(viewers.enter_context(match.live("p1"))) for _ in range(32))
            for _ in range(40):  # more than there are files for
                assert "32 viewers" in heard(viewers.enter_context(match.live("p2")))["error"]
            match.play("p1 attacks 9H 4S")
    finally:
        server.kill()


def test_the_table_listens_anew_once_windows_has_closed_its_socket(tmp_path, monkeypatch):
    """CPython's own accept loop for Windows is given the table's socket, and an accept that fails."""
    monkeypatch.setattr("uvicorn.Config.get_loop_factory", lambda _: asyncio.SelectorEventLoop)
    windows = mock.Mock(call_soon=lambda step: step(), is_closed=lambda: False)
    windows._proactor.accept.side_effect = OSError(
        errno.EINVAL, "The specified network name is no longer available"
    )
    with running(tmp_path) as server:
        listener, loop = server._socket, server.servers[0].get_loop()

        def fail():
            loop.remove_reader(listener)
            BaseProactorEventLoop._start_serving(windows, None, listener)

        loop.call_soon_threadsafe(fail)
        eventually(lambda: listener.fileno() == -1)
        eventually(lambda: is_answering(server))


@pytest.mark.parametrize(
    ("platform", "file", "quiet"), [("win32", None, True), ("win32", "a?", False), ("linux", None, False)]
)
def test_a_closed_pipe_is_an_invalid_argument_on_windows_alone(monkeypatch, platform, file, quiet):
    monkeypatch.setattr(sys, "platform", platform)
    assert app.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", file)) == quiet


def test_a_command_whose_pipe_closes_on_windows_ends_without_a_traceback():
    script = """if True:
        import errno, sys
        from passado.cli import app

        def closed(**_):
            sys.platform = "win32"
            raise OSError(errno.EINVAL, "Invalid argument")

        app.app = closed
        app.main()
    """
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (1, "")


def overwrite_the_page_with(path: Path, text: str):
    with closing(sqlite3.connect(path)) as database:
        (size,) = database.execute("PRAGMA page_size").fetchone()
    data = bytearray(path.read_bytes())
    start = data.rindex(text.encode()) // size * size
    data[start : start + size] = b"\xff" * size
    path.write_bytes(data)


@pytest.mark.parametrize("lost", ["Mallory", "p1 says Marked"], ids=["its set-up", "its moves"])
def test_a_damaged_page_is_an_error_in_words_and_the_rest_goes_on(tmp_path, monkeypatch, lost):
    # Moves are stored in the order of ids. The first lies in a leaf, and never in the root that all duels need.
    monkeypatch.setattr(keys, "new_id", map("{:012x}".format, count()).__next__)
    with running(tmp_path, share=True, anyone=True) as server:
        matches = [
            Match(server.url, duel_file(names=("Anne", "Mallory" if n == 0 else "Bob"))) for n in range(24)
        ]
        for match in matches:
            match.play(f"p1 says {'Marked' if match is matches[0] else 'Hello'} {'la ' * 150}")
    overwrite_the_page_with(tmp_path / FILE_NAME, lost)
    with running(tmp_path) as server:
        for match in matches:
            match.url = server.url
        answer = matches[0].call("p1")
        assert answer.status_code == 500 and "database is damaged" in answer.json()["error"]
        assert matches[0].ask("p1", "standing").json()["kind"] == "damaged"
        sound = [match for match in matches if match.call("p1").status_code == 200]
        assert sound and sound[-1].move("p1", "p1 attacks 9H 4S").status_code in (200, 507)

        host, ids = {"host": server.host_key}, [match.id for match in matches]
        assert len(ask(server.url, "host-list", **host).json()["duels"]) == len(matches)
        saved = ask(server.url, "back-up", **host, duels=ids, scenes=[]).json()
        assert (len(saved["entries"]), saved["unreadable"]) == (len(sound), len(matches) - len(sound))


def test_a_fault_of_our_own_is_an_error_in_words_too(url, monkeypatch):
    monkeypatch.setattr("passado.match.store.Store.count", lambda _: 1 / 0)
    answer = http.post(f"{url}api/duels", content=duel_file())
    assert answer.status_code == 500 and "went wrong inside Passado" in answer.json()["error"]
