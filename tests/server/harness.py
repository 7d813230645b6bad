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

    def __init__(self, data: Path, *flags: str, **popen) -> None:
        self.data, self.port = data, 0
        self.start(*flags, **popen)

    def start(self, *flags: str, **popen) -> None:
        command, output = [*serve_command(self.data, self.port), *flags], subprocess.PIPE
        self.child = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, text=True, **popen)
        greeting = self.child.stdout.readline()
        found = re.search(r"http://127.0.0.1:(\d+)/", greeting)
        assert found, greeting + self.kill()
        self.url, self.port = found[0], int(found[1])
        self.host_url = self.child.stdout.readline().split()[-1]
        self.host_key = self.host_url.rpartition("/")[2]

    def printed(self, words: str) -> str:
        """The next line that has these words in it."""
        (giving_up := threading.Timer(PATIENCE, self.child.kill)).start()
        found = next((line for line in self.child.stdout if words in line), None)
        giving_up.cancel()
        assert found, f"it never printed {words!r}"
        return found

    def kill(self) -> str:
        """Returns all that it printed."""
        self.child.kill()
        return self.child.communicate()[0]


# One client for all: making one takes far longer than a request does.
http = httpx.Client(timeout=PATIENCE, trust_env=False, headers={"Connection": "close"})


def bearing(key: str) -> dict:
    return {"Authorization": f"Bearer {key}"} if key else {}


def ask(url: str, call: str, headers=None, host: str = "", **fields) -> httpx.Response:
    """One of the page's calls, with the host's key if there is one."""
    return http.post(f"{url}ui/call", json={"call": call, **fields}, headers=bearing(host) | (headers or {}))


@contextmanager
def following(address: str, hello: dict, **options):
    with connect(address.replace("http", "ws", 1), proxy=None, **options) as socket:
        socket.send(json.dumps(hello))
        yield socket


def addressed(call: str, of: str, id: str, key: str) -> dict:
    """The fields that say where a call goes."""
    return {"of": of, "id": id} | ({} if call in ("invitation", "claim") else {"key": key})


class Match:
    """One duel, through the API. `who` is "gm", "watch" or a seat such as "p1"."""

    def __init__(self, url: str, file: str | None = None, *, seated: bool = True, host: str = "") -> None:
        self.url = url
        created = http.post(f"{url}api/duels", content=file or duel_file(), headers=bearing(host))
        assert created.status_code == 201, created.text
        self.keys = created.json()
        self.id, self.invites = self.keys.pop("id"), self.keys.pop("invites")
        for seat, invite in self.invites.items() if seated else ():
            self.keys[seat] = self.claim(invite).json()["key"]

    def claim(self, invite: str) -> httpx.Response:
        return http.post(f"{self.url}api/duels/{self.id}/seats", json={"invite": invite})

    def call(self, who: str, path: str = "", body=None, *, method=None) -> httpx.Response:
        return http.request(
            method or ("GET" if body is None else "POST"),
            f"{self.url}api/duels/{self.id}{path}",
            json=body,
            headers={"Authorization": f"Bearer {self.keys.get(who, who)}"},
        )

    def ask(self, who: str, call: str, **fields) -> httpx.Response:
        return ask(self.url, call, **addressed(call, "duel", self.id, self.keys.get(who, who)), **fields)

    def view(self, who: str = "watch") -> dict:
        return self.call(who).json()

    def move(self, who: str, move: str, version: int | None = None) -> httpx.Response:
        return self.call(who, "/moves", {"move": move, "version": version or self.view("gm")["version"]})

    def play(self, *moves: str) -> None:
        for move in moves:
            answer = self.move(move.split()[0], move)
            assert answer.status_code == 200, answer.text

    def reseat(self, seat: int, **holder) -> httpx.Response:
        return self.ask("gm", "reseat", seat=seat, **holder)

    def undo(self) -> httpx.Response:
        return self.call("gm", "/undo", {"version": self.view()["version"]})

    def live(self, who: str, area: str = "api", curtain: bool = False, **options):
        hello = {"key": self.keys.get(who, who)}
        if area == "api":
            return following(f"{self.url}api/duels/{self.id}/live", hello, **options)
        return following(f"{self.url}ui/live", hello | {"of": "duel", "id": self.id, "curtain": curtain})

    def links(self, who: str = "gm") -> dict:
        with self.live(who, "ui") as socket:
            return heard(socket)["links"]

    def story(self, who: str = "watch") -> list[str]:
        with self.live(who, "ui") as socket:
            return [passage["text"] for passage in heard(socket)["story"]]


def heard(socket) -> dict:
    return json.loads(socket.recv(PATIENCE))


PARTY = [
    {"name": "Anne", "fencing": "good"},
    {"name": "Bertrand", "injuries": 3},
    {"name": "Clio"},
    {"name": "Dario"},
]


class Evening:
    """One scene, through the page's calls. `who` is "gm", "watch" or a fighter's number."""

    def __init__(self, url, fighters=PARTY, rules="falkenstein", seated=True, host="", **options):
        self.url, self.options = url, options
        created = ask(url, "open-scene", host=host, rules=rules, options=options, fighters=fighters)
        assert created.status_code == 200, created.text
        self.keys = created.json()
        self.id = self.keys.pop("id")
        self.invites = {int(seat[1:]): invite for seat, invite in self.keys.pop("invites").items()}
        for number, invite in self.invites.items() if seated else ():
            self.keys[number] = self.claim(invite).json()["key"]

    def ask(self, call, who="gm", **fields):
        return ask(self.url, call, **addressed(call, "scene", self.id, self.keys.get(who, who)), **fields)

    def live(self, who="gm"):
        return following(f"{self.url}ui/live", {"of": "scene", "id": self.id, "key": self.keys[who]})

    def claim(self, invite):
        return self.ask("claim", invite=invite)

    def board(self, who="gm"):
        return self.ask("scene", who).json()

    def conditions(self):
        return [fighter["condition"] for fighter in self.board()["fighters"]]

    def pair(self, *duels):
        return self.ask("pair-off", duels=duels, options=self.options)

    def duel(self, place=-1):
        """A client for one of its duels, with nothing but the scene's keys."""
        duel, match = self.board()["duels"][place], Match.__new__(Match)
        seats = {f"p{seat}": self.keys.get(number) for seat, number in enumerate(duel["participants"], 1)}
        match.url, match.id, match.keys = self.url, duel["id"], self.keys | seats
        return match

    def fight(self, one, other):
        assert self.pair([one, other]).status_code == 200
        return self.duel()
