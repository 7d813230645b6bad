"""What the benchmarks share. Run each of them from the top of the repository, as `python -m bench.NAME`."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple

from passado.core.chance import deal
from passado.core.moves import Move
from passado.core.setup import Setup
from passado.core.state import State, is_deal
from passado.formats import duel_files
from passado.formats.setup import read_setup
from passado.games import game_of
from passado.lab.simulation.loop import goes_on

NAMES = ("Anne", "Bertrand", "Clio", "Dmitri", "Elise", "Fritz")
RED, BLUE = {"team": "red"}, {"team": "blue"}


def spread(figures: Iterable[float], unit: str = "", digits: int = 2) -> str:
    """The median and the range, as "4.30 s (4.10 to 4.90)"."""
    each = sorted(figures)
    return f"{median(each):.{digits}f}{unit} ({each[0]:.{digits}f} to {each[-1]:.{digits}f})"


def timed(work: Callable[[], object], tries: int) -> list[float]:
    def once() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return [once() for _ in range(tries)]


class Usage(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: int  # at the peak, which starts from this process's own


def run_python(*arguments: object, **environment: object) -> Usage:
    """What a Python of its own takes, from start to exit."""
    began, words = time.perf_counter(), [sys.executable, *map(str, arguments)]
    env = os.environ | {name: str(value) for name, value in environment.items()}
    with subprocess.Popen(words, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        complaints = child.stderr.read()
        _, status, used = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(complaints.decode())
    megabytes = used.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    return Usage(time.perf_counter() - began, used.ru_utime + used.ru_stime, megabytes)


@contextmanager
def solving_apart() -> Iterator[None]:
    """What is solved goes to a temporary folder, unless PASSADO_SOLVED names another."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("PASSADO_SOLVED", folder)
        yield


def set_up(rules: str, options: dict[str, Any], fighters: Iterable[dict[str, Any]] = ({}, {})) -> Setup:
    named = [{"name": name} | fields for name, fields in zip(NAMES, fighters, strict=False)]
    return read_setup({"rules": rules, "options": options, "fighters": named})


def examples_and(rules: str, variants: dict[str, Any]) -> dict[str, Setup]:
    """A game's examples, and then these variants, each given as its options and its fighters."""
    examples = {f"example {name}": duel_files.read(name)[0] for name in duel_files.example_names()}
    ours = {name: setup for name, setup in examples.items() if setup.rules == rules}
    return ours | {name: set_up(rules, *variant) for name, variant in variants.items()}


def masters_moves(setup: Setup, state: State, rng: Random) -> Iterator[tuple[Any, Move]]:
    """`master` plays a duel against itself, uncompiled: each move with its seat's secrets, just before it is made."""
    game, public = game_of(setup), state.public
    while goes_on(public):
        if is_deal(public):
            move = deal(rng, game.rules.due(state))
        else:
            mine = state.secrets[public.seat]
            yield mine, (move := game.bots.master(public, mine, rng))
        game.rules.play(state, move, [])


def thinking_times(setup: Setup, rng: Random) -> Iterator[float]:
    """The processor's seconds for each of `master`'s moves in one duel, with a hint, and opening its files."""
    game, began = game_of(setup), time.process_time()
    for mine, _ in masters_moves(setup, state := game.open(setup), rng):
        game.bots.master.appraise(state.public, mine)
        yield time.process_time() - began
        began = time.process_time()


def calibration(forecasts: list[tuple[float, bool]]) -> str:
    """From pairs of a forecast and whether it came true: for each fifth of the scale, "forecast (won)"."""
    fifths = ([it for it in forecasts if min(int(5 * it[0]), 4) == fifth] for fifth in range(5))
    return "  ".join(
        "{:.0%} ({:.0%})".format(*map(fmean, zip(*each, strict=True))) for each in fifths if each
    )
