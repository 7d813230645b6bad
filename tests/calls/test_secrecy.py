"""No reply and no view depends on a card that its reader may not see. A new call must be added here."""

from itertools import count
from random import Random

import pytest

from passado.calls.command import Addressed, ByHost
from passado.match import keys, store
from tests.calls.harness import CALLS, as_sent

DEAL = "p1 draws 2C 4S 7C 9H KD"
HANDS = (["2D", "5D", "8D", "10C", "QS"], ["3D", "6C", "JC", "AH", "AS"])
PLAY = {"feint": "p1 attacks 9H 4S", "falkenstein": "p1 attacks middle 9H"}
ANSWER = {"feint": "p2 parries {} {}", "falkenstein": "p2 stop-hits {}"}
FIGHTERS = [{"name": name, "fencing": "good"} for name in ("Anne", "Bertrand", "Clio", "Dario")]
LATE = {"name": "Elke"}

# In this order, so that each finds something to act on. None of them ends the duel, which would show its cards.
IN_A_DUEL = {
    **{call: {} for call in ("standing", "rules", "record", "review", "story", "rematch")},
    "slip": {"version": None},
    **{call: {} for call in ("share-duel", "verdict", "given-away")},
    "try-again": {"move": 3},
    "rival-study": {"memory": {}, "seat": 2},
    "replay": {"step": 2},
    "hint": {"version": None},
    "move": {"move": "says Well?", "version": None},
    "undo": {"version": None},
    "allow-hints": {"allowed": False},
    "bring": {"fighter": LATE, "beside": 2, "holder": "guest", "version": None},
}
IN_A_SCENE = {
    **{call: {} for call in ("scene", "scene-story")},
    "set-cards": {"number": 1, "cards": "real"},
    "add-fighters": {"fighters": [{"name": "Fritz"}]},
    "set-sheet": {"number": 2, "sheet": LATE},
    "set-options": {"options": {}},
    "set-hurts": {"number": 4, "injuries": 1, "wounds_taken": 0},
    "send-in": {"number": 3, "duel": None, "beside": 1},
    "pair-off": {"duels": [[[2], [4]]], "options": {}},
    "hold": {"on_hold": True},
    "reseat": {"seat": 4, "holder": "gm"},
}
OTHERS = {"host-list", "take-over", "read-kept", "invitation", "claim", "host-delete"}
# The first two are the end of all secrets. A backup is the database, which its host can read in any case.
EXEMPT = {"end-scene", "delete", "back-up", "restore", "keep", "allow-anyone"}


def everything_sent(table, rules, hand, who):
    scene = table.scene(FIGHTERS, rules=rules, first=1)
    duel = scene.fight([1], [2])
    table.store.save(table.store.load(duel.id)._replace(moves=[DEAL, f"p2 draws {' '.join(hand)}"]))
    table.restart()
    duel.play(PLAY[rules], ANSWER[rules].format(*hand))
    host, sent = {"host": table.host}, []
    if who == "host":
        sent.append(taken := table.ask("take-over", **host, of="scene", id=scene.id))
        who = taken["gm"]
    for place, calls in ((duel, IN_A_DUEL), (scene, IN_A_SCENE)):
        for call, fields in calls.items():
            blanks = {"version": duel.view().version, "duel": duel.id}
            fields = {name: blanks.get(name, value) for name, value in fields.items()}
            sent += [
                table.answer(call, **place.at(who), **fields),
                vars(duel.view(who)),
                vars(scene.view(who)),
            ]
    invited = {"of": "scene", "id": scene.id, "invite": scene.invite_anew(4)}
    sent += [table.ask(call, **invited) for call in ("invitation", "claim")]
    sent += [table.ask("host-list", **host), table.ask("read-kept", **host, name="roster")]
    return as_sent([*sent, table.ask("host-delete", **host, duels=[], scenes=[scene.id])])


@pytest.mark.parametrize("rules", PLAY)
@pytest.mark.parametrize("who", [1, "gm", "watch", "host", 2])
def test_only_its_owner_can_tell_two_hands_apart(new_table, monkeypatch, rules, who):
    def sent(hand):
        made = map("made{}".format, count())
        monkeypatch.setattr(keys, "new_key", made.__next__)
        monkeypatch.setattr(keys, "new_id", made.__next__)
        monkeypatch.setattr("passado.match.latecomers.randbits", lambda _: 0)
        monkeypatch.setattr("passado.engine.bots.SystemRandom", lambda: Random(1))
        return everything_sent(new_table(), rules, hand, who)

    monkeypatch.setattr(store, "now", lambda: 1)
    assert (sent(HANDS[0]) != sent(HANDS[1])) == (who == 2)


def test_every_call_that_reaches_a_stored_duel_is_tried():
    reaching = (request for request in CALLS.replies if issubclass(request, (Addressed, ByHost)))
    assert {it.model_fields["call"].default for it in reaching} == {*IN_A_DUEL, *IN_A_SCENE, *OTHERS, *EXEMPT}
