import json
from pathlib import Path

import pytest

from passado.cli.terminal.rival import memory_path
from passado.engine.rival import UNREAD
from passado.formats import duel_files
from tests.games.feint.test_rival import SAMPLE
from tests.helpers import set_up

PARRIED = ["p1 draws 2C 3C 4C 5C 9C", "p2 draws 10H JH QH KH AH", "p1 attacks 9C 2C", "p2 parries 10H JH"]


@pytest.fixture
def memory(run):
    memory_path().parent.mkdir(parents=True, exist_ok=True)
    memory_path().write_text(json.dumps(SAMPLE))
    return memory_path()


def test_it_remarks_on_a_habit_keeps_the_score_and_can_be_wiped(run, memory):
    Path("duel.toml").write_text(duel_files.render(set_up("feint", {}, {"bot": "rival"}, first=1), PARRIED))
    out = run("play", "duel.toml", typed=["presses", "yield"]).out
    assert out.count("You never feint: you pressed 23 of the last 23.") == 2  # at once, and in its notes
    assert "You 2, the rival 4." in out
    run("play", "duel.toml")
    run("play", "--against", "rival", "--seed", 1, typed=["yield"])
    assert json.loads(memory.read_text())["losses"] == 4
    run("play", "--wipe-rival")
    out = run("play", "--ladder", 8, typed=["gm ends p1"]).out
    assert "You 1, the rival 0." in out and "passado play feint --ladder 8" in out


def test_a_damaged_memory_is_named_and_left_as_it_is(run, memory):
    memory.write_text("{")
    done = run("play", "--against", "rival")
    assert done.status == 2 and "--wipe-rival" in done.err and memory.read_text() == "{"


def test_it_says_where_it_plays_as_master(run):
    assert UNREAD in run("play", "falkenstein", "--against", "rival").out
