"""What it costs the table to refuse a body, in CPU and in memory.

Run as `python -m bench.refusals`. Each body is read in a process of its own, as the host's, who may send the most.
"""

import base64
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from pathlib import Path

from passado.calls.command import Sender
from passado.calls.entry import Calls
from passado.match.refusals import Limits, Refusal
from passado.match.service import Service
from passado.match.store import Store

LARGEST = 6_900_000
FIGHTERS = [{"name": "Anne"}, {"name": "Bertrand"}]
SETUP = {"rules": "feint", "options": {"first": 1}, "fighters": FIGHTERS}


def call(name, /, **fields):
    return json.dumps({"call": name, **fields}, separators=(",", ":")).encode()


def filled(start, item, end, size=LARGEST):
    return start + item * (size // len(item)) + end


def upload(name, start, item, end=b"", size=5_000_000):
    return call(name, name="file", data=base64.b64encode(filled(start, item, end, size)).decode())


MOVES = b'{"call":"open-duel","setup":{},"moves":['
BODIES = {
    "7 MB of numbers for moves": lambda: filled(MOVES, b"1,", b"1]}"),
    "7 MB of empty texts": lambda: filled(MOVES, b'"",', b"1]}"),
    "7 MB of escapes": lambda: filled(MOVES + b'"', b'\\"', b'"]}'),
    "the most empty objects that are parsed": lambda: filled(MOVES, b"{},", b"1]}", 299_000),
    "the most numbers that are parsed": lambda: filled(MOVES, b"1,", b"1]}", 399_000),
    "the most unknown fields": lambda: call("open-duel", **{f"f{n}": 0 for n in range(49_990)}),
    "the most options": lambda: call("open-duel", moves=[], setup={f"f{n}": 0 for n in range(49_990)}),
    "400 looks, the last wrong": lambda: call("looks", fighters=[["A", {}, 0]] * 399 + [["A", {"a": 1}, 0]]),
    "a roster, the last wrong": lambda: call(
        "write-roster", characters=[{"name": f"No. {n}"} for n in range(199)] + [{}]
    ),
    "a backup of wrong items": lambda: call("restore", entries=[{}] * 10_001),
    "a 5 MB file of numbers": lambda: upload("read-duel-file", b"a=[", b"1,", b"]"),
    "the most numbers in a file": lambda: upload("read-duel-file", b"a=[", b"1,", b"]", 99_000),
    "a 5 MB file of tables": lambda: upload("read-duel-file", b"", b"[[fighters]]\n"),
    "a 5 MB file of moves": lambda: upload("read-duel-file", b"[record]\nmoves=[", b'"p1 says a",\n', b"]"),
    "a 5 MB file of one text": lambda: upload("read-duel-file", b'a="', b"a", b'"'),
    "a 5 MB file of noise": lambda: upload("read-duel-file", b"", bytes(range(1, 256))),
    "a 5 MB Foundry export of lists": lambda: upload("read-characters", b'{"items":[', b"[],", b"1]}"),
    "10,000 moves, the last illegal": lambda: call(
        "open-duel", setup=SETUP, moves=["p1 says Ha!"] * 9_999 + ["p1 presses"]
    ),
}


def megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def in_a_child(work):
    (child := multiprocessing.get_context("fork").Process(target=work)).start()
    child.join()
    assert child.exitcode == 0


def refuse(calls, sender, name, file):
    before, began = megabytes(), time.process_time()
    reply = calls.answer(sender, file.read_bytes())
    seconds, grown = time.process_time() - began, megabytes() - before
    outcome = reply.error[:60] if isinstance(reply, Refusal) else "NOT REFUSED"
    print(f"{name:40} {seconds:5.2f} s {grown:4.0f} MB  {outcome}", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        calls, limits, file = Calls(), Limits(), Path(folder) / "body"
        sender = Sender(Service(Store(Path(folder), limits), limits, print), is_host=True, is_guest=False)
        calls.answer(sender, call("rules-card", setup=SETUP))  # so that the models are built
        for name, make in BODIES.items():
            in_a_child(lambda make=make: file.write_bytes(make()))
            in_a_child(lambda name=name: refuse(calls, sender, name, file))


if __name__ == "__main__":
    main()
