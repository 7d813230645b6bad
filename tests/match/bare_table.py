"""A table as bare as a Web Worker. Run as a script, it plays a whole duel and a whole scene and prints the ends."""

import _thread
import json
import sys
import threading
from pathlib import Path


def no_thread(*_):
    raise RuntimeError("no thread can start here")


sys.modules.update(dict.fromkeys(["starlette", "uvicorn", "numpy", "numba"]))
_thread.start_new_thread = threading.Thread.start = no_thread

from pydantic_core import to_json  # noqa: E402

from passado.calls.command import Sender  # noqa: E402
from passado.calls.entry import Calls  # noqa: E402
from passado.calls.following import Follow  # noqa: E402
from passado.match.refusals import Limits, Refusal  # noqa: E402
from passado.match.service import Service  # noqa: E402
from passado.match.store import Store  # noqa: E402

limits, due, calls = Limits(calls_a_second=10**6), [], Calls()
service = Service(Store(Path(sys.argv[1]), limits), limits, due.append)
sender = Sender(service, is_host=True, is_guest=False)


def ask(call, **fields):
    reply = calls.answer(sender, json.dumps({"call": call, **fields}).encode())
    assert not isinstance(reply, Refusal), reply
    while due:
        due.pop().play_bot()
    return json.loads(to_json(reply))


def fight(id, key, gm):
    """Follow every hint, and take the first move back once."""
    news, undone = Follow(of="duel", id=id, key=key).subscribe(sender).news, False
    while not (seen := news()).over:
        move = ask("hint", id=id, key=key, version=seen.version)["move"]
        ask("move", id=id, key=key, move=move, version=news().version)
        if not undone and not news().over:
            undone = ask("undo", id=id, key=gm, version=news().version) is None
    return "".join(ask("story", id=id, key=key))


fighters = [{"name": "Anne"}, {"name": "Bertrand", "bot": "master"}]
duel = ask("open-duel", setup={"rules": "feint", "options": {"first": 1}, "fighters": fighters}, moves=[])
key = ask("claim", of="duel", id=duel["id"], invite=duel["invites"]["p1"])["key"]
told = {"duel": fight(duel["id"], key, duel["gm"]), "review": ask("review", id=duel["id"], key=key)}

scene = ask("open-scene", rules="falkenstein", options={}, fighters=fighters)
gm = {"id": scene["id"], "key": scene["gm"]}
key = ask("claim", of="scene", id=scene["id"], invite=scene["invites"]["p1"])["key"]
ask("pair-off", **gm, duels=[[[1], [2]]], options={"first": 1})
fight(ask("scene", **gm)["duels"][0]["id"], key, scene["gm"])
ask("end-scene", **gm)
print(json.dumps(told | {"scene": ask("scene-story", **gm), "view": ask("scene", **gm)}))
