"""How long other tables wait while the server works on a record of 100,000 moves, and its memory with many.

Run as `python bench/long_records.py`. It starts its own servers, and exits with 1 if a target is missed.
"""

import argparse
import json
import re
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from multiprocessing import Event, Pipe, Process
from pathlib import Path

import httpx
from replay import long_record
from websockets.sync.client import connect

from passado.formats import duel_files
from passado.match.store import FILE_NAME

TARGET_SECONDS, TARGET_MB, VIEWERS = 0.2, 400, 8

http = httpx.Client(timeout=600, trust_env=False)


@contextmanager
def serving(data):
    command = [sys.executable, "-m", "passado", "serve", "--no-open", "--port", "0", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def as_gm(duel):
    return {"Authorization": f"Bearer {duel['gm']}"}


def keep_looking(url, duel, pipe, done):
    """Another table. It has a process of its own, so that the viewers' work here is not blamed on the server."""
    waits, client = [], httpx.Client(timeout=600, trust_env=False)
    while not (waits and done.is_set()):
        began = time.perf_counter()
        client.get(f"{url}api/duels/{duel['id']}", headers=as_gm(duel)).raise_for_status()
        waits.append(time.perf_counter() - began)
        if len(waits) == 1:
            pipe.send("ready")
        time.sleep(0.015)
    pipe.send(max(waits[1:], default=0))


def longest_wait(what, url, work):
    other = http.post(f"{url}api/duels", content=duel_files.example_text("feint")).json()
    (ours, theirs), done = Pipe(), Event()
    Process(target=keep_looking, args=(url, other, theirs, done), daemon=True).start()
    ours.recv()
    began = time.perf_counter()
    work()
    took = time.perf_counter() - began
    time.sleep(0.5)  # for whatever the server clears away afterwards
    done.set()
    wait = ours.recv()
    print(f"{what}: {took:.1f} s, and another table waits {wait:.3f} s at most (target {TARGET_SECONDS})")
    return wait


def view_by_page(url, duel):
    with connect(f"ws{url[4:]}ui/live", proxy=None, max_size=None) as socket:
        socket.send(json.dumps({"of": "duel", "id": duel["id"], "key": duel["gm"]}))
        return json.loads(socket.recv())["version"]


def view_by_api(url, duel):
    http.get(f"{url}api/duels/{duel['id']}", headers=as_gm(duel)).raise_for_status()


def view_together(url, duel):
    with ThreadPoolExecutor(VIEWERS) as pool:
        list(pool.map(lambda view: view(url, duel), [view_by_page, view_by_api] * (VIEWERS // 2)))


def post(url, duel, path, status, **body):
    answer = http.post(f"{url}api/duels/{duel['id']}/{path}", json=body, headers=as_gm(duel))
    assert answer.status_code == status, answer.text


def stored_again(data, duel, copies):
    """The same keys open each copy."""
    ids = [f"copy{number}" for number in range(copies)]
    with closing(sqlite3.connect(Path(data) / FILE_NAME)) as database, database:
        for id in ids:
            for copying in (
                "INSERT INTO duels SELECT ?, setup, state, outcome, changed FROM duels WHERE id = ?",
                "INSERT INTO moves SELECT ?, number, line, by_bot FROM moves WHERE duel = ?",
            ):
                database.execute(copying, [id, duel["id"]])
        refusal = "SELECT RAISE(ABORT, 'as if the disk were full')"
        database.execute(
            f"CREATE TRIGGER full BEFORE INSERT ON moves WHEN NEW.line GLOB '*Fail*' BEGIN {refusal}; END"
        )
    return [duel | {"id": id} for id in ids]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--moves", type=int, default=99_900, help="a full record is over, and cannot be undone"
    )
    parser.add_argument("--records", type=int, default=20)
    options = parser.parse_args()
    file, made = duel_files.render(*long_record(options.moves)), []
    with tempfile.TemporaryDirectory() as data:
        with serving(data) as url:
            longest_wait(
                "uploaded", url, lambda: made.append(http.post(f"{url}api/duels", content=file).json())
            )
        duel, *_ = copies = stored_again(data, made[0], options.records)
        with serving(data) as url:
            waits = [
                longest_wait(f"loaded by {VIEWERS} viewers", url, lambda: view_together(url, duel)),
                longest_wait("undone", url, lambda: post(url, duel, "undo", 200, version=1)),
                longest_wait(
                    "not saved", url, lambda: post(url, duel, "moves", 507, move="gm says Fail", version=2)
                ),
            ]
            longest_wait(
                f"{len(copies)} visited in turn", url, lambda: [view_by_page(url, it) for it in copies]
            )
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e6 / 1024
    )
    print(f"server: peak {megabytes:.0f} MB (target {TARGET_MB})")
    return int(max(waits) > TARGET_SECONDS or megabytes > TARGET_MB)


if __name__ == "__main__":
    sys.exit(main())
