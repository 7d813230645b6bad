"""No byte sent to a viewer depends on a card that they may not see."""

import secrets
from contextlib import ExitStack

import pytest

from tests.server.harness import FEINT, PATIENCE, Match, duel_file, heard

# p2's cards are the blanks. Each case is a game with its options, the deal and the moves.
TWINS = {
    "parry": (
        ("feint", "first = 1"),
        [FEINT[0], "p2 draws {} {} {} {} {}"],
        ["p1 attacks 9H 4S", "p2 parries {} {}"],
    ),
    "feint": (
        ("feint", "first = 2"),
        [FEINT[0], "p2 draws {} {} {} {} 8S"],
        ["p2 attacks 8S {}", "p1 parries 9H 4S"],
    ),
    "stop hit": (
        ("falkenstein", "first = 1"),
        [FEINT[0], "p2 draws {} {} {} {} {}"],
        ["p1 attacks middle 9H", "p2 stop-hits {}"],
    ),
    "attack": (("falkenstein", "first = 2"), [FEINT[0], "p2 draws {} {} {} {} {}"], ["p2 attacks upper {}"]),
    "shot": (
        ("falkenstein", 'first = 2\nfight = "gunfight"'),
        ["p1 draws 9H 4S 2C KD", "p2 draws {} {} {} {}"],
        ["p2 shoots {}"],
    ),
}
HANDS = (["2D", "10C", "5D", "QS", "8D"], ["3D", "AS", "AH", "6C", "JC"])
PRYING = ["p2 says hello", "p1 attacks 10C 2D", "p1 defends 3D", "p1 draws AS", "p2 discards 2D", "nonsense"]


def everything_sent(url: str, case: str, hand: list[str], who: str) -> list:
    (rules, options), deal, moves = TWINS[case]
    match = Match(url, duel_file(rules, [line.format(*hand) for line in deal], options=options))
    with ExitStack() as stack:
        sockets = [stack.enter_context(match.live(who, area)) for area in ("api", "ui")]
        sent = [socket.recv(PATIENCE) for socket in sockets]
        for move in moves:
            match.play(move.format(*hand))
            sent += [socket.recv(PATIENCE) for socket in sockets]
    answers = [match.move(who, move) for move in PRYING] + [match.call(who), match.call(who, "/record")]
    answers += [match.ask(who, call) for call in ("standing", "story", "record", "review")]
    answers += [match.ask(who, "replay", step=2)]
    sent = [text.replace(match.keys["watch"], "the spectators' key") for text in sent]
    return sent + [(answer.status_code, answer.content) for answer in answers]


@pytest.mark.parametrize("case", TWINS)
@pytest.mark.parametrize("who", ["p1", "gm", "watch", "p2"])
def test_only_its_owner_can_tell_two_hands_apart(url, case, who):
    one, other = (everything_sent(url, case, hand, who) for hand in HANDS)
    assert (one != other) == (who == "p2")


def test_behind_the_curtain_a_seat_sees_what_a_spectator_sees(match):
    with match.live("p1", "ui", curtain=True) as curtained:
        seen = heard(curtained)
        with match.live("watch", "ui") as spectator:
            assert seen | {"held": []} == heard(spectator)


def test_deals_come_from_the_systems_source_of_secrets(url, monkeypatch):
    monkeypatch.undo()  # the seeds that every test has
    monkeypatch.setattr(secrets.SystemRandom, "getrandbits", lambda *_: 0)
    monkeypatch.setattr(secrets.SystemRandom, "random", lambda _: 0.0)
    rigged = [Match(url, duel_file(moves=[])).view("p1")["hand"] for _ in range(2)]
    assert rigged[0] == rigged[1]


def test_keys_are_neither_stored_nor_logged(process):
    match = Match(process.url)
    match.play("p1 attacks 9H 4S")
    match.story("p2")
    match.move("p1", "nonsense")
    kept = process.kill().encode() + b"".join(path.read_bytes() for path in process.data.iterdir())
    assert match.id.encode() in kept
    assert not [key for key in [*match.keys.values(), *match.invites.values()] if key.encode() in kept]
