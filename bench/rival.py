"""How often rival wins the default duel, how long it thinks, and how often it claims a habit that is not there.

python -m bench.rival [--scale N] [PART...]

Seats alternate, and so does the first offence. The luck of the draw is taken out by regression on how much better
than average each side's cards were. That averages nothing, so it narrows the margin and adds no bias.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import fmean, quantiles

import numpy as np

import passado
from bench.helpers import set_up
from passado.core.bits import each
from passado.core.moves import Act
from passado.core.setup import STYLES
from passado.core.state import hand_size
from passado.engine.bots import Bot, Rival
from passado.engine.duel import Duel
from passado.engine.referee import Referee

SETUPS = [set_up("feint", {"first": first}) for first in (1, 2)]
WORTHS = np.array([[(card // 4 / 12) ** power for power in (1, 4)] for card in range(52)])
BY_MASTER = 100_000  # duels, which the lab plays
rng = Random(1)
seconds: list[float] = []  # for each of rival's decisions

Pair = tuple[Bot, Bot]


def made(name: str) -> Bot:
    return passado.bot(name, seed=rng.getrandbits(32))


def fought(bot: Bot, foe: Bot, number: int) -> tuple[Duel, int]:
    """A duel, and the seat that `bot` had."""
    duel, seat = Duel(SETUPS[number // 2 % 2], rng=Random(rng.getrandbits(64))), number % 2 + 1
    while duel.next:
        player, view = bot if duel.next == seat else foe, duel.view(duel.next)
        began = time.process_time()
        move = player.choose(view)
        if isinstance(player, Rival):
            seconds.append(time.process_time() - began)
        duel.play(move)
    return duel, seat


def luck_in(duel: Duel, seat: int) -> np.ndarray:
    """A card counts for most where the duel is close, and near its end."""
    referee, luck = Referee(duel.setup), np.zeros((2, 2))
    for line, *_ in duel._referee.entries:
        if line.move.act == Act.DRAW:
            due, sizes = referee.game.rules.due(referee.state), [*map(hand_size, referee.public.fighters)]
            drawn = WORTHS[each(line.move.cards & ~due.certain)] - WORTHS[each(due.pool)].mean(axis=0)
            weight = 0.6 ** abs(sizes[0] - sizes[1]) / sqrt(sum(sizes)) * (1 if line.seat == seat - 1 else -1)
            luck[int(sizes[line.seat] < 3)] += weight * drawn.sum(axis=0)
        referee.enter(line)
    return np.append(luck, (duel.setup.options.first == seat) - 0.5)


def having_studied(name: str, duels: int) -> Rival:
    """It studies that bot's duels against master, which are quicker to play than its own."""
    rival = made("rival")
    for number in range(duels):
        rival.study(*fought(made(name), made("master"), number))
    return rival


def share(
    pairs: Callable[[], Pair], duels: int, *, run: int = 8, learns: bool = False
) -> tuple[float, float]:
    """What the first of a pair wins, and the margin at 95%. A pair fights one run, and runs are independent."""
    wins, lucks = [], []
    for number in range(duels := max(duels // run, 2) * run):
        if number % run == 0:
            bot, foe = pairs()
        duel, seat = fought(bot, foe, number)
        if learns:
            bot.study(duel, 3 - seat)
        wins.append(seat in duel.view().winners)
        lucks.append([1, *luck_in(duel, seat)])
    fit = np.linalg.lstsq(np.array(lucks), np.array(wins, float), rcond=None)[0]
    runs = (wins - np.array(lucks) @ fit).reshape(-1, run).mean(axis=1)
    return fit[0], 1.96 * runs.std(ddof=1) / sqrt(len(runs))


def by_master(foe: str) -> float:
    halves = (passado.odds(Duel(it), bots=("master", foe), duels=BY_MASTER // 2, seed=1) for it in SETUPS)
    return sum(odds.wins[0] for odds in halves) / BY_MASTER


Row = tuple[str, tuple[float, float], float]  # what is measured, the share with its margin, and the aim


def master(scale: float) -> Iterator[Row]:
    yield "master, with no memory", share(lambda: (made("rival"), made("master")), int(2400 * scale)), 0.53


def bold(scale: float) -> Iterator[Row]:
    yield "bold, after five", share(lambda: (having_studied("bold", 5), made("bold")), int(320 * scale)), 0.66


def styles(scale: float) -> Iterator[Row]:
    for style in STYLES:
        won = share(lambda style=style: (having_studied(style, 10), made(style)), int(128 * scale))
        yield f"{style}, after ten", won, by_master(style) + 0.04


def change(scale: float) -> Iterator[Row]:
    won = share(lambda: (having_studied("bold", 20), made("showy")), int(160 * scale), run=10, learns=True)
    yield "showy, for ten after twenty of bold", won, by_master("showy") - 0.05


def studied(scale: float) -> Iterator[Row]:
    def pair() -> Pair:
        return made("rival"), student

    # Fifty of its duels are dear, so one student serves, and its memory then stays as it is.
    student = having_studied("rival", 50)
    yield "a rival that has studied it for fifty", share(pair, int(480 * scale)), 0.45


PARTS = {part.__name__: part for part in (master, bold, styles, change, studied)}


def false_claims(name: str, duels: int) -> float:
    """The share of duels after which it has a note on a player who has no habit."""
    rival, claimed = made("rival"), []
    for number in range(duels):
        rival.study(*fought(made(name), made("master"), number))
        claimed.append(bool(rival.notes))
    return fmean(claimed)


def report(parts: list[str], scale: float) -> bool:
    """Whether no share is below its aim."""
    print(f"{'rival against':40}  wins            aim")
    holds = True
    for part in parts:
        for name, (won, margin), aim in PARTS[part](scale):
            verdict = "holds" if won - margin >= aim else "within the margin" if won >= aim else "FALLS SHORT"
            print(f"{name:40}{won:6.1%} ± {100 * margin:3.1f}   {aim:6.1%}  {verdict}", flush=True)
            holds &= won >= aim
    cuts = quantiles(seconds, n=20)
    print(
        f"\nA decision: {1000 * cuts[9]:.1f} ms at the median, and {1000 * cuts[18]:.1f} ms at the 95th percentile"
    )
    for name in "master", "random":
        print(f"A habit claimed of {name}: after {false_claims(name, int(500 * scale)):.1%} of its duels")
    return holds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[*PARTS], help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of duels")
    given = parser.parse_args()
    raise SystemExit(not report(given.parts, given.scale))
