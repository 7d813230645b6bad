"""How fast records replay. Run it with the project's Python: `.venv/bin/python bench/replay.py`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from passado.core.chance import deal
from passado.core.state import is_deal
from passado.engine.referee import Referee, replay
from passado.formats import duel_files
from passado.formats.lines import CheckedMove
from passado.formats.setup import read_setup


def timed(times, work):
    def once():
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return [once() for _ in range(times)]


def spread(seconds, unit="s", scale=1):
    low, middle, high = (scale * figure(seconds) for figure in (min, median, max))
    return f"{middle:.2f} {unit} ({low:.2f} to {high:.2f})"


def command(*arguments):
    return lambda: subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)


def long_record(length):
    """Real exchanges, which go on because the game master heals every hit."""
    referee, rng = Referee(duel_files.read("feint")[0]), Random(1)
    public = referee.public
    while len(referee.moves) < length:
        hurt = [seat for seat, fighter in enumerate(public.fighters, 1) if fighter.hits]
        if hurt and not public.waiting_count:
            referee.take(f"gm heals p{hurt[0]}")
        elif is_deal(public):
            referee.enter(CheckedMove(public.seat, deal(rng, referee.game.rules.due(referee.state))))
        else:
            referee.enter(
                CheckedMove(
                    public.seat, referee.game.bots.random(public, referee.state.secrets[public.seat], rng)
                )
            )
    return referee.setup, referee.moves


def decision_of(count):
    """The time to list and describe the defences of a side of this many."""
    setup = read_setup(
        {
            "rules": "falkenstein",
            "options": {"first": 1},
            "fighters": [{"name": "A"}, {"name": "B", "count": count}],
        }
    )
    hand = [rank + suit for rank in "456789JQ" for suit in "CH"][: count + 3]
    referee = replay(setup, ["p1 draws 2D 3D 4D 5D", f"p2 draws {' '.join(hand)}", "p1 attacks upper 5D"])
    return timed(20, lambda: referee.view(2).legal)


def main():
    bare = median(timed(7, command("-c", "pass")))
    one = timed(7, command("-m", "passado", "replay", "worked-examples"))
    print(f"passado replay of one duel: {spread(one)}, {median(one) / bare:.0f} times a bare Python")
    setup, moves = long_record(100_000)
    with tempfile.TemporaryDirectory() as folder:
        times = []
        for length in (10_000, 100_000):
            path = Path(folder, "long.toml")
            path.write_text(duel_files.render(setup, moves[:length]), encoding="utf-8")
            times.append([it - median(one) for it in timed(3, command("-m", "passado", "replay", str(path)))])
    short, long = map(median, times)
    print(f"10,000 moves take {spread(times[0])} more, and 100,000 take {long / short:.1f} times that")
    lone, mob = median(decision_of(1)), decision_of(12)
    print(
        f"a mob of 12 sees its moves in {spread(mob, 'ms', 1000)}, {median(mob) / lone:.1f} times a lone fighter"
    )


if __name__ == "__main__":
    main()
