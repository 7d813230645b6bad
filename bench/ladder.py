"""Whether each ladder gets harder rung by rung, and whether each tell is worth knowing.

python -m bench.ladder [--duels N] [GAME...]
"""

import argparse
from itertools import pairwise
from math import sqrt

from passado.analysis.ladder import ladder_of
from passado.core.game import Game
from passado.core.setup import Setup
from passado.engine.styles import Style, data_of, read_style, style_of
from passado.games import GAMES, game_of
from passado.lab.jit.rng import rngs_for
from passado.lab.simulation.lineups import Lineup, number_of, styled
from passado.lab.simulation.matchup import Matchup
from passado.lab.simulation.runners import compiled_runner


def hero_wins(setup: Setup, hero: Style, foe: Style, duels: int) -> float:
    game, matchup = game_of(setup), Matchup(setup)
    numbers = [number_of(hero), number_of(foe)]
    lineup = Lineup(game, styled(game), numbers, game.bots.master.weights_for(matchup.state.public))
    return float(compiled_runner(matchup, lineup).play(rngs_for(1, range(duels))).wins[0] / duels)


def measure(game: Game, duels: int) -> None:
    print(f"\n{game.title:28} master   bold counter    gain")
    masters, gains_are_sure = [], True
    for rung, data in zip(ladder_of(game), data_of(game, "ladder")["rungs"], strict=True):
        if rung.is_endless:  # It has no flaw, and bench.rival measures it.
            continue
        heroes = style_of(game, "master"), style_of(game, "bold"), read_style(game, data["counter"])
        master, bold, counter = (
            hero_wins(rung.setup, hero, style_of(game, data["style"]), duels) for hero in heroes
        )
        margin = 1.96 * sqrt((bold * (1 - bold) + counter * (1 - counter)) / duels)
        masters.append(master)
        gains_are_sure &= counter - bold > margin
        name = f"{rung.number} {rung.setup.names[1]}, {data['style']}"
        gain = f"{100 * (counter - bold):+7.1f} ± {100 * margin:.1f}"
        print(f"{name:28}{master:7.1%}{bold:7.1%}{counter:8.1%} {gain}", flush=True)
    print("Harder at each rung:", all(one > other for one, other in pairwise(masters)))
    print("Each counter beats bold, beyond the margin:", gains_are_sure)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*GAMES])
    parser.add_argument("--duels", type=int, default=10_000)
    given = parser.parse_args()
    print(
        f"The hero's wins in {given.duels:,} duels each, within {98 / sqrt(given.duels):.1f} points at 95%."
    )
    for name in given.games:
        measure(GAMES[name], given.duels)
