"""Real feint duels in bulk, to judge what the solver made."""

from typing import Any, Final

import numpy as np

from passado.bots.bold import bold_feint
from passado.bots.chance import deal
from passado.bots.master.feint_book import Lore
from passado.bots.master.feint_play import master_feint
from passado.bots.novice_feint import novice_feint
from passado.bots.random import random_feint
from passado.lab.compiler import compiled
from passado.lab.dice import dice
from passado.lab.records import records_of
from passado.rules.bits import has
from passado.rules.feint.deck import due
from passado.rules.feint.rounds import play
from passado.rules.feint.state import FeintState
from passado.rules.moves import Seat
from passado.rules.table import MOST_ROUNDS, is_deal, is_over

# A bot is one of these, or else the number of the lore that it plays by.
RANDOM: Final = -1
BOLD: Final = -2
NOVICE: Final = -3


def share_won(opening: FeintState, seat: Seat, bots: list[int], lores: Lore, duels: int, seed: int) -> float:
    """How often one seat's team wins, with these bots in the seats."""
    start, work = records_of(opening), records_of(opening)
    wins: int = compiled(count_wins)(start, work, dice(seed), seat, np.array(bots), lores, duels)
    return wins / duels


def count_wins(start: Any, work: Any, rngs: Any, seat: Seat, bots: Any, lores: Lore, duels: int) -> int:
    state, rng, wins = work[0], rngs[0], 0
    log: Any = None
    for _ in range(duels):
        work[0] = start[0]
        table = state.table
        while not is_over(table) and table.round <= MOST_ROUNDS:
            mine, bot = state.secrets[table.seat], bots[table.seat]
            if is_deal(table):
                move = deal(rng, due(state))
            elif bot == RANDOM:
                move = random_feint(table, mine, rng)
            elif bot == BOLD:
                move = bold_feint(table, mine, rng)
            elif bot == NOVICE:
                move = novice_feint(table, mine, rng)
            else:
                move = master_feint(table, mine, rng, lores[bot])
            play(state, move, log)
        wins += has(table.winners, seat)
    return wins
