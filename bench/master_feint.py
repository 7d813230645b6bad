"""How well master plays the feint duel, and how long it thinks.

Run as `python -m bench.master_feint`. It fails only if master is no fair yardstick: if a best response can beat it
by more than the margin. To punish a weak player is the business of `rival`.
"""

from random import Random

import numpy as np

from bench.helpers import BLUE, RED, examples_and, set_up, thinking_times
from passado.core.bits import has, lowest
from passado.core.chance import deal
from passado.core.state import MOST_ROUNDS, is_deal, is_over
from passado.games.feint import GAME
from passado.games.feint.bots.bold import bold
from passado.games.feint.bots.master import choose, storage, weights_for
from passado.games.feint.bots.master.book import TABLES
from passado.games.feint.bots.master.variants import plain
from passado.games.feint.bots.novice import novice
from passado.games.feint.bots.random import random
from passado.games.feint.rules.deck import due
from passado.games.feint.rules.rounds import play
from passado.lab.jit.compiler import compiled
from passado.lab.jit.records import records_of
from passado.lab.jit.rng import seeded_rngs
from passado.lab.solver.feint.encoding import bold_table
from passado.lab.solver.feint.evaluation import best_responses

DUELS = 100_000  # a share is then within a third of a point, 19 times in 20
MOST_CONCEDED = 0.52  # to a best response
RANDOM, BOLD, NOVICE, MASTER, RESPONSE = -3, -2, -1, 0, 1  # the last two number their books

LOWER_WINS = {
    "telegraph_wins": "swap",
    "telegraph_loses": "hit",
    "feint_wins": "riposte",
    "feint_loses": "hit",
}
VARIANTS = {
    "faces 11": ({"faces": 11}, [{}, {}]),
    "faces 10": ({"faces": 10}, [{}, {}]),
    "faces 10, ace level": ({"faces": 10, "ace": "level"}, [{}, {}]),
    "faces 10, ace low": ({"faces": 10, "ace": "low"}, [{}, {}]),
    "suit order": ({"suit_order": ["spades", "hearts", "diamonds", "clubs"]}, [{}, {}]),
    "another suit order": ({"suit_order": ["clubs", "spades", "diamonds", "hearts"]}, [{}, {}]),
    "first blood": ({"to_hits": 1}, [{}, {}]),
    "two touches": ({"to_hits": 2}, [{}, {}]),
    "skill +1": ({}, [{"skill": 1}, {}]),
    "skill +2": ({}, [{"skill": 2}, {}]),
    "stamina +2": ({}, [{"stamina": 2}, {}]),
    "both stamina +10": ({}, [{"stamina": 10}] * 2),
    "both stamina -2": ({}, [{"stamina": -2}] * 2),
    "skill against stamina": ({}, [{"skill": 2, "stamina": -1}, {"stamina": 3}]),
    "injured": ({}, [{"skill": 1, "injuries": 2}, {}]),
    "badly injured": ({}, [{"skill": 2, "injuries": 3}, {}]),
    "bonuses": ({}, [{"rank_bonus": {"2": 10, "7": 8}}, {"suit_bonus": {"clubs": 4}}]),
    "skill +3": ({}, [{"skill": 3}, {}]),
    "modifier +2": ({}, [{"modifier": 2}, {}]),
    "a beaten telegraph hurts": ({"telegraph_loses": "riposte"}, [{}, {}]),
    "only feints hit": ({"telegraph_wins": "hold"}, [{}, {}]),
    "the lower card wins": (LOWER_WINS, [{}, {}]),
    "melee with free feints": ({"feint_loses": "swap"}, [RED, BLUE] * 2),
    "three for themselves": ({}, [{}] * 3),
    "three against three": ({}, [RED] * 3 + [BLUE] * 3),
    "one against three": ({}, [{"skill": 2, "stamina": 4}] + [BLUE | {"stamina": -1}] * 3),
    "melee to first blood": ({"to_hits": 1}, [RED, BLUE] * 2),
}


def default_opening():
    return GAME.open(set_up("feint", {}))


def count_wins(start, work, rngs, seat, bots, books, duels):
    state, rng, wins = work[0], rngs[0], 0
    for _ in range(duels):
        work[0] = start[0]
        public = state.public
        while not is_over(public) and public.round <= MOST_ROUNDS:
            mine, bot = state.secrets[public.seat], bots[public.seat]
            if is_deal(public):
                move = deal(rng, due(state))
            elif bot == RANDOM:
                move = random(public, mine, rng)
            elif bot == BOLD:
                move = bold(public, mine, rng)
            elif bot == NOVICE:
                move = novice(public, mine, rng)
            else:
                move = choose(public, mine, rng, books[bot])
            play(state, move, None)
        wins += has(public.winners, seat)
    return wins


def share_won(state, seat, bot, foe, response=None):
    """How often a bot wins, playing this seat's whole team against another bot in every other seat."""
    public, weights = state.public, weights_for(state.public)
    bots = np.array(
        [bot if has(public.fighters[seat].allies, other) else foe for other in range(public.seats)]
    )
    books = np.array([weights, weights if response is None else response])
    rngs = seeded_rngs(seat, bot, foe)
    return compiled(count_wins)(records_of(state), records_of(state), rngs, seat, bots, books, DUELS) / DUELS


def alternating(bot, foe, response=None):
    """The default duel, from each seat in turn."""
    return sum(share_won(default_opening(), seat, bot, foe, response) for seat in (0, 1)) / 2


def best_response(table=None):
    """The weights of the best response to a table of the default duel, or else to master's."""
    headings, masters = np.split(np.asarray(weights_for(default_opening().public)), [TABLES])
    return np.append(
        headings, best_responses(plain(), [0], [masters, masters if table is None else table], lambda: None)
    )


def default_duel():
    """Returns what master concedes to a best response."""
    conceded = alternating(RESPONSE, MASTER, best_response())
    for name, share in (
        ("master against random", alternating(MASTER, RANDOM)),
        ("master against bold", alternating(MASTER, BOLD)),
        ("best response against master", conceded),
        ("best response against bold", alternating(RESPONSE, BOLD, best_response(bold_table(plain(), 0)))),
        ("novice against random", alternating(NOVICE, RANDOM)),
        ("novice against bold", alternating(NOVICE, BOLD)),
    ):
        print(f"{name:<44}{share:.1%}", flush=True)
    return conceded


def variants():
    print("\nAgainst bold, for each team: what master wins (and what bold wins in its place)")
    for name, setup in examples_and("feint", VARIANTS).items():
        state = GAME.open(setup)
        leaders = sorted({lowest(fighter.allies) for fighter in state.public.fighters})
        shares = [
            (share_won(state, seat, MASTER, BOLD), share_won(state, seat, BOLD, BOLD)) for seat in leaders
        ]
        print(
            f"{name:<44}", "   ".join(f"{master:5.1%} ({bold:5.1%})" for master, bold in shares), flush=True
        )


def speed():
    storage.read.cache_clear()
    seconds = [
        it for setup in examples_and("feint", VARIANTS).values() for it in thinking_times(setup, Random(1))
    ]
    print(f"\nA move with a hint, uncompiled: {np.median(seconds):.3f} s, and {max(seconds):.3f} s at worst")


if __name__ == "__main__":
    conceded = default_duel()
    variants()
    speed()
    if conceded > MOST_CONCEDED:
        raise SystemExit(f"A best response wins {conceded:.1%}, and {MOST_CONCEDED:.0%} is the most allowed.")
