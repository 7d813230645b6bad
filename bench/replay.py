"""How fast records replay. Run as `python -m bench.replay`."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from bench.helpers import run_python, set_up, spread, timed
from passado.core.chance import deal
from passado.core.state import is_deal
from passado.engine.referee import Referee, replay
from passado.formats import duel_files
from passado.formats.lines import CheckedMove


def replaying(source, tries):
    return [run_python("-m", "passado", "replay", source).seconds for _ in range(tries)]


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
    """The milliseconds to list and describe the defences of a side of this many."""
    setup = set_up("falkenstein", {"first": 1}, [{}, {"count": count}])
    hand = [rank + suit for rank in "456789JQ" for suit in "CH"][: count + 3]
    referee = replay(setup, ["p1 draws 2D 3D 4D 5D", f"p2 draws {' '.join(hand)}", "p1 attacks upper 5D"])
    return [1000 * seconds for seconds in timed(lambda: referee.view(2).legal, 20)]


def main():
    bare = median(run_python("-c", "pass").seconds for _ in range(7))
    one = replaying("worked-examples", 7)
    print(f"passado replay of one duel: {spread(one, ' s')}, {median(one) / bare:.0f} times a bare Python")
    setup, moves = long_record(100_000)
    with tempfile.TemporaryDirectory() as folder:
        times = []
        for length in (10_000, 100_000):
            path = Path(folder, "long.toml")
            path.write_text(duel_files.render(setup, moves[:length]), encoding="utf-8")
            times.append([it - median(one) for it in replaying(path, 3)])
    short, long = map(median, times)
    print(f"10,000 moves take {spread(times[0], ' s')} more, and 100,000 take {long / short:.1f} times that")
    lone, mob = median(decision_of(1)), decision_of(12)
    print(
        f"a mob of 12 sees its moves in {spread(mob, ' ms')}, {median(mob) / lone:.1f} times a lone fighter"
    )


if __name__ == "__main__":
    main()
