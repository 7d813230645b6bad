"""What solving a variant of the feint duel gains, and what it costs.

Run as `python -m bench.master_feint_solved`, or add `gains` or `cost` for one half.
"""

import sys
import tempfile
from pathlib import Path

import tomli_w

from bench.helpers import run_python, set_up, solving_apart, spread
from passado.games.feint.bots.master import storage
from passado.lab import solver
from passado.lab.solver.feint.solve import by_default_book, gain_of, variant_in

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
    return set_up("feint", options, [first, {}])


def gains():
    print(
        "| A best response gains, in points | Against the kept book | Against the default book |\n|---|--:|--:|"
    )
    for name, fields in VARIANTS.items():
        kept = solver.solve(setup := duel(*fields))
        (default,) = by_default_book(setup, storage.find(variant_in(setup).in_order).book, lambda: None)
        print(f"| {name} | {100 * kept.gain:.1f} | {100 * gain_of(default):.1f} |", flush=True)


def solve_anew(setup):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "variant.toml")).write_text(tomli_w.dumps(setup.as_dict()))
        return run_python("-m", "passado", "solve", file, PASSADO_SOLVED=folder)


def cost():
    solve_anew(duel({"to_hits": 1, "faces": 10}, {"stamina": -3}))  # compiles
    for name, fields in ("equal fighters", (HARDEST[0], {})), ("unequal fighters", HARDEST):
        clock, processor, megabytes = zip(*(solve_anew(duel(*fields)) for _ in range(TRIES)), strict=True)
        times = f"{spread(clock, ' s', 0)} on the clock, {spread(processor, ' s', 0)} of the processor"
        print(f"{name}: {times}, and at most {max(megabytes)} MB", flush=True)


if __name__ == "__main__":
    with solving_apart():
        for half in cost, gains:
            if half.__name__ in (sys.argv[1:] or ["cost", "gains"]):
                half()
