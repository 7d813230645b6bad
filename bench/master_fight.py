"""How well master plays the Falkenstein fight, how true its chances are, and how long it thinks.

Run as `python -m bench.master_fight`.
"""

import argparse
from random import Random
from statistics import fmean

from bench.helpers import BLUE, RED, calibration, examples_and, masters_moves, thinking_times
from passado.core.bits import has
from passado.games.falkenstein import GAME
from passado.games.falkenstein.bots.master import appraise, chances
from passado.lab.simulation.matchup import seated
from passado.lab.simulation.runs import Effort, measure

GOOD, GREAT = {"fencing": "good"}, {"fencing": "great"}
SABRE = {"fencing": "good", "health": 8, "weapon": {"wounds": [2, 4, 6]}}
SHOT = {"marksmanship": "good", "athletics": "good"}
GUNS = {"fight": "gunfight"}
PISTOL = {"marksmanship": "great", "gun": {"shots": 1, "wounds": [3, 4, 5], "harm_rank": "D"}}
REVOLVER = {"marksmanship": "good", "gun": {"shots": 6}}
HARM = {"harm": {"A": [0, 1, 1], "D": [1, 2, "out"]}}
RANKED = GOOD | {"weapon": {"harm_rank": "D"}}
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


def forecasts(setup, rng):
    """For each decision of a duel between masters: the coach's chance, the review's, and whether they won."""
    state, made = GAME.open(setup), []
    public = state.public
    for mine, _ in masters_moves(setup, state, rng):
        expected = sum(share * chance for _, share, chance in appraise(public, mine))
        made.append((public.seat, expected, chances(public)[public.seat]))
    return [(*forecast, has(public.winners, seat)) for seat, *forecast in made]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=40_000, help="for each seat of each set-up")
    parser.add_argument("--watched", type=int, default=30, help="uncompiled duels for each set-up")
    given, cases, rng = parser.parse_args(), examples_and("falkenstein", VARIANTS), Random(1)

    made = [it for setup in cases.values() for _ in range(given.watched) for it in forecasts(setup, rng)]
    for column, name in enumerate(["the coach", "the review's graph"]):
        print(f"{name}: forecast (and won) ", calibration([(it[column], it[2]) for it in made]))
    seconds = [it for setup in cases.values() for it in thinking_times(setup, rng)]
    print(f"A move with a hint, uncompiled: {fmean(seconds):.4f} s, and {max(seconds):.3f} s at worst")

    for bot, foe in [("master", "bold"), ("master", "novice"), ("novice", "bold"), ("novice", "random")]:
        wins = alternating(cases["example falkenstein"], bot, foe, given.duels)
        print(f"good v good, {bot} against {foe}: {wins:.1%}")

    print("Against bold, each seat's wins as master (as bold):")
    for name, setup in cases.items():
        seats = against_bold(setup, given.duels)
        print(f"  {name:28}", "  ".join(f"{master:6.1%} ({bold:5.1%})" for master, bold in seats), flush=True)


if __name__ == "__main__":
    main()
