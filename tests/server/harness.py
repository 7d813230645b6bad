"""Real servers on free ports of this machine, and a client for one duel on them."""

import json
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from passado.server.server import TableServer

PATIENCE = 30  # seconds before a test gives up on something that should simply happen

FEINT = ["p1 draws 9H 4S 2C KD 7C", "p2 draws 10C 5D 3H QS 8D"]
FENCING = ["p1 draws 10D 5H X1 4H 3D", "p2 draws JS 3C 6S 8C 9C"]


def duel_file(rules="feint", moves=FEINT, *, names=("Anne", "Bertrand"), bot=None, options="") -> str:
    skill = 'fencing = "good"\n' if rules == "falkenstein" else ""
    fighters = "".join(
        f"[[fighters]]\nname = {json.dumps(name, ensure_ascii=False)}\n{skill}" for name in names
    )
    return (
        f'rules = "{rules}"\n[options]\n{options or "first = 1"}\n{fighters}'
        + (f'bot = "{bot}"\n' if bot else "")
        + f"[record]\nmoves = {json.dumps(moves)}\n"
    )


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


@contextmanager
def running(data: Path, **options) -> Iterator[TableServer]:
    server = TableServer(data, 0, **options)
    thread = threading.Thread(target=server.start, daemon=True)
    thread.start()
    eventually(lambda: server.started)
    try:
        yield server
    finally:
        server.should_exit = True
        thread.join(PATIENCE)


def serve_command(data: Path, port: int = 0) -> list[str]:
    return [sys.executable, "-m", "passado", "serve", "--no-open", "--port", str(port), "--data", str(data)]


class Process:
    """`passado serve` as a user runs it, so that it can be killed."""

    def __init__(self, data: Path) -> None:
        self.data, self.port = data, 0
        self.start()

    def start(self) -> None:
        command = serve_command(self.data, self.port)
        self.child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        greeting = self.child.stdout.readline()
        found = re.search(r"http://127.0.0.1:(\d+)/", greeting)
        assert found, greeting + self.kill()
        self.url, self.port = found[0], int(found[1])

    def kill(self) -> str:
        """Returns all that it printed."""
        self.child.kill()
        return self.child.communicate()[0]


# One client for all: making one takes far longer than a request does.
http = httpx.Client(timeout=PATIENCE, trust_env=False, headers={"Connection": "close"})


class Match:
    """One duel, through the API. `who` is "gm", "watch" or a seat such as "p1"."""

    def __init__(self, url: str, file: str | None = None, *, seated: bool = True) -> None:
        self.url = url
        created = http.post(f"{url}api/duels", content=file or duel_file())
        assert created.status_code == 201, created.text
        self.keys = created.json()
        self.id, self.invites = self.keys.pop("id"), self.keys.pop("invites")
        for seat, invite in self.invites.items() if seated else ():
            self.keys[seat] = self.claim(invite).json()["key"]

    def claim(self, invite: str) -> httpx.Response:
        return http.post(f"{self.url}api/duels/{self.id}/seats", json={"invite": invite})

    def call(self, who: str, path: str = "", body=None, *, area="api", method=None) -> httpx.Response:
        return http.request(
            method or ("GET" if body is None else "POST"),
            f"{self.url}{area}/duels/{self.id}{path}",
            json=body,
            headers={"Authorization": f"Bearer {self.keys.get(who, who)}"},
        )

    def view(self, who: str = "watch") -> dict:
        return self.call(who).json()

    def move(self, who: str, move: str, version: int | None = None) -> httpx.Response:
        return self.call(who, "/moves", {"move": move, "version": version or self.view("gm")["version"]})

    def play(self, *moves: str) -> None:
        for move in moves:
            answer = self.move(move.split()[0], move)
            assert answer.status_code == 200, answer.text

    def reseat(self, seat: int, **holder) -> httpx.Response:
        return self.call("gm", f"/seats/{seat}", holder, area="ui")

    def undo(self) -> httpx.Response:
        return self.call("gm", "/undo", {"version": self.view()["version"]}, area="ui")

    @contextmanager
    def live(self, who: str, area: str = "api", query: str = "", **options):
        address = f"{self.url.replace('http', 'ws')}{area}/duels/{self.id}/live{query}"
        with connect(address, proxy=None, **options) as socket:
            socket.send(json.dumps({"key": self.keys.get(who, who)}))
            yield socket

    def story(self, who: str = "watch") -> list[str]:
        with self.live(who, "ui") as socket:
            return [passage["text"] for passage in heard(socket)["story"]]


def heard(socket) -> dict:
    return json.loads(socket.recv(PATIENCE))
