"""How well master plays the Falkenstein fight, how true its chances are, and how long it thinks.

Run as `python bench/master_fight.py`. It exits with 1 if a target is missed.
"""

import argparse
import math
import sys
import time
from random import Random
from statistics import fmean

from passado.core.bits import has
from passado.core.chance import deal
from passado.core.state import is_deal, is_over
from passado.formats import duel_files
from passado.formats.setup import read_setup
from passado.games.falkenstein import GAME
from passado.games.falkenstein.bots.master import appraise, chances, choose, weights_for
from passado.games.falkenstein.rules.rounds import due, play
from passado.lab.simulation.matchup import seated
from passado.lab.simulation.runs import Effort, measure

TARGET_WINS, TARGET_SECONDS = 0.70, 0.2

GOOD, GREAT = {"fencing": "good"}, {"fencing": "great"}
SABRE = {"fencing": "good", "health": 8, "weapon": {"wounds": [2, 4, 6]}}
SHOT = {"marksmanship": "good", "athletics": "good"}
GUNS = {"fight": "gunfight"}
PISTOL = {"marksmanship": "great", "gun": {"shots": 1, "wounds": [3, 4, 5], "harm_rank": "D"}}
REVOLVER = {"marksmanship": "good", "gun": {"shots": 6}}
HARM = {"harm": {"A": [0, 1, 1], "D": [1, 2, "out"]}}
RANKED = GOOD | {"weapon": {"harm_rank": "D"}}
RED, BLUE = {"team": "red"}, {"team": "blue"}
VARIANTS = {
    "average v average": ({}, [{}, {}]),
    "great v good": ({}, [GREAT, GOOD]),
    "extraordinary v good": ({}, [{"fencing": "extraordinary"}, GOOD]),
    "first blood": ({"to_hits": 1}, [GOOD, GOOD]),
    "three touches": ({"to_hits": 3}, [GREAT, GREAT]),
    "bids": ({"initiative": "hand"}, [GOOD, GOOD]),
    "strict stop hits": ({"strict_stop_hit": True}, [GOOD, GOOD]),
    "free grapples": ({"free_grapple": True}, [GOOD, GOOD]),
    "wounds": ({"damage": "wounds"}, [SABRE, SABRE]),
    "injured": ({}, [GREAT | {"injuries": 2}, GOOD]),
    "unarmed": ({}, [{"unarmed": True, "fisticuffs": "great"}, GOOD]),
    "fists": ({"fight": "fisticuffs"}, [{}, {}]),
    "a mob of twelve": ({}, [{"fencing": "extraordinary"}, {"count": 12}]),
    "mob v mob": ({}, [{"count": 3}, {"count": 3}]),
    "guns": (GUNS, [SHOT, SHOT]),
    "guns, one hit": (GUNS | {"to_hits": 1, "initiative": "hand"}, [SHOT, SHOT]),
    "guns from the deck": (GUNS | {"gun_cards": "deck", "initiative": "perception"}, [SHOT, SHOT]),
    "one pistol": ({}, [GOOD | PISTOL, GOOD]),
    "a revolver each": ({}, [GOOD | REVOLVER, GOOD | REVOLVER]),
    "a poor shot": ({}, [GREAT | REVOLVER | {"marksmanship": "poor"}, GOOD | {"athletics": "great"}]),
    "a revolver among fists": ({"fight": "fisticuffs"}, [REVOLVER, {"fisticuffs": "good"}]),
    "a revolver from the deck": ({"gun_cards": "deck"}, [GOOD | REVOLVER, GOOD]),
    "a pistol that wounds": ({"damage": "wounds"}, [SABRE | PISTOL, SABRE]),
    "strict spades": ({"strict_spades": True}, [GOOD, GOOD]),
    "margin 1": ({"margin": 1}, [GOOD, GOOD]),
    "margin 8": ({"margin": 8}, [GOOD, GOOD]),
    "jokers count 5": ({"joker_value": 5}, [GOOD, GOOD]),
    "jokers count 25": ({"joker_value": 25}, [GOOD, GOOD]),
    "a harm table": (HARM, [RANKED, RANKED]),
    "harm, fists": (HARM | {"fight": "fisticuffs"}, [{}, {}]),
    "harm, a pistol and a mob": (HARM, [RANKED | GREAT, PISTOL | RED, {"count": 3} | RED]),
    "three for themselves": ({}, [GOOD] * 3),
    "two against two": ({}, [GOOD | RED, GOOD | BLUE] * 2),
    "three against three": ({}, [GOOD | RED, GOOD | BLUE] * 3),
    "six for themselves": ({}, [GOOD] * 6),
    "guns, three for themselves": (GUNS, [SHOT] * 3),
    "guns, two against two": (GUNS, [SHOT | RED, SHOT | BLUE] * 2),
    "deck guns, two against two": (GUNS | {"gun_cards": "deck"}, [SHOT | RED, SHOT | BLUE] * 2),
}


def setups():
    examples = {name: duel_files.read(name)[0] for name in duel_files.example_names()}
    found = {name: setup for name, setup in examples.items() if setup.rules == "falkenstein"}
    for name, (options, fighters) in VARIANTS.items():
        named = [fighter | {"name": f"Side {seat}"} for seat, fighter in enumerate(fighters, 1)]
        found[name] = read_setup({"rules": "falkenstein", "options": options, "fighters": named})
    return found


def shares(setup, bots, duels):
    return measure(seated(setup, [], bots), Effort(duels=duels, seed=1, threads=1)).chances


def alternating(setup, bot, foe, duels):
    return fmean([shares(setup, [bot, foe], duels)[0], shares(setup, [foe, bot], duels)[1]])


def against_bold(setup, duels):
    """For each seat, its wins with master in it and with bold in it. Bold has all the other seats."""
    seats = range(len(setup.fighters))
    lineups = [["master" if other == seat else "bold" for other in seats] for seat in seats[: setup.starters]]
    masters = [shares(setup, bots, duels)[seat] for seat, bots in enumerate(lineups)]
    return list(zip(masters, shares(setup, "bold", duels)[: setup.starters], strict=True))


def falls_short(master, bold, duels):
    """Whether master is worse by more than the luck of the run explains: three standard errors."""
    return bold - master > 3 * math.sqrt((master * (1 - master) + bold * (1 - bold)) / duels)


def forecasts(setup, rng):
    """Master plays itself uncompiled. For each decision: the coach's chance, the onlooker's, seconds, result."""
    state = GAME.open(setup)
    public, samples = state.public, []
    while not is_over(public):
        if is_deal(public):
            move = deal(rng, due(state))
        else:
            mine, began = state.secrets[public.seat], time.perf_counter()
            expected = sum(share * chance for _, share, chance in appraise(public, mine))
            move = choose(public, mine, rng, weights_for(public))
            samples.append((public.seat, expected, chances(public)[public.seat], time.perf_counter() - began))
        play(state, move, [])
    return [(*sample, has(public.winners, seat)) for seat, *sample in samples]


def report_calibration(samples):
    for column, name in enumerate(["the coach", "the onlooker"]):
        bands = [
            [sample for sample in samples if int(5 * min(sample[column], 0.999)) == band] for band in range(5)
        ]
        pairs = [f"{fmean(n[column] for n in band):.0%} → {fmean(n[-1] for n in band):.0%}" for band in bands]
        print(f"{name}, said → won: {', '.join(pairs)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=40_000, help="for each seat of each set-up")
    parser.add_argument("--watched", type=int, default=30, help="uncompiled duels for each set-up")
    given, cases, missed = parser.parse_args(), setups(), []

    rng = Random(1)
    samples = [
        sample for setup in cases.values() for _ in range(given.watched) for sample in forecasts(setup, rng)
    ]
    slowest = max(seconds for _, _, seconds, _ in samples)
    print(f"hint, chances and move together: {fmean(n[2] for n in samples):.4f} s, at worst {slowest:.3f} s")
    missed += ["decision time"] * (slowest >= TARGET_SECONDS)
    report_calibration(samples)

    duel = cases["falkenstein"]
    for bot, foe in [("master", "bold"), ("master", "novice"), ("novice", "bold"), ("novice", "random")]:
        wins = alternating(duel, bot, foe, given.duels)
        print(f"good v good, {bot} against {foe}: {wins:.1%}")
        missed += ["good v good"] * (foe == "bold" and bot == "master" and wins < TARGET_WINS)
    began = time.process_time()
    shares(duel, "master", given.duels)
    print(f"master against itself: {given.duels / (time.process_time() - began):,.0f} duels a second")

    print("Against bold, each seat's wins as master (as bold):")
    for name, setup in cases.items():
        seats = against_bold(setup, given.duels)
        print(f"  {name:28}", "  ".join(f"{master:6.1%} ({bold:5.1%})" for master, bold in seats), flush=True)
        missed += [name] * any(falls_short(*seat, given.duels) for seat in seats)
    print(f"Missed: {', '.join(missed)}" if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
