"""A table with no server around it. Its bots move only when a test says so."""

import json
from types import SimpleNamespace

from pydantic_core import to_json

from passado.calls.command import Sender
from passado.calls.entry import Calls
from passado.calls.following import Follow
from passado.match.refusals import Limits, Refusal
from passado.match.service import Service
from passado.match.store import Store
from tests.server.harness import FEINT, PARTY

CALLS = Calls()
UNHURRIED = {"calls_a_second": 10**6, "files_a_second": 10**6}


def as_sent(value):
    return json.loads(to_json(value))


class Table:
    """Calls come from a guest once `is_open` is set. A call's `host` is the key that its transport was given."""

    def __init__(self, folder, **limits):
        self.is_open = False
        self.folder, self.limits = folder, Limits(**UNHURRIED | limits)
        self.start()

    def start(self):
        self.store = Store(self.folder, self.limits)
        self.service, self.host = Service(self.store, self.limits, lambda _: None), self.store.host_key

    def restart(self):
        self.store.close()
        self.start()

    def sender(self, key=""):
        is_host = self.service.is_host(key)
        return Sender(self.service, is_host=is_host, is_guest=self.is_open and not is_host)

    def answer(self, call, host="", **fields):
        return CALLS.answer(self.sender(host), json.dumps({"call": call, **fields}).encode())

    def ask(self, call, **fields):
        reply = self.answer(call, **fields)
        assert not isinstance(reply, Refusal), reply
        return as_sent(reply)

    def refusal(self, call, **fields):
        reply = self.answer(call, **fields)
        assert isinstance(reply, Refusal), reply
        return reply

    def duel(self, moves=FEINT, *, rules="feint", fighters=None, seated=True, **options):
        skill = {"fencing": "good"} if rules == "falkenstein" else {}
        fighters = fighters or [{"name": name} | skill for name in ("Anne", "Bertrand")]
        setup = {"rules": rules, "options": {"first": 1} | options, "fighters": fighters}
        return Place(self, "duel", self.ask("open-duel", setup=setup, moves=moves), seated)

    def scene(self, fighters=PARTY, *, rules="falkenstein", seated=True, **options):
        keys = self.ask("open-scene", rules=rules, options=options, fighters=fighters)
        scene = Place(self, "scene", keys, seated)
        scene.first = options.get("first")  # A scene does not keep who starts, so `fight` says it each time.
        return scene


class Place:
    """A duel or a scene. `who` is "gm", "watch", the number of a seat, or a key."""

    first = None

    def __init__(self, table, of, keys, seated=False):
        self.table, self.of, self.id = table, of, keys["id"]
        self.keys = {role: key for role, key in keys.items() if role not in ("id", "invites")}
        self.invites = {int(seat[1:]): invite for seat, invite in keys.get("invites", {}).items()}
        for seat in self.invites if seated else ():
            self.view(self.claim(self.invites[seat]))

    def at(self, who="gm"):
        return {"of": self.of, "id": self.id, "key": self.keys.get(who, who)}

    def ask(self, call, who="gm", **fields):
        return self.table.ask(call, **self.at(who), **fields)

    def refusal(self, call, who="gm", **fields):
        return self.table.refusal(call, **self.at(who), **fields)

    def claim(self, invite):
        claimed = self.table.ask("claim", of=self.of, id=self.id, invite=invite)
        self.keys[claimed["seat"]] = claimed["key"]
        return claimed["key"]

    def invite_anew(self, seat):
        self.ask("reseat", seat=seat, holder="guest")
        seen = self.view()
        return seen.links["invites"][f"p{seat}"] if self.of == "duel" else seen.fighters[seat - 1]["invite"]

    def follow(self, who="gm", **fields):
        return Follow(**self.at(who), **fields).subscribe(self.table.sender())

    def view(self, who="gm", **fields):
        return SimpleNamespace(**as_sent(self.follow(who, **fields).news()))

    def story(self):
        return [passage["text"] for passage in self.view().story]

    def play(self, *moves):
        for move in moves:
            who = "gm" if move.startswith("gm") else int(move[1])
            self.ask("move", who, move=move, version=self.view().version)

    def undo(self):
        self.ask("undo", version=self.view().version)

    def play_until(self, reached):
        """People make their first legal move. Returns the view that `reached` accepts, or the last."""
        match = self.table.service.matches.find(self.id)
        while not ((view := self.view()).over or reached(view)):
            if match.bot_to_move:
                match.play_bot()
            else:
                self.play(next(it for it in match.view(view.next).legal if not it.endswith("run")))
        return view

    def rematch(self, who, **fields):
        return Place(self.table, "duel", self.keys | {"id": self.ask("rematch", who, **fields)})

    def duel(self, place=-1):
        """One of this scene's duels, with nothing but the scene's keys."""
        duel = self.view().duels[place]
        seats = {seat: self.keys.get(number) for seat, number in enumerate(duel["participants"], 1)}
        return Place(self.table, "duel", self.keys | seats | {"id": duel["id"]})

    def fight(self, one, other):
        self.ask("pair-off", duels=[[one, other]], options=self.view().options | {"first": self.first})
        return self.duel()

    def conditions(self):
        return [fighter["condition"] for fighter in self.view().fighters]
