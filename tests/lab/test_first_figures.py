"""In a terminal, `passado odds` shows figures while the rules compile."""

import io
import re
import sys
import time

import pytest

from passado.cli import first_figures, main
from passado.lab.simulation import runners


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def odds(monkeypatch):
    """Runs the command with a compiler that takes until two counts of duels have been shown."""

    def run(line, screen, then=lambda: None):
        def compile_slowly(_):
            deadline = time.monotonic() + 60
            while len(counts_in(screen.getvalue())) < 2:
                assert time.monotonic() < deadline
                time.sleep(0.01)
            then()

        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(first_figures, "PAUSE_SECONDS", 0.01)
        monkeypatch.setattr(first_figures, "runner_for", compile_slowly)
        monkeypatch.setattr(runners, "has_numba", lambda: False)
        monkeypatch.setattr(sys, "stdout", screen)
        monkeypatch.setattr(sys, "argv", ["passado", "odds", *line.split(), "--duels", "3"])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, screen.getvalue()

    return run


def counts_in(text):
    return {*re.findall(r"First figures, from ([0-9,]+) duel", text)}


@pytest.mark.parametrize(
    ("line", "first", "last"),
    [
        ("feint --bots bold", "95% interval", "3 duels in"),
        ("feint --bots bold --vary p1.skill=0..2", "p1.skill", "9 duels in"),
        ("falkenstein --verdict", "First figures", "castle stair"),
    ],
)
def test_figures_narrow_until_the_rules_are_compiled(odds, line, first, last):
    status, shown = odds(line, Terminal())
    assert status == 0 and len(counts_in(shown)) >= 2
    assert shown.index(first) < shown.index(last) > shown.rindex("First figures")


@pytest.mark.parametrize(
    ("flags", "screen"),
    [("", io.StringIO), ("--seed 1", Terminal), ("--json", Terminal), ("--csv", Terminal)],
)
def test_a_pipe_a_seed_and_data_get_only_the_result(odds, flags, screen):
    status, shown = odds(f"feint --bots bold {flags}", screen())
    assert status == 0 and shown and not counts_in(shown)


def test_ctrl_c_while_compiling_leaves_the_figures(odds):
    def interrupt():
        raise KeyboardInterrupt

    status, shown = odds("feint --bots bold", Terminal(), interrupt)
    assert status == 130 and "95% interval" in shown.rpartition("\x1b[2K")[2]


def test_duels_that_are_never_compiled_get_no_first_figures(odds):
    status, shown = odds("feint --bots rival,bold", Terminal())
    assert status == 0 and "3 duels in" in shown and not counts_in(shown)
