"""How fast the lab is, beside a C program that knows one duel and two libraries of card games.

Rates on one core are by processor time. Each figure is the median of several tries, and the tries take turns,
so that a busy spell slows all alike. Ratios are taken within a try, and come with their range. A busy
host slows the lab more than it slows C, so the ratio of the best tries is given too. Run as `python -m bench.odds`.
"""

import copy
import json
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import median

import pyspiel
import rlcard

from bench.helpers import run_python, set_up, spread
from bench.odds_release import compare_with_release
from passado.core.moves import Act
from passado.lab.jit.rng import SplitMix
from passado.lab.simulation import loop
from passado.lab.simulation.lineups import lineup_of
from passado.lab.simulation.matchup import Matchup, seated
from passado.lab.simulation.runs import Effort, measure

TRIES = 10
SECONDS = 0.4
BASELINE, RANDOM_FEINT = "feint_baseline.c", "feint duel, random"

Rate = Callable[[], float]


def matchup(rules: str, bot: str, **fields: str) -> Matchup:
    options = {"first": 1} if rules == "feint" else {}  # as in the C program
    return seated(set_up(rules, options, [fields] * 2), [], bot)


MATCHUPS = {
    RANDOM_FEINT: matchup("feint", "random"),
    "feint duel, bold": matchup("feint", "bold"),
    "feint duel, master": matchup("feint", "master"),
    "Falkenstein fencing, bold": matchup("falkenstein", "bold", fencing="good"),
    "Falkenstein fencing, master": matchup("falkenstein", "master", fencing="good"),
}


@cache
def built(folder: Path) -> Path:
    program = folder / "baseline"
    subprocess.run(
        [os.environ.get("CC", "cc"), "-O2", "-o", program, Path(__file__).with_name(BASELINE)], check=True
    )
    return program


def c_duels(program: Path) -> Rate:
    return lambda: json.loads(subprocess.check_output([program, "1000000"]))["duels_per_second"]


def lab_duels(matchup: Matchup, threads: int = 1, clock: Callable[[], float] = time.process_time) -> Rate:
    # A set number, because a run that is ended by time throws its last batches away.
    duels = measure(matchup, Effort(seconds=SECONDS, threads=threads)).duels

    def rate() -> float:
        began = clock()
        return measure(matchup, Effort(duels=duels, threads=threads)).duels / (clock() - began)

    return rate


def decisions_a_duel(matchup: Matchup, duels: int = 500) -> float:
    game, choose, bots, weights = lineup_of(matchup)
    make_move, rng, decisions = loop.mover(game, choose), SplitMix(1), 0
    for _ in range(duels):
        state = copy.deepcopy(matchup.state)
        while loop.goes_on(state.public):
            decisions += make_move(state, bots, weights, rng, []).act < Act.CUT
    return decisions / duels


def poker_decisions(play_hand: Callable[[], int]) -> Rate:
    def rate() -> float:
        began, decisions = time.process_time(), 0
        while (spent := time.process_time() - began) < SECONDS:
            decisions += sum(play_hand() for _ in range(100))
        return decisions / spent

    return rate


def open_spiel() -> Rate:
    game = pyspiel.load_game("leduc_poker")

    def play_hand() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))  # Leduc's deals are uniform too
        return decisions

    return poker_decisions(play_hand)


def rl_card() -> Rate:
    env = rlcard.make("leduc-holdem")

    def play_hand() -> int:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(random.choice([*state["legal_actions"]]))
            decisions += 1
        return decisions

    return poker_decisions(play_hand)


def tries_of(rates: dict[str, Rate]) -> list[dict[str, float]]:
    return [{name: rate() for name, rate in rates.items()} for _ in range(TRIES)]


def ratio(tries: list[dict[str, float]], name: str, baseline: str) -> str:
    return spread(it[name] / it[baseline] for it in tries)


def one_core(folder: Path) -> None:
    poker = {"OpenSpiel, Leduc poker, random": open_spiel(), "RLCard, Leduc poker, random": rl_card()}
    tries = tries_of(
        {BASELINE: c_duels(built(folder))} | {name: lab_duels(it) for name, it in MATCHUPS.items()} | poker
    )
    decisions = {name: decisions_a_duel(it) for name, it in MATCHUPS.items()}
    print(f"{'One core':32}{'duels/s':>12}{'of C':>24}{'decisions/s':>14}{'best of best':>14}")
    for name, each in ({BASELINE: decisions[RANDOM_FEINT]} | decisions).items():
        rate = median(it[name] for it in tries)
        best = max(it[name] for it in tries) / max(it[BASELINE] for it in tries)
        print(f"{name:32}{rate:12,.0f}{ratio(tries, name, BASELINE):>24}{rate * each:14,.0f}{best:14.2f}")
    for name in poker:
        print(f"{name + ', from Python':68}{median(it[name] for it in tries):14,.0f}")


def c_copies(program: Path, copies: int) -> Rate:
    def rate() -> float:
        began = time.perf_counter()
        for run in [subprocess.Popen([program, "1000000"], stdout=subprocess.DEVNULL) for _ in range(copies)]:
            run.wait()
        return copies / (time.perf_counter() - began)

    return rate


def two_threads(folder: Path) -> None:
    """Copies of the C program share nothing, so they show what this machine can give."""
    lab = {f"lab {n}": lab_duels(MATCHUPS[RANDOM_FEINT], n, time.perf_counter) for n in (1, 2)}
    tries = tries_of(lab | {f"C {n}": c_copies(built(folder), n) for n in (1, 2)})
    print(f"\nBy the clock, two threads play {ratio(tries, 'lab 2', 'lab 1')} times as many duels as one,")
    print(f"and two copies of the C program {ratio(tries, 'C 2', 'C 1')} times as many as one.")


def whole_commands(folder: Path) -> None:
    print(f"{'passado odds, from start to exit':62}{'seconds':>24}{'processor':>11}{'peak MB':>9}")
    for line, remark, tries in [
        ("falkenstein --duels 1", "first run", 1),
        ("feint --duels 1", "first run", 1),
        ("feint --bots random --duels 1", "first run", 1),
        ("feint --duels 1", "", TRIES),
        ("feint --duels 1000000", "", TRIES),
        ("feint --bots bold --duels 1000000", "", TRIES),
        ("feint --bots random --duels 1000000", "", TRIES),
        ("feint --bots random --duels 20000000", "", 1),
    ]:
        runs = [
            run_python("-m", "passado", "odds", *line.split(), NUMBA_CACHE_DIR=folder) for _ in range(tries)
        ]
        seconds, processor, megabytes = zip(*runs, strict=True)
        print(
            f"{line:50}{remark:12}{spread(seconds):>24}{median(processor):11.1f}{max(megabytes):9}",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        # The commands come first: a child's peak memory starts from its parent's.
        whole_commands(Path(name))
        print()
        one_core(Path(name))
        two_threads(Path(name))
    print()
    compare_with_release()
