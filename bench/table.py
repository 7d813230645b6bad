"""How long a move takes to reach the opponent's page, with many duels at once, and the server's memory.

Run as `python -m bench.table`. It starts its own server, which flushes each move to the disk of the temporary
folder, or of `--folder`. What such a flush costs there is measured first.
"""

import argparse
import asyncio
import gc
import json
import os
import platform
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Any

from websockets.asyncio.client import connect

from bench.helpers import timed
from passado import load
from passado.formats.duel_files import example_text
from passado.match.match import Match
from passado.match.refusals import Limits
from passado.match.state import MatchState
from passado.match.store import Store

FLUSHES = 300


class Connection:
    """The least HTTP that will do, because the clients share the machine with the server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def post(self, path: str, body: str) -> Any:
        data = body.encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\n"
        self.writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        answer = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        content = await self.reader.readexactly(int(re.search(r"content-length: (\d+)", answer)[1]))
        if not answer.startswith("HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {content.decode()}")
        return json.loads(content)


async def view_after(page: Any, version: int) -> Any:
    """A page is also told who comes and goes, with no new version."""
    while (view := json.loads(await page.recv()))["version"] <= version:
        pass
    return view


async def fight(port: int, http: Connection, game: str, ticks: list[float], delays: list[tuple]) -> None:
    """One duel between two pages, with a random move at each tick, until it ends or the ticks do."""
    duel = await http.post("/api/duels", example_text(game))
    path = f"/duels/{duel['id']}"
    async with AsyncExitStack() as stack:
        keys, pages = [], []
        for invite in duel["invites"].values():
            keys.append((await http.post(f"/api{path}/seats", json.dumps({"invite": invite})))["key"])
        for key in keys:
            socket = connect(f"ws://127.0.0.1:{port}/ui/live", proxy=None)
            pages.append(await stack.enter_async_context(socket))
            await pages[-1].send(json.dumps({"of": "duel", "id": duel["id"], "key": key}))
        views = [json.loads(await page.recv()) for page in pages]
        while ticks and not views[0]["over"]:
            mover = views[0]["next"] - 1
            choices = [choice["move"] for offer in views[mover]["offers"] for choice in offer["choices"]]
            move = {"call": "move", "id": duel["id"], "key": keys[mover], "move": random.choice(choices)}
            move["version"] = views[0]["version"]
            await asyncio.sleep(ticks.pop(0) - time.perf_counter())
            sent = time.perf_counter()
            answer = asyncio.create_task(http.post("/ui/call", json.dumps(move)))
            views[1 - mover] = await view_after(pages[1 - mover], move["version"])
            delays.append((sent, time.perf_counter() - sent))
            views[mover] = await view_after(pages[mover], move["version"])
            await answer
            assert views[0]["version"] == views[1]["version"] == move["version"] + 1


async def keep_fighting(port: int, game: str, first: float, last: float, delays: list[tuple]) -> None:
    await asyncio.sleep(first - time.perf_counter())
    http = Connection(*await asyncio.open_connection("127.0.0.1", port))
    ticks = [first + second for second in range(1, int(last - first) + 1)]
    while ticks:
        await fight(port, http, game, ticks, delays)
    http.writer.close()


async def measure(port: int, duels: int, seconds: int) -> list[float]:
    """Milliseconds for each move made once all the duels are under way."""
    now, ramp, delays = time.perf_counter(), duels / 25, []
    begin = now + ramp + 1
    starts = [now + (number + random.random()) * ramp / duels for number in range(duels)]
    games = ("feint", "falkenstein")
    await asyncio.gather(
        *(keep_fighting(port, games[n % 2], start, begin + seconds, delays) for n, start in enumerate(starts))
    )
    return [1000 * delay for sent, delay in delays if sent >= begin]


def store_a_move(folder: Path, synchronous: str) -> list[float]:
    """Milliseconds for each, with SQLite's flush ("FULL") or without it ("OFF")."""
    with closing(Store(folder / synchronous, Limits())) as store:
        store._db.execute(f"PRAGMA synchronous = {synchronous}")
        match = Match("duel", load("feint"), MatchState(gm_digest="", watch_digest="", seats=()), store.save)
        store.save(match.stored)
        return [1000 * it for it in timed(lambda: match.play("gm says On!", "gm"), FLUSHES)]


def percentiles(milliseconds: list[float]) -> str:
    p99 = statistics.quantiles(milliseconds, n=100)[98]
    return f"median {statistics.median(milliseconds):.1f} ms, 99th percentile {p99:.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--folder", help="on the disk to be measured")
    options = parser.parse_args()
    gc.disable()  # a pause in the clients would be blamed on the server
    with tempfile.TemporaryDirectory(dir=options.folder) as data:
        flushed, unflushed = (store_a_move(Path(data), how) for how in ("FULL", "OFF"))
        command = [sys.executable, "-m", "passado", "serve", "--no-open", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
                delays = asyncio.run(measure(port, options.duels, options.seconds))
            finally:
                server.terminate()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"{options.duels} duels, {len(delays):,} moves in {options.seconds} s")
    print(f"one move, stored and flushed: {percentiles(flushed)}; with no flush: {percentiles(unflushed)}")
    print(f"move to opponent: {percentiles(delays)}")
    print(f"server: peak {megabytes:.0f} MB, {cpu:.1f} s of CPU")


if __name__ == "__main__":
    main()
