"""What solving a variant of the feint duel gains, and what it costs.

Run as `python bench/master_feint_solved.py`, or add `gains` or `cost` for one half. It exits with 1 if a target is
missed. What it solves is kept in a temporary folder, unless PASSADO_SOLVED names another.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import tomli_w

from passado.core.state import Phase
from passado.formats.setup import read_setup
from passado.games.feint import GAME
from passado.games.feint.bots.master import storage, weights_for
from passado.games.feint.bots.master.book import RANKS, TABLE, TABLES, Method, heading, weights_of
from passado.games.feint.bots.master.lookup import plain_grade
from passado.games.feint.bots.master.tuning import Tuning, attacks_for, weights_in
from passado.games.feint.bots.master.variants import plain
from passado.lab import solving
from passado.lab.solver.feint.encoding import parts_of
from passado.lab.solver.feint.hands import hands_of, index_of, numbers_of
from passado.lab.solver.feint.judging import best_replies, played, score
from passado.lab.solver.feint.solve import variant_in

VARIANTS = {
    "`faces = 10`": ({"faces": 10}, {}),
    '`faces = 10`, `ace = "level"`': ({"faces": 10, "ace": "level"}, {}),
    "free feints": ({"feint_loses": "swap"}, {}),
    "a tied feint hurts": ({"feint_ties": "riposte"}, {}),
    "a beaten telegraph hurts": ({"telegraph_loses": "riposte"}, {}),
    "free feints, and a beaten telegraph hurts": ({"feint_loses": "swap", "telegraph_loses": "riposte"}, {}),
    "every hit passes the offence": ({"telegraph_wins": "hit-and-swap", "feint_wins": "hit-and-swap"}, {}),
    "`skill = 1` against 0": ({}, {"skill": 1}),
    "`skill = 2` against 0": ({}, {"skill": 2}),
    "three touches, one side's sevens +6": ({"to_hits": 3}, {"rank_bonus": {"7": 6}}),
}
# Two unlike sides, no ranks that merge, and all five results.
HARDEST = {"telegraph_ties": "hold", "feint_wins": "hit-and-swap"}, {"skill": 1}
TRIES = 3


def duel(options, first):
    fighters = [{"name": "Anne"} | first, {"name": "Bertrand"}]
    return read_setup({"rules": "feint", "options": options, "fighters": fighters})


def default_table(public):
    """The default book, with the attacks that master would take from it."""
    tuning = Tuning(storage.find(plain()).book, (heading(Method.ADAPTED),), attacks_for(public))
    return np.asarray(weights_in(tuning))[TABLES:]


def plain_grades(public, variant, seat, foe, phase):
    """What each of a seat's grades in the variant stands for in the default book."""
    public.phase, grades = phase, variant.sides[seat].grades
    by_grade = {grades[rank]: plain_grade(public, seat, rank * 4, foe) for rank in range(RANKS)}
    return np.array([by_grade[grade] for grade in sorted(by_grade)])


def translated(setup, seat):
    """How a seat plays the variant by the default book, as a table of the variant, for the best reply to study."""
    public, variant, table = GAME.open(setup).public, variant_in(setup), np.zeros(TABLE, np.uint8)
    threats = plain_grades(public, variant, 1 - seat, 1 - seat, Phase.PARRY)
    for ours, default, phase in zip(
        parts_of(table), parts_of(default_table(public)), (Phase.TURN, Phase.PARRY), strict=True
    ):
        grades = plain_grades(public, variant, seat, 1 - seat, phase)
        for size in variant.sides[seat].sizes:
            rows = default[numbers_of(RANKS, size)][index_of(grades[hands_of(len(grades), size)])]
            rows = rows[:, :, threats] if phase == Phase.PARRY else rows
            ours[numbers_of(len(grades), size), :, : rows.shape[2]] = rows
    return table


def gain_against_default(setup):
    """How much more the best reply wins against the default book than solved play does against itself."""
    public, variant, gains = GAME.open(setup).public, variant_in(setup), []
    book = np.frombuffer(storage.find(variant.in_order).book.tables, np.uint8).reshape(-1, TABLE)
    solved = None if variant.is_even else [*played(setup, weights_for(public), lambda: None)]
    for seat in range(1 if variant.is_even else 2):
        headings = [heading(Method.SOLVED, 0, variant.sides[seat].grades), heading(Method.ADAPTED, 1)]
        # The search is local, so it starts both from the default book and from solved play.
        for start in translated(setup, seat), book[variant.tables[seat]]:
            tables = [start, translated(setup, 1 - seat)][:: -1 if seat else 1]
            (reply,) = best_replies(variant, [seat], tables, lambda: None)
            weights = weights_of(
                headings[:: -1 if seat else 1], reply.tobytes() + default_table(public).tobytes()
            )
            wins = score([*played(setup, weights, lambda: None)], seat)
            gains.append(wins - (score(solved, seat) if solved else 0.5))
    return max(gains)


def gains():
    print(
        "| The best reply gains, in points | against solved play | against the default book |\n|---|--:|--:|"
    )
    found = []
    for name, fields in VARIANTS.items():
        found.append(100 * solving.solve(duel(*fields)).gain)
        print(f"| {name} | {found[-1]:.1f} | {100 * gain_against_default(duel(*fields)):.1f} |", flush=True)
    print(f"\nAgainst solved play: {median(found):.1f} at the median, and {max(found):.1f} at worst")
    return median(found) <= 1.5 and max(found) <= 4


def timed(setup):
    """The seconds that `passado solve` takes from start to exit, on the clock and of the processor."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "variant.toml")).write_text(tomli_w.dumps(setup.as_dict()))
        command = [sys.executable, "-m", "passado", "solve", file]
        began, used = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run(command, env=os.environ | {"PASSADO_SOLVED": folder}, check=True, capture_output=True)
        return time.perf_counter() - began, sum(os.times()[2:4]) - used


def cost():
    timed(duel({"to_hits": 1, "faces": 10}, {"stamina": -3}))  # compiles
    for name, fields in ("equal fighters", (HARDEST[0], {})), ("unequal fighters", HARDEST):
        clock, processor = zip(*(timed(duel(*fields)) for _ in range(TRIES)), strict=True)
        spread = [f"{median(it):.0f} s ({min(it):.0f} to {max(it):.0f})" for it in (clock, processor)]
        print(f"{name}: {spread[0]} on the clock, {spread[1]} of the processor", flush=True)
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    print(f"memory at most: {megabytes:.0f} MB")
    return median(clock) < 30 and megabytes < 1000


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as kept:
        os.environ.setdefault("PASSADO_SOLVED", kept)
        halves = [half for half in (cost, gains) if half.__name__ in (sys.argv[1:] or ["cost", "gains"])]
        sys.exit(False in [half() for half in halves])
